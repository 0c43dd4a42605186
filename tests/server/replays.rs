//! Past views, shared replays and head-to-head.

use crate::support::*;

#[test]
fn each_past_view_is_the_one_that_the_player_had() {
    let server = Server::start();
    let mut chinchon = quick_chinchon();
    (chinchon["seats"], chinchon["turn_seconds"]) = (json!(3), json!(600));
    for request in [json!({"game": "snapszer", "best_of": 3, "options": {"match_points": 2}}), chinchon] {
        let mut game = Game::create(&server, request);
        let mut views = vec![game.view(0)];
        while game.view(0)["status"] == "waiting" {
            game.players.push(server.player("Béla"));
            game.players.last().unwrap().post("/v1/games/join", json!({"invite_code": views[0]["invite_code"]})).ok();
            views.push(game.view(0));
        }
        while game.view(0)["status"] == "active" {
            views.push(game.play(1));
            assert_eq!(game.get(0, "?at=1").ok(), views[0]);
        }
        game.post(1, "/rematch", json!({})).ok();
        for view in &views {
            assert_eq!(game.get(0, &format!("?at={}", view["version"])).ok(), *view);
        }
        for beyond in [0, 9999] {
            game.get(0, &format!("?at={beyond}")).problem(400, "malformed_request");
        }
        server.player("Cili").get(&game.path("?at=1")).problem(404, "not_found");
    }
}

#[test]
fn past_views_are_right_far_into_a_long_game_and_in_any_order() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon"}));
    let views: Vec<_> = (0..100).map(|_| (game.dawdle(1), game.view(0)).1).collect();
    for view in views.iter().rev() {
        assert_eq!(game.get(0, &format!("?at={}", view["version"])).ok(), *view);
    }
}

#[test]
fn the_invite_of_a_full_table_leads_to_it_only_if_it_can_be_watched() {
    let server = Server::start();
    for watchable in [true, false] {
        let game = Game::create(&server, json!({"game": "snapszer", "watchable": watchable}));
        let code = game.view(0)["invite_code"].take();
        server.player("Béla").post("/v1/games/join", json!({"invite_code": code})).ok();
        let late = server.anyone().get(&format!("/v1/invites/{}", text(&code)));
        late.problem(409, "game_full");
        assert_eq!(late.json()["params"]["game_id"].as_str(), watchable.then_some(game.id.as_str()));
    }
}

#[test]
fn a_shared_game_needs_no_token_shows_no_id_and_can_be_taken_back() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "snapszer", "first_dealer": 0, "options": {"match_points": 1}}));
    let (sharer, early) = (&game.players[1], game.view(1));
    sharer.put(&game.path("/share")).problem(409, "game_not_over");
    let last = game.play_out();
    let rematch = game.post(0, "/rematch", json!({})).ok();
    let [share, again] = [(); 2].map(|()| sharer.put(&game.path("/share")).ok());
    let get = |query: &str| server.anyone().get(&format!("/v1/replays/{}{query}", text(&share["code"]).to_uppercase()));

    let whole = get("").ok();
    assert!(
        share == again
            && covers(&whole, &json!({"seat": 1, "last_version": last["version"], "places": last["places"]}))
    );
    assert_eq!(items(&whole["events"]), game.events(1).split_last().unwrap().1);
    assert!(
        [&last["id"], &rematch["id"], game.players[0].id(), sharer.id()]
            .iter()
            .all(|id| !get("").text.contains(text(id)))
    );
    assert_eq!(get("?at=2").ok()["state"], early["state"]);
    get(&format!("?at={}", last["version"].as_i64().unwrap() + 1)).problem(422, "invalid_options");
    game.players[0].delete(&game.path("/share")).ok();
    get("").ok();
    sharer.delete(&game.path("/share")).ok();
    get("").problem(404, "not_found");
    assert_ne!(sharer.put(&game.path("/share")).ok(), share);
}

#[test]
fn an_invite_can_be_seen_before_signing_up_but_not_guessed() {
    let server = Server::with(&["--rate-limit", "on"]);
    let code = Game::create(&server, json!({"game": "snapszer"})).view(0)["invite_code"].take();
    assert_eq!(server.anyone().get(&format!("/v1/invites/{}", text(&code))).ok()["seats"][0]["name"], "Anna");
    let statuses: Vec<_> = (0..30).map(|_| server.anyone().get("/v1/invites/AAAA-AAAA").status).collect();
    assert_eq!([statuses[0], statuses[29]], [404, 429]);
    server.player("Béla").post("/v1/games/join", json!({"invite_code": code})).ok();
}

#[test]
fn the_light_list_has_avatars_and_finds_the_games_with_one_opponent() {
    let server = Server::start();
    let old = Game::snapszer(&server);
    let (anna, bela) = (&old.players[0], &old.players[1]);
    bela.send("PATCH", "/v1/players/me", json!({"avatar": "fox"}).to_string()).ok();
    old.resign(0);
    // More than one page's worth of later games, with other people.
    let (id, numbers) = (
        i64::from_str_radix(text(anna.id()), 16).unwrap(),
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2100)",
    );
    server.database.execute(&format!("{numbers} INSERT INTO seats SELECT {id}, FALSE, n, 9000000000000 FROM numbers"));
    anna.post("/v1/games", json!({"game": "snapszer", "bots": ["novice"]})).ok();
    let (mut lines, mut cursor) = (Vec::new(), json!(""));
    while let Some(after) = cursor.as_str() {
        let mut page = anna.get(&format!("/v1/players/me/games?opponent={}&cursor={after}", text(bela.id()))).ok();
        lines.extend_from_slice(items(&page["games"]));
        cursor = page["next_cursor"].take();
    }
    assert!(
        covers(&json!(lines), &json!([{"id": old.id, "opponents": [{"avatar": "fox"}], "rated": false}])),
        "{lines:?}"
    );
}
