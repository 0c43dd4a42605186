//! Bots and hints in the server.

use crate::support::*;

#[test]
fn a_player_who_follows_hints_finishes_both_games_against_bots() {
    let server = Server::start();
    let chinchon = json!({"game": "chinchon", "seats": 4, "bots": ["novice", "regular", "expert"],
        "first_dealer": 0, "options": {"out_at": 15}});
    for request in [json!({"game": "snapszer", "bots": ["expert"], "options": {"match_points": 3}}), chinchon] {
        let game = Game::start(&server, request);
        while let Some((_, view)) = game.next_turn() {
            let hint = game.get(0, "/hint").ok()["move"].clone();
            assert!(items(&view["legal_moves"]).contains(&hint));
            game.post(0, "/moves", hint).ok();
        }
        assert_eq!(game.view(0)["status"], "finished");
        assert!(game.events(0).iter().any(|event| event["seat"] == 1 && text(&event["type"]).starts_with("card_")));
    }
}

#[test]
fn hints_between_people_are_only_by_agreement() {
    let server = Server::start();
    Game::snapszer(&server).get(0, "/hint").problem(409, "hints_off");
    let game = Game::start(&server, json!({"game": "snapszer", "hints": true, "first_dealer": 0}));
    game.get(1, "/hint").problem(409, "not_your_turn");
    game.pass().ok();
    assert_eq!(game.get(1, "/hint").ok(), game.get(1, "/hint").ok());
}

#[test]
fn the_creator_fills_the_table_and_its_bots_play_on_through_crashes() {
    let server = Server::start();
    let game = Game::create(&server, json!({"game": "chinchon", "seats": 4, "options": {"out_at": 80}}));
    let filled = game.post(0, "/bots", json!({"level": "expert"})).ok();
    assert_eq!((&filled["status"], &filled["seats"][3]["bot"]), (&json!("active"), &json!("expert")));
    game.resign(0);
    server.restart();
    assert_eq!(game.view(0)["status"], "active");
    let _twin = server.twin();
    assert_eq!(game.play_out()["status"], "finished");
    assert!(talon(&["audit", "--database", &server.database.url]).output().unwrap().status.success());
}

#[test]
fn a_bot_that_cannot_read_the_deal_moves_all_the_same_and_says_why() {
    let server = Server::start();
    let options = json!({"close_max_cards": 0, "jokers": 0, "out_at": 1000});
    let game =
        Game::start(&server, json!({"game": "chinchon", "bots": ["novice"], "first_dealer": 1, "options": options}));
    // Renames fill the log, so that the deal is on a page that is no longer the latest.
    for number in 0..14 {
        game.players[0].send("PATCH", "/v1/players/me", json!({"name": format!("Anna {number}")}).to_string()).ok();
    }
    server.database.execute("UPDATE pages SET entries = (SELECT seating FROM games)");
    server.restart();
    game.dawdle(3);
    eventually("it is logged", || server.log().contains("cause=talon::table::log::Page").then_some(()));
}

#[test]
fn people_play_on_through_a_flood_of_bot_games_and_hints() {
    let server = Server::with(&["--bot-threads", "1"]);
    let flood = json!({"game": "chinchon", "seats": 8, "bots": vec!["expert"; 7], "first_dealer": 0, "options": {"out_at": 1000}});
    (0..60).for_each(|_| drop(Game::create(&server, flood.clone()).resign(0)));
    let hinted = Game::start(&server, json!({"game": "chinchon", "bots": ["novice"], "first_dealer": 1}));
    let statuses = at_once(100, |_| hinted.get(0, "/hint").status);
    assert!(statuses.contains(&200) && statuses.iter().all(|status| matches!(status, 200 | 503)));
    Game::snapszer(&server).play_out();
    assert!(server.metric("talon_queue_depth{queue=\"bot_turns\"}") > 30.0);
}
