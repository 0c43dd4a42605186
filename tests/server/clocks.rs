//! Deadlines and expiry.

use crate::support::*;

fn millis(time: &Value) -> i64 {
    text(time).parse::<jiff::Timestamp>().unwrap().as_millisecond()
}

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
    let events: Vec<_> =
        game.events(0).into_iter().filter(|event| event["version"].as_i64() > Some(2)).take(3).collect();
    assert_eq!(
        events.iter().map(|event| text(&event["type"])).collect::<Vec<_>>(),
        ["timed_out", "card_drawn", "card_discarded"]
    );
    assert!(events.iter().all(|event| event["seat"] == 0));
    assert!(millis(&events[0]["at"]) >= millis(&view["deadline"]));
}

#[test]
fn a_player_who_misses_three_turns_in_a_row_resigns() {
    let server = Server::start();
    let game = Game::start(
        &server,
        json!({"game": "snapszer", "turn_seconds": 5, "bots": ["novice"], "options": {"match_points": 99}}),
    );
    let events: Vec<_> = game.players[0].stream(&game.path("/stream")).map(|(_, event)| event).collect();
    assert_eq!(of_type(&events, "timed_out").iter().map(|event| &event["in_a_row"]).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(of_type(&events, "resigned")[0]["reason"], "timeouts");
    assert_eq!((&game.view(0)["winner"], &game.view(0)["deadline"]), (&json!(1), &Value::Null));
}

#[test]
fn a_move_puts_the_deadline_off() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "snapszer", "turn_seconds": 5, "first_dealer": 0}));
    game.get(0, "?wait=1").ok();
    let deadline = millis(&game.pass().ok()["deadline"]);
    let timed_out =
        game.players[0].stream(&game.path("/stream")).find(|(_, event)| event["type"] == "timed_out").unwrap().1;
    assert!(timed_out["seat"] == 1 && millis(&timed_out["at"]) >= deadline);
}

#[test]
fn games_that_never_fill_or_are_abandoned_expire() {
    let server = Server::with(&["--waiting-seconds", "3", "--idle-seconds", "1"]);
    let (unfilled, abandoned) =
        (Game::create(&server, json!({"game": "snapszer", "public": true})), Game::snapszer(&server));
    for (game, reason) in [(&unfilled, "never_filled"), (&abandoned, "abandoned")] {
        let view = eventually("it expires", || Some(game.view(0)).filter(|view| view["status"] == "aborted"));
        assert_eq!(
            (&view["abort_reason"], &view["legal_moves"], &view["winner"]),
            (&json!(reason), &json!([]), &Value::Null)
        );
    }
    assert_eq!(unfilled.players[0].get("/v1/tables").ok()["tables"], json!([]));
}
