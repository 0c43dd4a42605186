//! Hungarian, Spanish and English, and the parameters behind the words.

use crate::support::*;

#[test]
fn a_refusal_names_the_cards_as_the_table_does_and_carries_their_canonical_names() {
    let server = Server::start();
    for (request, card, words) in [
        (
            json!({"game": "snapszer", "preset": "schnapsen"}),
            "king-hearts",
            ["king of hearts", "piros király", "rey de corazones"],
        ),
        (
            json!({"game": "chinchon", "preset": "french-52"}),
            "king-hearts",
            ["king of hearts", "kőr király", "rey de corazones"],
        ),
        (json!({"game": "chinchon"}), "1-coins", ["1 of coins", "érme ász", "as de oros"]),
    ] {
        let without_the_card = || {
            let game = Game::start(&server, request.clone());
            game.dawdle(usize::from(request["game"] == "chinchon"));
            let (seat, view) = game.next_turn()?;
            (!items(&view["state"]["hand"]).contains(&card.into())).then_some((game, seat, view))
        };
        let (game, seat, view) = eventually("a hand lacks the card", without_the_card);
        let action = json!({"type": view["legal_moves"][0]["type"], "card": card});
        for ((asked, language), name) in
            [("de, en;q=0.1", "en"), ("hu-HU", "hu"), ("hu;q=0.5, es-AR", "es")].iter().zip(words)
        {
            let answer = game.players[seat].with("accept-language", asked).post(&game.path("/moves"), action.clone());
            assert!(answer.problem(422, "card_not_in_hand").contains(name), "{}", answer.text);
            assert_eq!((answer.header("content-language"), &answer.json()["pointer"]), (*language, &json!("/card")));
            assert_eq!(answer.json()["params"], json!({"card": card, "hand": view["state"]["hand"]}));
        }
    }
}

#[test]
fn a_problem_points_at_the_field_at_fault() {
    let server = Server::start();
    let anna = server.player("Anna");
    for (request, pointer, params) in [
        (json!({}), "/game", json!({"path": "game"})),
        (json!({"game": "snapszer", "se/at": 2}), "/se~1at", json!({})),
        (json!({"game": "snapszer", "bots": [7]}), "/bots/0", json!({"path": "bots[0]"})),
        (json!({"game": "snapszer", "bots": ["genius"]}), "/bots/0", json!({"text": "genius"})),
        (json!({"game": "poker"}), "/game", json!({"valid": ["snapszer", "chinchon", "snapszer-3", "snapszer-4"]})),
        (json!({"game": "snapszer", "decks": [["ace-bells", "x"]]}), "/decks/0/1", json!({"text": "x"})),
        (json!({"game": "snapszer", "options": {"must_head": 1}}), "/options/must_head", json!({})),
        (
            json!({"game": "chinchon", "options": {"jokers": 3}}),
            "/options/jokers",
            json!({"min": 0, "max": 2, "value": 3}),
        ),
    ] {
        let problem = anna.post("/v1/games", request).json();
        assert!(problem["pointer"] == pointer && covers(&problem["params"], &params), "{problem}");
    }
}

#[test]
fn bots_rules_and_the_frameworks_errors_follow_the_player_or_else_the_header() {
    let server = Server::start();
    let anna = server
        .anyone()
        .signed_in(server.anyone().post("/v1/players", json!({"name": "Anna", "language": "hu_HU"})).ok());
    let created = anna.post("/v1/games", json!({"game": "snapszer", "bots": ["novice"]}));
    assert_eq!((created.header("content-language"), &created.ok()["seats"][1]["name"]), ("hu", &json!("Kezdő gép")));
    let game = Game::of(&created.ok(), &[&anna, &anna.with("accept-language", "es")]);
    assert_eq!(game.events(1)[1]["name"], "Kezdő gép");
    assert_eq!(anna.stream(&game.path("/stream")).nth(1).unwrap().1["name"], "Kezdő gép");
    assert_eq!(game.get(0, "/record").problem(409, "game_not_over"), "Várd meg a játék végét.");
    anna.send("PATCH", "/v1/players/me", json!({"language": ""}).to_string()).ok();
    assert_eq!([&game.view(0)["seats"][1]["name"], &game.view(1)["seats"][1]["name"]], ["Novice bot", "Bot novato"]);
    assert_eq!(game.get(0, "").header("content-type"), "application/json; charset=utf-8");
    let spanish = server.anyone().with("accept-language", "es");
    assert_eq!(
        spanish.send("PUT", "/v1/games", "").problem(405, "method_not_allowed"),
        "Esta ruta admite GET, HEAD, POST."
    );
    assert_eq!(spanish.get("/v1/rules").ok()["games"][1]["settings"][0]["label"], "Baraja");
}
