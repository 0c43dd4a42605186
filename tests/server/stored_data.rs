//! Opening, backing up and moving what is stored.

use std::{fs, sync::Arc};

use crate::support::*;

/// Written by the release of format 1, through `widen.py`. A new format gets a fixture of its own.
fn fixture() -> Arc<Database> {
    let database = Database::sqlite();
    fs::write(&database.url, include_bytes!("../fixtures/format-1.db")).unwrap();
    database
}

/// Later releases may add fields, but change none.
fn opens_whole_and_plays_on(database: &Arc<Database>) {
    let stored: Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    let server = Server::on(database, &[]);
    let sign_in = |then: &Value| {
        let renewed = server.anyone().post("/v1/tokens", json!({"refresh_token": then["refresh_token"]})).ok();
        server.anyone().signed_in(renewed)
    };
    let players: Vec<_> = items(&stored["players"]).iter().map(sign_in).collect();
    let player = |id: &Value| players.iter().find(|player| player.id() == id);
    let anna = &players[0];
    assert!(covers(&anna.get("/v1/players/me/stats").ok(), &stored["stats"]));
    let beside_bots = items(&stored["games"])
        .iter()
        .filter(|it| it["view"]["winner"].is_u64() && it["view"]["seats"][1]["bot"].is_string());
    let standings = anna.get("/v1/players/me/stats").ok()["standings"].clone();
    let counted = items(&standings)
        .iter()
        .flat_map(|it| ["wins", "losses"].map(|result| it["against_bots"][result].as_u64().unwrap()));
    assert_eq!(counted.sum::<u64>(), beside_bots.filter(|it| it["view"]["stacked"] == false).count() as u64);
    for retry in items(&stored["retries"]) {
        let keyed = player(&retry["player"]).unwrap().with("idempotency-key", text(&retry["key"]));
        assert!(covers(&keyed.send("POST", text(&retry["path"]), text(&retry["body"])).ok(), &retry["answer"]));
        keyed.post("/v1/games", json!({"game": "chinchon", "seats": 8})).problem(422, "idempotency_key_reused");
    }
    for then in items(&stored["games"]) {
        let view = &then["view"];
        // A seat with no person never has to move, so anyone may stand in for it.
        let seated = items(&view["seats"]).iter().filter(|seat| seat["bot"].is_null() && view["status"] != "waiting");
        let mut seated: Vec<_> = seated.map(|seat| player(&seat["player_id"]).unwrap_or(anna)).collect();
        seated.extend(seated.is_empty().then_some(anna));
        let (game, seat) = (Game::of(view, &seated), view["seat"].as_u64().unwrap() as usize);
        let events = items(&then["events"]);
        assert!(covers(&game.events(seat)[..events.len()].into(), &then["events"]), "{}", game.id);
        if view["deadline"].is_string() {
            // Its clock has gone on running since the fixture was made.
            let soon = jiff::Timestamp::now().as_millisecond() + 60_000;
            eventually("a turn is not overdue", || (millis(&game.view(0)["deadline"]) > soon).then_some(()));
        } else {
            assert!(covers(&game.view(seat), view), "{}", game.id);
        }
        let resigned = of_type(events, "resigned")
            .last()
            .map(|it| if it["reason"] == "timeouts" { "timed_out" } else { "resigned" });
        assert!(view["status"] != "finished" || game.view(seat)["end_reason"] == resigned.unwrap_or("played"));
        assert!(then["record"].is_null() || covers(&game.get(seat, "/record").ok(), &then["record"]), "{}", game.id);
        if view["status"] == "waiting" {
            game.post(0, "/bots", json!({})).ok();
        }
        if view["status"] != "aborted" {
            game.play_out();
        }
        for record in [game.get(seat, "/record").ok(), then["record"].clone()].iter().filter(|it| !it.is_null()) {
            fs::write(database.scratch("record.json"), record.to_string()).unwrap();
            let verified = talon(&["verify"]).arg(database.scratch("record.json")).output().unwrap();
            assert!(verified.status.success(), "{}", text_of(&verified));
        }
    }
    let audit = text_of(&talon(&["audit", "--database", &database.url]).output().unwrap());
    assert!(audit.starts_with("All 24 games"), "{audit}");
}

#[test]
fn the_fixture_opens_whole_and_plays_on() {
    opens_whole_and_plays_on(&fixture());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_fixture_opens_whole_and_plays_on_in_postgresql() {
    let database = Database::postgres();
    database.execute(include_str!("../fixtures/format-1.sql"));
    opens_whole_and_plays_on(&database);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_fixture_moves_to_postgresql_once() {
    let (source, target) = (fixture(), Database::postgres());
    let copy = || text_of(&talon(&["copy", "--from", &source.url, "--to", &target.url]).output().unwrap());
    assert!(copy().starts_with("Copied 24 games"));
    assert!(copy().contains("already has players"));
    opens_whole_and_plays_on(&target);
}

#[test]
fn a_database_from_a_newer_release_is_refused() {
    let database = Server::start().database.clone();
    database.execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')");
    // That was another application's migration.
    Server::on(&database, &[]);
    let newer = if database.is_postgres() { "'29990101000000'" } else { "CAST('29990101000000' AS BLOB)" };
    database.execute(&format!("UPDATE settings SET value = {newer} WHERE name = 'newest_migration'"));
    let output = talon(&["--listen", "127.0.0.1:0", "--database", &database.url]).output().unwrap();
    assert!(!output.status.success() && text_of(&output).contains("newer release"));
}

#[test]
fn a_file_that_the_first_release_named_after_a_setting_still_opens() {
    let (folder, name) = (Database::sqlite(), "host=db dbname=talon");
    fs::copy(&fixture().url, folder.scratch(name)).unwrap();
    let output = talon(&["audit", "--database", name]).current_dir(folder.scratch("")).output().unwrap();
    assert!(output.status.success() && !text_of(&output).contains("All 0 "), "{}", text_of(&output));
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
