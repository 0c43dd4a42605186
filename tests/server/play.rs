//! Moves, views and refusals.

use crate::support::*;

#[test]
fn both_games_are_played_to_the_end_across_a_restart() {
    let server = Server::start();
    for request in [json!({"game": "snapszer"}), quick_chinchon()] {
        let game = Game::start(&server, request);
        let before = game.play(3);
        server.restart();
        assert_eq!(game.view(0), before);
        let end = game.play_out();
        assert_eq!((&end["turn"], &end["legal_moves"]), (&Value::Null, &json!([])));
        assert!(end["winner"].is_u64());
        game.pass().problem(409, "game_not_active");
    }
}

#[test]
fn of_requests_racing_for_one_turn_exactly_one_wins() {
    let server = Server::start();
    let instances = [&server, &server.twin()];
    for _ in 0..10 {
        let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 1}));
        let view = game.play(1);
        let answers =
            at_once(6, |racer| game.at(instances[racer % 2]).post(0, "/moves", view["legal_moves"][racer].clone()));
        let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
        assert_eq!((won.len(), won[0].json()), (1, game.view(0)));
        lost.iter().for_each(|answer| drop(answer.problem(409, "not_your_turn")));
    }
}

#[test]
fn the_loser_of_a_race_is_not_played_as_the_next_move_on_one_instance_or_two() {
    let server = Server::start();
    let race = |other: &Server| {
        let game = Game::snapszer(&server);
        game.pass().ok();
        game.at(other).view(1);
        // Either of these is still legal after the other.
        let answers = std::thread::scope(|scope| {
            let lock = server.database.locked();
            let racers = [(game.at(&server), "close"), (game.at(other), "snapszer")]
                .map(|(game, verb)| scope.spawn(move || game.post(1, "/moves", json!({"type": verb}))));
            widen_the_race();
            drop(lock);
            racers.map(|racer| racer.join().unwrap())
        });
        // If one was slow to arrive, there was no race.
        let loser = answers.iter().find(|answer| answer.status != 200)?;
        loser.problem(409, "not_your_turn");
        Some(game.view(1)["version"].clone())
    };
    assert_eq!(eventually("they race on one", || race(&server)), 4);
    let twin = server.twin();
    assert_eq!(eventually("they race on two", || race(&twin)), 4);
}

#[test]
fn a_game_is_not_found_by_anyone_without_a_seat() {
    let server = Server::start();
    let (game, stranger) = (Game::snapszer(&server), server.player("Eve"));
    let missing = stranger.get("/v1/games/0000000000000001").problem(404, "not_found");
    assert_eq!(stranger.get("/v1/games/nonsense").problem(404, "not_found"), missing);
    for rest in ["", "?wait=1", "/events", "/stream", "/ticket", "/hint", "/scores", "/record", "/review"] {
        assert_eq!(stranger.get(&game.path(rest)).problem(404, "not_found"), missing);
        server.anyone().get(&game.path(rest)).problem(401, "unauthenticated");
    }
    for (rest, body) in
        [("/moves", json!({"type": "pass"})), ("/resign", json!({})), ("/bots", json!({})), ("/rematch", json!({}))]
    {
        assert_eq!(stranger.post(&game.path(rest), body).problem(404, "not_found"), missing);
    }
}

#[test]
fn input_is_read_as_people_type_it() {
    let server = Server::start();
    let request = json!({"game": "Chinchón", "preset": "Spanish_40", "bots": ["Novice"], "first_dealer": 1,
        "options": {"wild_card": "As de Oros", "face_points": "TEN"}});
    let game = Game::create(&server, request);
    let view = game.view(0);
    assert_eq!((&view["game"], &view["preset"]), (&json!("chinchon"), &json!("spanish-40")));
    assert_eq!((&view["options"]["wild_card"], &view["options"]["face_points"]), (&json!("1-coins"), &json!("ten")));
    let curl = game.players[0].with("content-type", "application/x-www-form-urlencoded");
    let drawn = curl.send("POST", &game.path("/moves"), "\u{feff}{\"type\":\"DRAW\",\"from\":\"Stock\"}\r\n").ok();
    let card = text(&drawn["state"]["hand"][0]);
    game.post(0, "/moves", json!({"type": "Discard", "card": card.to_uppercase().replace('-', " de ")})).ok();
    assert_eq!(of_type(&game.events(0), "card_discarded")[0]["card"], card);
}

