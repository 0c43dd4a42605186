//! Idempotency keys and conditional requests.

use crate::support::*;

/// Sends a request twice, and checks that the answers are the same.
fn twice(client: &Client, path: &str, body: Value) -> Value {
    let keyed = client.with("idempotency-key", &format!("{:x}", rand::random::<u128>()));
    let [first, second] = [(); 2].map(|()| keyed.post(path, body.clone()));
    let essence = |answer: &Answer| {
        (answer.status, answer.text.clone(), ["etag", "location"].map(|name| answer.header(name).to_owned()))
    };
    assert_eq!(essence(&first), essence(&second));
    first.ok()
}

#[test]
fn a_client_that_sends_everything_twice_ends_with_the_same_game() {
    let server = Server::start();
    for mut request in [json!({"game": "snapszer", "options": {"match_points": 5}}), quick_chinchon()] {
        let once = Game::start(&server, request.clone());
        let (end, record) = (once.play_out(), once.get(0, "/record").ok());
        request["decks"] = record["deals"].clone();
        request["first_dealer"] = of_type(&once.events(0), "game_started")[0]["dealer"].clone();
        let (anna, bela) = (server.player("Anna"), server.player("Béla"));
        let created = twice(&anna, "/v1/games", request);
        twice(&bela, "/v1/games/join", json!({"invite_code": created["invite_code"]}));
        let game = Game::of(&created, &[&anna, &bela]);
        while let Some((seat, view)) = game.next_turn() {
            twice(&game.players[seat], &game.path("/moves"), sensible_move(&view));
        }
        assert!(["version", "state", "winner"].iter().all(|field| game.view(0)[field] == end[field]));
        let rematch = Game::of(&twice(&anna, &game.path("/rematch"), json!({})), &[&anna]);
        twice(&anna, &rematch.path("/bots"), json!({}));
        twice(&anna, &rematch.path("/resign"), json!({}));
        twice(
            &anna,
            "/v1/games/quick-match",
            json!({"game": "snapszer", "turn_seconds": end["version"].as_u64().unwrap() + 100}),
        );
        assert_eq!(items(&anna.get("/v1/games").ok()["games"]).len(), 3);
    }
}

#[test]
fn a_key_holds_for_concurrent_repeats_and_across_a_crash() {
    let server = Server::start();
    let (instances, anna) = ([&server, &server.twin()], server.player("Anna"));
    let repeat = |key: &str, path: &str, body: Value| {
        let keyed = anna.with("idempotency-key", key);
        let answers = at_once(8, |racer| keyed.at(instances[racer % 2]).post(path, body.clone()).ok());
        server.restart();
        let late = keyed.post(path, body).ok();
        assert!(answers.iter().all(|answer| *answer == late));
        late
    };
    let game = Game::of(
        &repeat("a", "/v1/games", json!({"game": "chinchon", "bots": ["novice"], "first_dealer": 1})),
        &[&anna],
    );
    repeat("b", &game.path("/moves"), json!({"type": "draw", "from": "stock"}));
    let games = anna.get("/v1/games").ok()["games"].clone();
    assert_eq!((items(&games).len(), &games[0]["version"]), (1, &json!(2)));
}

#[test]
fn a_late_repeat_gets_the_first_answer_with_the_present_names() {
    let server = Server::start();
    let [anna, bela] = ["Anna", "Béla"].map(|name| server.player(name));
    let mut sent = Vec::new();
    let mut send = |player: &Client, path: &str, body: Value| {
        let keyed = player.with("idempotency-key", &sent.len().to_string());
        let answer = keyed.post(path, body.clone());
        let view = answer.ok();
        sent.push((keyed, path.to_owned(), body, answer));
        view
    };
    let created =
        send(&anna, "/v1/games", json!({"game": "chinchon", "seats": 3, "turn_seconds": 600, "first_dealer": 2}));
    let game = Game::of(&created, &[&anna]);
    send(&bela, "/v1/games/join", json!({"invite_code": created["invite_code"]}));
    send(&bela, &game.path("/resign"), json!({}));
    send(&anna, &game.path("/bots"), json!({"level": "novice"}));
    send(&anna, &game.path("/moves"), json!({"type": "draw", "from": "stock"}));
    anna.send("PATCH", "/v1/players/me", json!({"name": "Panni"}).to_string()).ok();
    send(&anna, &game.path("/resign"), json!({}));
    game.play_out();
    send(&anna, &game.path("/rematch"), json!({}));
    for (keyed, path, body, first) in sent {
        let again = keyed.post(&path, body);
        assert_eq!(
            (again.status, again.header("etag"), &again.text),
            (first.status, first.header("etag"), &first.text.replace("Anna", "Panni"))
        );
    }
}

#[test]
fn every_move_of_a_match_can_be_repeated_after_its_end_and_its_key_serves_no_other_request() {
    let server = Server::start();
    for mut request in [json!({"game": "snapszer", "options": {"match_points": 3}}), quick_chinchon()] {
        request["turn_seconds"] = 600.into();
        let (game, mut sent) = (Game::start(&server, request), Vec::new());
        while let Some((seat, view)) = game.next_turn() {
            let keyed = game.players[seat].with("idempotency-key", &sent.len().to_string());
            let answer = keyed.post(&game.path("/moves"), sensible_move(&view)).ok();
            sent.push((keyed, sensible_move(&view), answer));
        }
        game.post(0, "/rematch", json!({})).ok();
        for (keyed, action, answer) in &sent {
            assert_eq!(keyed.post(&game.path("/moves"), action.clone()).ok(), *answer);
        }
        sent[0].0.post("/v1/games", json!({"game": "snapszer"})).problem(422, "idempotency_key_reused");
        sent[0].0.post("/v1/players/me/recovery-code", json!({})).problem(422, "idempotency_key_reused");
    }
}

