//! Opening, backing up and moving what is stored.

use std::{fs, sync::Arc};

use crate::support::*;

/// Written by format 1 and never to be made again: a new format gets a fixture of its own.
fn fixture() -> Arc<Database> {
    let database = Database::sqlite();
    fs::write(&database.url, include_bytes!("../fixtures/format-1.db")).unwrap();
    database
}

/// Later releases may add fields, but change none.
fn opens_whole_and_plays_on(database: &Arc<Database>) {
    let stored: Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    let server = Server::on(database, &[]);
    let sign_in = |token: &Value| {
        server.anyone().signed_in(server.anyone().post("/v1/tokens", json!({"refresh_token": token})).ok())
    };
    let players = [0, 1].map(|seat| sign_in(&stored["refresh_tokens"][seat]));
    assert!(covers(&players[0].get("/v1/players/me/stats").ok(), &stored["stats"]));
    let retry = &stored["retry"];
    let keyed = players[0].with("idempotency-key", text(&retry["key"]));
    assert!(covers(&keyed.send("POST", text(&retry["path"]), text(&retry["body"])).ok(), &retry["answer"]));
    keyed.post("/v1/games", json!({"game": "snapszer"})).problem(422, "idempotency_key_reused");
    for then in items(&stored["games"]) {
        let people = items(&then["view"]["seats"]).iter().filter(|seat| seat["player_id"].is_string()).count();
        let game = Game::of(&then["view"], &players.each_ref()[..people]);
        assert!(covers(&game.view(0), &then["view"]) && covers(&game.events(0).into(), &then["events"]), "{}", game.id);
        if then["view"]["status"] == "waiting" {
            game.post(0, "/bots", json!({})).ok();
        }
        game.play_out();
    }
    assert!(text_of(&talon(&["audit", "--database", &database.url]).output().unwrap()).starts_with("All 6 games"));
}

#[test]
fn the_fixture_opens_whole_and_plays_on() {
    opens_whole_and_plays_on(&fixture());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_fixture_moves_to_postgresql_once() {
    let (source, target) = (fixture(), Database::postgres());
    let copy = || text_of(&talon(&["copy", "--from", &source.url, "--to", &target.url]).output().unwrap());
    assert!(copy().starts_with("Copied 6 games"));
    assert!(copy().contains("already has players"));
    opens_whole_and_plays_on(&target);
}

#[test]
fn a_database_from_a_newer_release_is_refused() {
    let database = Server::start().database.clone();
    database.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')");
    let output = talon(&["--listen", "127.0.0.1:0", "--database", &database.url]).output().unwrap();
    assert!(!output.status.success() && text_of(&output).contains("newer release"));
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
