//! Bots in the server.

use crate::support::*;

#[test]
fn every_level_is_listed_with_a_rating_and_plays_every_game() {
    let server = Server::start();
    let rules = server.anyone().get("/v1/rules").ok();
    let levels: Vec<_> = items(&rules["bot_choices"]).iter().map(|choice| &choice["value"]).collect();
    assert_eq!(json!(levels), json!(["novice", "regular", "expert", "master"]));
    for listed in items(&rules["games"]) {
        let ladder = items(&listed["bot_ratings"]);
        assert!(ladder.iter().map(|rung| &rung["level"]).eq(levels.iter().copied()));
        assert!(ladder.is_sorted_by(|lower, higher| lower["rating"].as_i64() < higher["rating"].as_i64()));
        for level in &levels {
            let options = if listed["game"] == "chinchon" { json!({"out_at": 5}) } else { json!({"match_points": 1}) };
            let bots = vec![level; listed["min_seats"].as_u64().unwrap() as usize - 1];
            let game = Game::start(&server, json!({"game": listed["game"], "bots": bots, "options": options}));
            assert_eq!(&game.play_out()["seats"][1]["bot"], *level);
        }
    }
    assert!(!server.log().contains("a bot failed"));
}

#[test]
fn the_creator_fills_the_table_and_its_bots_play_on_through_crashes() {
    let server = Server::start();
    let game = Game::create(&server, json!({"game": "chinchon", "seats": 8, "first_dealer": 0}));
    let filled = game.post(0, "/bots", json!({"level": "expert"})).ok();
    assert_eq!((&filled["status"], &filled["seats"][3]["bot"]), (&json!("active"), &json!("expert")));
    server.restart();
    let _twin = server.twin();
    assert!(game.play(6)["version"].as_u64() > Some(14));
    assert!(talon(&["audit", "--database", &server.database.url]).output().unwrap().status.success());
}

#[test]
fn a_game_ends_when_no_person_is_left_in_it() {
    let server = Server::start();
    let request = json!({"game": "chinchon", "seats": 4, "first_dealer": 3, "bots": vec!["regular"; 3], "options": {"out_at": 15}});
    let [resigned, lost] = [(); 2].map(|()| Game::start(&server, request.clone()));
    resigned.resign(0);
    while lost.next_turn().is_some() {
        lost.dawdle(1);
    }
    for (game, reason) in [(resigned, "resigned"), (lost, "played")] {
        let view = game.view(0);
        assert!(
            view["status"] == "finished" && view["end_reason"] == reason && view["winner"].as_u64() > Some(0),
            "{view}"
        );
        let file = server.database.scratch("record.json");
        std::fs::write(&file, game.get(0, "/record").text).unwrap();
        assert!(talon(&["verify"]).arg(file).output().unwrap().status.success());
    }
}

#[test]
fn a_bot_that_cannot_read_the_deal_moves_all_the_same_and_says_why() {
    let server = Server::start();
    let options = json!({"close_max_cards": 0, "jokers": 0, "out_at": 1000});
    let game =
        Game::start(&server, json!({"game": "chinchon", "bots": ["novice"], "first_dealer": 1, "options": options}));
    // So that the deal is on a page that is no longer the latest.
    game.dawdle(14);
    server.database.execute("UPDATE pages SET entries = (SELECT seating FROM games)");
    server.restart();
    game.dawdle(3);
    eventually("it is logged", || server.log().contains("cause=talon_engine::table::log::LogPage").then_some(()));
}

#[test]
fn people_play_on_through_a_flood_of_bot_games_and_hints() {
    let server = Server::with(&["--bot-threads", "1"]);
    let flood = json!({"game": "chinchon", "seats": 8, "bots": vec!["master"; 7], "first_dealer": 0, "options": {"out_at": 1000}});
    let guest = server.player("Guest");
    at_once(100, |_| guest.post_until_answered("/v1/games", flood.clone()).ok());
    let hinted = Game::start(&server, json!({"game": "chinchon", "bots": ["novice"], "first_dealer": 1}));
    let statuses = at_once(100, |_| hinted.get(0, "/hint").status);
    assert_eq!(statuses, [200; 100]);
    hinted.dawdle(4);
}