#[test]
fn a_key_is_for_one_request_of_one_player_until_it_expires() {
    let server = Server::with(&["--idempotency-seconds", "3"]);
    let [anna, bela] = ["Anna", "Béla"].map(|name| server.player(name).with("idempotency-key", "same"));
    anna.post("/v1/games", json!({"game": "poker"})).problem(422, "unknown_game");
    let first = anna.post("/v1/games", json!({"game": "snapszer"})).ok();
    anna.post("/v1/games", json!({"game": "chinchon"})).problem(422, "idempotency_key_reused");
    anna.post("/v1/games/quick-match", json!({"game": "snapszer"})).problem(422, "idempotency_key_reused");
    assert_ne!(bela.post("/v1/games", json!({"game": "snapszer"})).ok()["id"], first["id"]);
    eventually("the key expires", || (anna.post("/v1/games", json!({"game": "chinchon"})).status == 201).then_some(()));
    anna.with("idempotency-key", &"k".repeat(256))
        .post("/v1/games", json!({"game": "snapszer"}))
        .problem(400, "malformed_request");
}

#[test]
fn a_repeat_of_a_move_for_one_version_gets_its_first_answer_and_nobody_else_does() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 1}));
    let (path, draw) = (game.path("/moves"), json!({"type": "draw", "from": "stock"}));
    let guarded = |seat: usize, key| game.players[seat].with("if-match", "\"2\"").with("idempotency-key", key);
    let first = guarded(0, "1").post(&path, draw.clone()).ok();
    // Past a page of the log, and until the same draw is legal again.
    game.dawdle(27);
    let twin = server.twin();
    let repeats = at_once(4, |number| guarded(0, "1").at([&server, &twin][number % 2]).post(&path, draw.clone()).ok());
    assert!(repeats.iter().all(|repeat| *repeat == first));
    guarded(0, "1").post(&path, json!({"type": "draw", "from": "discard"})).problem(422, "idempotency_key_reused");
    for (seat, key) in [(0, "2"), (1, "1")] {
        guarded(seat, key).post(&path, draw.clone()).problem(412, "version_mismatch");
    }
    let now = game.players[0].with("if-match", "\"30\"").with("idempotency-key", "3");
    let racers = at_once(6, |number| now.at([&server, &twin][number % 2]).post(&path, draw.clone()).ok());
    assert!(racers.iter().all(|answer| *answer == game.view(0) && answer["version"] == 31));
}

#[test]
fn a_repeat_of_a_move_that_names_a_later_version_or_none_is_still_a_repeat() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 1}));
    let (path, draw) = (game.path("/moves"), json!({"type": "draw", "from": "stock"}));
    let keyed = |seat: usize| game.players[seat].with("idempotency-key", "1");
    let at_latest = |seat: usize| keyed(seat).with("if-match", &format!("\"{}\"", game.view(seat)["version"]));
    let first = at_latest(0).post(&path, draw.clone()).ok();
    // The draw is illegal, then out of turn, and then legal again, on the same page of the log and on the next.
    for moves in [0, 1, 2, 12] {
        game.dawdle(moves);
        let before = game.view(0);
        for repeat in [at_latest(0), keyed(0)] {
            assert_eq!(repeat.post(&path, draw.clone()).ok(), first);
            repeat.post(&path, json!({"type": "draw", "from": "discard"})).problem(422, "idempotency_key_reused");
        }
        assert_eq!(game.view(0), before);
    }
    game.dawdle(2);
    assert_eq!(at_latest(1).post(&path, draw).ok()["version"], 21);
}

#[test]
fn a_move_for_one_version_is_safe_to_repeat_without_a_key() {
    let server = Server::start();
    let twin = server.twin();
    let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 1}));
    let (path, draw) = (game.path("/moves"), json!({"type": "draw", "from": "stock"}));
    let guarded = |seat: usize| game.players[seat].with("if-match", "\"2\"");
    let racers = at_once(6, |number| guarded(0).at([&server, &twin][number % 2]).post(&path, draw.clone()).ok());
    assert!(racers.iter().all(|answer| *answer == game.view(0) && answer["version"] == 3));
    // Past a page of the log, and until the same draw is legal again.
    game.dawdle(27);
    assert_eq!(guarded(0).post(&path, json!({"type": "Draw", "from": "STOCK"})).ok(), racers[0]);
    guarded(0).post(&path, json!({"type": "draw", "from": "discard"})).problem(412, "version_mismatch");
    guarded(1).post(&path, draw.clone()).problem(412, "version_mismatch");
    for never_seen in ["\"-5\"", "\"0\"", "\"99\""] {
        game.players[0].with("if-match", never_seen).post(&path, draw.clone()).problem(412, "version_mismatch");
    }
    assert_eq!(game.view(0)["version"], 30);
}

#[test]
fn the_version_is_the_etag() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (anna, pass) = (&game.players[0], json!({"type": "pass"}));
    assert_eq!(game.get(0, "").header("etag"), "\"2\"");
    let unchanged = anna.with("if-none-match", "W/\"2\"").get(&game.path(""));
    assert_eq!((unchanged.status, unchanged.header("etag"), &*unchanged.text), (304, "\"2\"", ""));
    anna.with("if-match", "\"1\"").post(&game.path("/moves"), pass.clone()).problem(412, "version_mismatch");
    let careful = anna.with("if-match", "\"2\"").with("idempotency-key", "k");
    for _ in 0..2 {
        assert_eq!(careful.post(&game.path("/moves"), pass.clone()).header("etag"), "\"3\"");
    }
    assert_eq!(anna.with("if-none-match", "\"2\"").get(&game.path("")).ok()["version"], 3);
}