#[test]
fn a_mistake_in_a_new_game_is_refused_with_what_would_be_right() {
    let server = Server::start();
    let anna = server.player("Anna");
    for (request, status, code, advice) in [
        (json!({}), 400, "malformed_request", "game"),
        (json!({"game": "snapszer", "seat": 2}), 400, "malformed_request", "`seats`"),
        (json!({"game": "snapszer", "seats": "two"}), 400, "malformed_request", "`seats`"),
        (json!({"game": "poker"}), 422, "unknown_game", "snapszer, chinchon"),
        (json!({"game": "snapszer", "preset": "conga"}), 422, "invalid_options", "hungarian, friendly, classic"),
        (json!({"game": "snapszer", "options": {"must_hed": true}}), 422, "invalid_options", "must_head"),
        (json!({"game": "snapszer", "options": {"must_head": "yes"}}), 422, "invalid_options", "must_head"),
        (json!({"game": "snapszer", "options": {"match_points": 100}}), 422, "invalid_options", "1 to 99"),
        (json!({"game": "snapszer", "seats": 3}), 422, "invalid_options", "must be 2"),
        (json!({"game": "snapszer", "first_dealer": 2}), 422, "invalid_options", "0 to 1"),
        (json!({"game": "snapszer", "turn_seconds": 4}), 422, "invalid_options", "from 5"),
        (json!({"game": "snapszer", "bots": ["genius"]}), 422, "invalid_options", "novice, regular, expert, master"),
        (json!({"game": "snapszer", "bots": ["expert", "expert"]}), 422, "invalid_options", "bots"),
        (json!({"game": "snapszer", "decks": [["ace-leaves", "zöld ász"]]}), 422, "invalid_options", "too many"),
        (json!({"game": "snapszer", "entropy": "x".repeat(257)}), 422, "invalid_entropy", "256"),
        (json!({"game": "chinchon", "seats": 7, "options": {"packs": 1}}), 422, "invalid_options", "no stock"),
        (json!({"game": "chinchon", "options": {"pack": "tarot"}}), 422, "invalid_options", "french-52"),
        (json!({"game": "chinchon", "options": {"wild_card": "2-hearts"}}), 422, "invalid_options", "wild_card"),
    ] {
        let detail = anna.post("/v1/games", request).problem(status, code);
        assert!(detail.contains(advice), "{detail}");
    }
    assert_eq!(anna.get("/v1/games").ok(), json!({"games": [], "next_cursor": null}));
}

#[test]
fn a_bad_move_is_refused_and_changes_nothing() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (before, hidden) = (game.pass().ok(), game.view(0)["state"]["hand"][0].clone());
    for (seat, body, status, code) in [
        (0, json!({"type": "play", "card": hidden}), 409, "not_your_turn"),
        (1, json!({"type": "play", "card": hidden}), 422, "card_not_in_hand"),
        (1, json!({"type": "play", "card": "7-cups"}), 422, "unknown_card"),
        (1, json!({"type": "fold"}), 422, "unknown_move"),
        (1, json!({"type": "lay_down"}), 422, "cannot_lay_down"),
        (1, json!({"type": "play"}), 400, "malformed_request"),
        (1, json!({"type": "close", "card": hidden}), 400, "malformed_request"),
        (1, json!({"type": "close", "now": true}), 400, "malformed_request"),
        (1, json!(["close"]), 400, "malformed_request"),
    ] {
        game.post(seat, "/moves", body).problem(status, code);
    }
    assert!(
        game.players[1]
            .send("POST", &game.path("/moves"), "{\"type\":")
            .problem(400, "malformed_request")
            .contains("column 8")
    );
    assert_eq!(game.view(0), before);
}

#[test]
fn games_are_listed_by_status_and_turn_a_page_at_a_time() {
    let server = Server::start();
    let anna = server.player("Anna");
    let create = |request: Value| anna.post("/v1/games", request).ok()["id"].clone();
    let against_bot = json!({"game": "snapszer", "bots": ["novice"], "first_dealer": 0});
    let ids = [
        create(against_bot.clone()),
        create(json!({"game": "chinchon"})),
        create(against_bot.clone()),
        create(against_bot),
    ];
    anna.post(&format!("/v1/games/{}/resign", text(&ids[2])), json!({})).ok();
    let listed = |query: &str| -> Vec<_> {
        let page = anna.get(&format!("/v1/games?{query}")).ok();
        items(&page["games"]).iter().map(|game| ids.iter().position(|id| *id == game["id"]).unwrap()).collect()
    };
    assert_eq!(listed("status=&my_turn=&cursor=&limit="), [3, 2, 1, 0]);
    assert_eq!(
        [listed("status=waiting"), listed("status=finished"), listed("status=aborted")],
        [vec![1], vec![2], vec![]]
    );
    assert_eq!([listed("my_turn=true"), listed("my_turn=false")], [[3, 0], [2, 1]]);
    assert_eq!(listed(&format!("cursor={}", text(&anna.get("/v1/games?limit=3").ok()["next_cursor"]))), [0]);
    assert!(anna.get("/v1/games?limit=4").ok()["next_cursor"].is_null());
    for (query, culprit) in
        [("status=over", "waiting"), ("cursor=zz", "`cursor`"), ("limit=many", "`limit`"), ("mine=1", "my_turn")]
    {
        assert!(anna.get(&format!("/v1/games?{query}")).problem(400, "malformed_request").contains(culprit), "{query}");
    }
}
