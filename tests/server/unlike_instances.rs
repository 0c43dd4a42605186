//! Instances of one database that differ: in their release, their flags or their clock.

use std::process::Stdio;

use crate::support::*;

#[test]
fn a_new_release_does_not_migrate_under_an_old_one() {
    let old = Server::start();
    let game = Game::snapszer(&old);
    old.database.execute(
        "DELETE FROM __diesel_schema_migrations WHERE version = (SELECT max(version) FROM __diesel_schema_migrations)",
    );
    for command in [&["--listen", "127.0.0.1:0"][..], &["audit"]] {
        let output = talon(command).args(["--database", &old.database.url]).stdin(Stdio::null()).output().unwrap();
        assert!(!output.status.success() && text_of(&output).contains("an earlier release"), "{}", text_of(&output));
    }
    game.pass().ok();
}

#[test]
fn an_instance_stops_once_a_newer_release_has_migrated() {
    let server = Server::start();
    let newer = if server.database.is_postgres() { "'29990101000000'" } else { "CAST('29990101000000' AS BLOB)" };
    server.database.execute(&format!("UPDATE settings SET value = {newer} WHERE name = 'newest_migration'"));
    assert!(!server.exit_status().success());
    eventually("it says why", || server.log().contains("newer release").then_some(()));
}

#[test]
fn what_an_instance_without_the_flags_owes_is_sent_by_one_that_has_them() {
    let full = FullServer::start();
    let (anna, bare) = (full.phone("anna"), Server::on(&full.server.database, &[]));
    assert!(["--webhook-url", "--fcm-credentials"].iter().all(|flag| bare.log().contains(flag)));
    full.server.kill();
    let request = json!({"game": "snapszer", "bots": ["novice"]});
    let game = Game::of(&anna.at(&bare).post("/v1/games", request).ok(), &[&anna.at(&bare)]);
    game.resign(0);
    full.server.launch();
    assert_eq!(full.webhook("game.ended")["game_id"], game.id);
    full.push("anna", "lost");
}

#[test]
#[ignore = "needs faketime"]
fn an_instance_whose_clock_is_an_hour_fast_keeps_the_others_time() {
    let right = Server::start();
    let in_play = Game::start(&right, json!({"game": "snapszer", "turn_seconds": 600}));
    let before = in_play.view(0);
    let shift = "export FAKETIME=+1h FAKETIME_DONT_FAKE_MONOTONIC=1 LD_PRELOAD=$(faketime -f +0 printenv LD_PRELOAD)";
    let fast = Server::after(shift, &right.database, &[]);
    assert!(fast.log().contains("clock differs"), "{}", fast.log());

    let game = Game::start(&fast, json!({"game": "snapszer", "turn_seconds": 5}));
    let answer = game.get(0, "");
    let date = jiff::Timestamp::try_from(httpdate::parse_http_date(answer.header("date")).unwrap()).unwrap();
    for time in [millis(&answer.ok()["deadline"]), date.as_millisecond()] {
        assert!((time - jiff::Timestamp::now().as_millisecond()).abs() < 300_000, "{answer:?}");
    }
    fast.kill();
    eventually("the clock runs out", || of_type(&game.at(&right).events(0), "timed_out").first().map(drop));
    assert_eq!(in_play.view(0), before);
}
