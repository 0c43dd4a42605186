//! Stopping, backing up, restoring and moving a SQLite database.

use std::fs;

use crate::support::*;

fn run(args: &[&str]) -> Result<String, String> {
    let output = talon(args).output().unwrap();
    if output.status.success() { Ok(text_of(&output)) } else { Err(text_of(&output)) }
}

#[test]
fn a_backup_taken_during_play_holds_every_move_made_before_it() {
    let (server, copy) = (Server::on(&Database::sqlite(), &[]), Database::sqlite());
    let (game, busy) = (Game::snapszer(&server), Game::start(&server, json!({"game": "chinchon"})));
    let before = game.play(5);
    let back_up = |from: &str| talon(&["backup", "--database", from, &copy.url]).output().unwrap();
    assert!(text_of(&back_up(&copy.scratch("typo.db").to_string_lossy())).contains("no database"));
    std::thread::scope(|scope| {
        scope.spawn(|| busy.play(200));
        assert!(back_up(&server.database.url).status.success());
    });
    assert!(text_of(&back_up(&server.database.url)).contains("exists"));
    assert!(talon(&["audit", "--database", &copy.url]).output().unwrap().status.success());
    assert_eq!(game.at(&Server::on(&copy, &[])).view(0), before);
}

#[test]
fn after_a_stop_the_one_file_has_every_game() {
    let (server, copy) = (Server::on(&Database::sqlite(), &[]), Database::sqlite());
    (0..10).for_each(|_| drop(Game::snapszer(&server).pass().ok()));
    server.stop();
    fs::copy(&server.database.url, &copy.url).unwrap();
    assert!(run(&["audit", "--database", &copy.url]).unwrap().starts_with("All 10 games"));
}

#[test]
fn a_restore_leaves_no_stale_log_and_locks_out_no_guest() {
    let (server, backup) = (Server::on(&Database::sqlite(), &[]), Database::sqlite());
    let (game, file) = (Game::snapszer(&server), &server.database.url);
    run(&["backup", "--database", file, &backup.url]).unwrap();
    let refresh = |anna: &Client| {
        anna.signed_in(anna.post("/v1/tokens", json!({"refresh_token": anna.credentials["refresh_token"]})).ok())
    };
    let anna = refresh(&refresh(&game.players[0]));
    Game::snapszer(&server);
    game.play(5);

    let restore = || run(&["restore", "--database", file, &backup.url]);
    assert!(restore().unwrap_err().contains("is in use"));
    server.kill();
    let said = restore().unwrap();
    let replaced = said.trim().rsplit(' ').next().unwrap();
    assert!(run(&["audit", "--database", replaced]).unwrap().starts_with("All 2 games"));
    server.launch();
    assert_eq!(refresh(&anna).get(&game.path("")).ok()["version"], 2);
}

#[test]
fn a_restore_follows_a_link_and_refuses_under_a_server_whose_file_is_gone() {
    let (server, backup) = (Server::on(&Database::sqlite(), &[]), Database::sqlite());
    let (file, link) = (&server.database.url, backup.scratch("link.db"));
    run(&["backup", "--database", file, &backup.url]).unwrap();
    let restored = backup.scratch("restored.db");
    fs::write(&restored, "").unwrap();
    std::os::unix::fs::symlink(&restored, &link).unwrap();
    run(&["restore", "--database", &link.to_string_lossy(), &backup.url]).unwrap();
    assert!(link.is_symlink() && restored.metadata().unwrap().len() > 0);

    // A connection that it opened later would make a new file.
    server.signal("STOP");
    fs::remove_file(file).unwrap();
    assert!(run(&["restore", "--database", file, &backup.url]).unwrap_err().contains("without its database"));
}

#[test]
fn a_backup_that_is_not_sound_replaces_nothing_and_a_sound_one_replaces_a_ruin() {
    let server = Server::on(&Database::sqlite(), &[]);
    let (game, file) = (Game::snapszer(&server), &server.database.url);
    server.stop();
    let (sound, other) = (fs::read(file).unwrap(), Database::sqlite());
    let restore = || run(&["restore", "--database", file, &other.url]);
    assert!(restore().unwrap_err().contains("no database"));
    other.execute("CREATE TABLE recipes (name TEXT)");
    assert!(restore().unwrap_err().contains("not a database of Talon's"));
    let torn = [&sound[..sound.len() / 2], &vec![0xff; sound.len() / 2]].concat();
    for bytes in [&torn[..], &sound[..sound.len() / 2], b"-- PostgreSQL database dump"] {
        fs::write(&other.url, bytes).unwrap();
        assert!(restore().unwrap_err().contains("cannot be restored"));
    }
    fs::write(&other.url, &sound).unwrap();
    other.execute("UPDATE settings SET value = CAST('29990101000000' AS BLOB) WHERE name = 'newest_migration'");
    assert!(restore().unwrap_err().contains("newer release"));
    assert!(fs::read(file).unwrap() == sound);

    fs::write(&other.url, &sound).and_then(|()| fs::write(file, "a ruin")).unwrap();
    restore().unwrap();
    server.launch();
    game.pass().ok();
}

#[test]
fn a_database_is_copied_only_while_no_server_has_either_end() {
    let (source, target) = (Server::on(&Database::sqlite(), &[]), Server::start());
    let game = Game::snapszer(&source);
    let copy = || run(&["copy", "--from", &source.database.url, "--to", &target.database.url]);
    assert!(copy().unwrap_err().contains("talon.db is in use"));
    game.pass().ok();
    source.kill();
    assert!(copy().unwrap_err().contains("copy into is in use"));
    target.kill();
    copy().unwrap();
    target.launch();
    assert_eq!(game.at(&target).view(0)["version"], 3);
}
