//! Snapszer for three and four, as the server runs it. `transcripts.rs` has the rules.

use crate::support::*;

#[test]
fn a_quick_match_fills_its_own_size_of_table_is_rated_apart_and_has_a_record_that_verifies() {
    let server = Server::start();
    for (kind, seats) in [("snapszer-3", 3), ("snapszer-4", 4)] {
        let players: Vec<_> = (0..seats).map(|_| server.player("Anna")).collect();
        let ask = |player: &Client| player.post("/v1/games/quick-match", json!({"game": kind})).ok();
        let last = players.iter().map(ask).collect::<Vec<_>>().pop().unwrap();
        let game = Game::of(&last, &players.iter().collect::<Vec<_>>());
        let view = game.play_out();
        assert_eq!(items(&view["rating_changes"]).len(), seats);
        assert!(items(&view["winners"]).iter().all(|seat| view["places"][seat.as_u64().unwrap() as usize] == 1));
        let stats = players[0].get("/v1/players/me/stats").ok();
        let played = |line: &&Value| line["wins"] == 1 || line["losses"] == 1;
        assert_eq!(
            items(&stats["standings"]).iter().filter(played).map(|line| &line["game"]).collect::<Vec<_>>(),
            [kind]
        );
        let record = serde_json::from_value(game.get(0, "/record").ok()).unwrap();
        talon_engine::table::verify(&record, |_| {}).unwrap();
        assert!(!items(&game.get(0, "/review").ok()["decisions"]).is_empty());
    }
    assert!(talon(&["audit", "--database", &server.database.url]).output().unwrap().status.success());
}

#[test]
fn a_call_is_read_as_it_is_typed_and_a_wrong_one_is_explained() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "Snapszer 3", "first_dealer": 2}));
    let call = |body| game.post(0, "/moves", body);
    assert!(call(json!({"type": "call", "suit": "cups"})).problem(422, "unknown_suit").contains("acorns"));
    assert!(call(json!({"type": "call", "card": "9-bells"})).problem(400, "malformed_request").contains("card"));
    call(json!({"type": "pass"})).problem(422, "must_call");
    assert_eq!(call(json!({"type": "Call", "suit": " Zöld "})).ok()["state"]["trump_suit"], "leaves");
    let game = Game::start(&server, json!({"game": "snapszer-4", "first_dealer": 3}));
    let called = game.post(0, "/moves", json!({"type": "call", "card": "tök kilences"})).ok();
    assert_eq!(called["state"]["called_card"], "9-bells");
    let challenge = json!({"game": "snapszer-4", "to": [game.players[1].id()]});
    assert!(game.players[0].post("/v1/challenges", challenge).problem(422, "invalid_options").contains('3'));
}

#[test]
fn a_bot_plays_on_for_a_leaver_who_sees_no_more_cards_and_places_last_in_a_game_that_stays_rated() {
    let server = Server::start();
    let players: Vec<_> = (0..4).map(|_| server.player("Anna")).collect();
    let ask = |player: &Client| player.post("/v1/games/quick-match", json!({"game": "snapszer-4"})).ok();
    let answers: Vec<_> = players.iter().map(ask).collect();
    let mut game = Game::of(answers.last().unwrap(), &players.iter().collect::<Vec<_>>());
    let before = game.play(6);
    let (own, left) = (game.view(3), game.resign(3));
    let seat = json!({"bot": "expert", "player_id": players[3].id()});
    assert!(covers(&left, &json!({"status": "active", "rated": true, "seats": [{}, {}, {}, seat]})), "{left}");
    game.post(3, "/moves", json!({"type": "pass"})).problem(409, "already_out");
    game.post(3, "/resign", json!({})).problem(409, "already_out");
    server.restart();
    game.players.pop();
    let end = game.play_out();
    assert!(end["places"][3] == 4 && end["rating_changes"][3].as_i64() < Some(0) && end["end_reason"] == "played");

    game.players.push(players[3].clone());
    let events = game.events(3);
    assert!(covers(of_type(&events, "bot_took_over")[0], &json!({"seat": 3, "bot": "expert"})));
    let later: Vec<_> = events.iter().filter(|event| event["version"].as_u64() > before["version"].as_u64()).collect();
    assert!(later.iter().any(|event| event["type"] == "card_played" && event["seat"] == 3));
    assert!(later.iter().flat_map(|it| [&it["hand"], &it["packet"]]).all(|it| it.is_null() || *it == json!([])));
    let at = |view: &Value| game.get(3, &format!("?at={}", view["version"])).ok();
    assert_eq!((at(&own)["state"].clone(), &at(&own)["seats"][3]["bot"]), (own["state"].clone(), &Value::Null));
    assert_eq!([&left["state"]["hand"], &at(&left)["state"]["hand"], &left["legal_moves"]], [&json!([]); 3]);
    assert!(talon(&["audit", "--database", &server.database.url]).output().unwrap().status.success());
}

#[test]
fn a_master_that_can_only_pass_takes_a_whole_beat_like_any_other() {
    let server = Server::start();
    let request =
        json!({"game": "snapszer-4", "first_dealer": 3, "bots": vec!["master"; 3], "options": {"max_doubles": 0}});
    let game = Game::start(&server, request);
    game.play(3);
    let times: Vec<_> = of_type(&game.events(0), "declared").iter().map(|event| millis(&event["at"])).collect();
    assert!(times.len() >= 4 && times[..4].windows(2).all(|pair| pair[1] - pair[0] >= 50), "{times:?}");
}

#[test]
fn a_watcher_and_the_other_seats_are_told_the_same_wherever_the_called_card_lies() {
    let server = Server::start();
    let rules = server.anyone().get("/v1/rules").ok();
    let listed = items(&rules["games"]).iter().find(|listed| listed["game"] == "snapszer-4").unwrap();
    let pack: Vec<_> = items(&listed["packs"][0]["cards"]).iter().map(|card| &card["value"]).collect();
    // The fourth card goes to seat 1, and the seventh to seat 2.
    let told = [3, 6].map(|place| {
        let mut deck = pack.clone();
        deck.swap(3, place);
        let request = json!({"game": "snapszer-4", "first_dealer": 3, "decks": [deck], "watchable": true});
        let game = Game::start(&server, request);
        game.post(0, "/moves", json!({"type": "call", "card": pack[3]})).ok();
        game.dawdle(5);
        let holder = place / 3;
        assert_eq!(game.view(holder)["state"]["partner"], holder);
        let watched = server.player("Watcher").get(&game.path("/watch")).ok();
        let timeless = |mut event: Value| (event["at"].take(), event).1;
        let events = |seat| game.events(seat).into_iter().map(timeless).collect::<Vec<_>>();
        json!([watched["state"], watched["turn"], game.view(0)["state"], game.view(3)["state"], events(0), events(3)])
    });
    assert_eq!(told[0], told[1]);
}
