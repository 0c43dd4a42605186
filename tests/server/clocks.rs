//! Deadlines, between instances. `src/service/tests` has the rest, with a clock that needs no waiting for.

use crate::support::*;

#[test]
fn a_deadline_fires_once_after_a_restart_with_no_client_connected() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "turn_seconds": 5, "first_dealer": 1}));
    let view = game.view(0);
    assert_eq!(millis(&view["deadline"]) - millis(&view["updated_at"]), 5000);
    server.restart();
    let twin = server.twin();
    let moves = || server.metric("talon_moves_total") + twin.metric("talon_moves_total");
    eventually("the server has drawn and discarded", || (moves() >= 2.0).then_some(()));
    let events: Vec<_> = game
        .events(0)
        .into_iter()
        .filter(|event| event["version"].as_i64() > Some(2) && event["type"] != "turn_started")
        .take(3)
        .collect();
    assert_eq!(
        events.iter().map(|event| text(&event["type"])).collect::<Vec<_>>(),
        ["timed_out", "card_drawn", "card_discarded"]
    );
    assert!(events.iter().all(|event| event["seat"] == 0));
    assert!(millis(&events[0]["at"]) >= millis(&view["deadline"]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_job_that_is_being_changed_holds_up_no_other() {
    let server = Server::on(&Database::postgres(), &[]);
    let [free, busy] = [(); 2].map(|()| Game::snapszer(&server).row());
    let mut mover = server.database.session();
    // Both fall due in a second: the runner comes to the free one first, as a deadlock with a batch of moves needs.
    let soon = jiff::Timestamp::now().as_millisecond() + 1000;
    server.database.execute(&format!("UPDATE jobs SET due_at = {soon} + (subject_id = {busy})::int"));
    mover.run(&format!("BEGIN; SELECT 1 FROM jobs WHERE subject_id = {busy} FOR UPDATE"));
    let is_put_off = format!("SELECT due_at > {soon} + 60000 FROM jobs WHERE subject_id = {free}");
    eventually("the free one is seen to", || (mover.run(&is_put_off) == "t").then_some(()));
}

#[test]
fn an_outage_longer_than_the_turn_times_nobody_out() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "snapszer", "turn_seconds": 8, "first_dealer": 0}));
    let deadline = millis(&game.view(0)["deadline"]);
    eventually("it has a pulse", || server.database.holds("served_at").then_some(()));
    server.kill();
    eventually("the turn is over", || (jiff::Timestamp::now().as_millisecond() > deadline + 1000).then_some(()));
    server.launch();
    let next = game.get(0, "/events?after=2&wait=30").ok()["events"][0].clone();
    assert!(
        next["type"] == "turn_started" && next["seat"] == 0 && millis(&next["deadline"]) > millis(&next["at"]),
        "{next}"
    );
}

#[test]
fn every_answer_and_stream_tells_the_servers_time_even_to_another_origin() {
    let server = Server::with(&["--cors-origins", "*"]);
    let game = Game::snapszer(&server);
    let phone = game.players[0].with("origin", "https://app.example").with("if-none-match", "*");
    for answer in [phone.get(&game.path("")), phone.send("HEAD", &game.path("/stream"), "")] {
        let date = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(answer.header("date")).unwrap();
        assert!(date.as_millisecond() > millis(&game.view(0)["created_at"]) - 60_000);
        assert!(answer.header("access-control-expose-headers").contains("date"));
    }
}
