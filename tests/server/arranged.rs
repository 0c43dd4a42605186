//! Games that a team's own server makes.

use crate::support::*;

#[test]
fn the_operator_seats_named_players_and_gets_its_labels_and_the_result_back() {
    let full = FullServer::start();
    let (operator, anna, bela) = (&full.operator, full.phone("anna"), full.phone("bela"));
    let (labels, mut stream) = (json!({"league": "Ősz", "week": 3}), anna.updates("").1);
    let request = json!({"game": "snapszer", "players": [anna.id(), bela.id()], "labels": labels, "first_dealer": 0});
    let [created, again] =
        [(); 2].map(|()| operator.with("idempotency-key", "week 3").post("/v1/admin/games", request.clone()).ok());
    let game = Game::of(&created, &[&anna, &bela]);
    assert_eq!((&again, &stream.until("game")["game_id"]), (&created, &created["id"]));
    full.push("bela", "seated");
    let admin = |rest: &str| operator.get(&format!("/v1/admin/games/{}{rest}", game.id));

    let hands = [0, 1].map(|seat| game.view(seat)["state"]["hand"].take());
    let told =
        [created.to_string(), admin("").text, admin("/scores").text, full.webhook("game.started").to_string()].concat();
    assert!(
        hands.iter().flat_map(items).all(|card| !told.contains(text(card))) && !game.get(0, "").text.contains("league")
    );
    admin("/record").problem(409, "game_not_over");
    let last = game.play_out();
    let scores = anna.get("/v1/players/me/games").ok()["games"][0]["scores"].take();
    let result = json!({"labels": labels, "places": last["places"], "scores": scores});
    assert!(covers(&full.webhook("game.ended"), &result) && covers(&admin("").ok(), &result));
    assert_eq!(
        [admin("/scores").ok(), admin("/record").ok()],
        [game.get(0, "/scores").ok(), game.get(0, "/record").ok()]
    );
    let rematch = game.post(0, "/rematch", json!({})).ok();
    assert_eq!(operator.get(&format!("/v1/admin/games/{}", text(&rematch["id"]))).ok()["labels"], Value::Null);
}

#[test]
fn a_wrong_request_names_its_cause_and_seats_nobody() {
    let FullServer { server, operator, .. } = &FullServer::start();
    let (anna, bela) = (server.player("Anna"), server.player("Béla"));
    let ask = |players: Value, labels: Value| {
        operator.post("/v1/admin/games", json!({"game": "snapszer", "players": players, "labels": labels}))
    };
    let both = json!([anna.id(), bela.id()]);
    for players in [json!([]), json!([anna.id()]), json!([anna.id(), anna.id()])] {
        ask(players, json!({})).problem(422, "invalid_options");
    }
    ask(both.clone(), json!({"a": "x".repeat(1017)})).problem(422, "invalid_options");
    let alone = ask(json!([anna.id()]), json!({})).json();
    assert_eq!(alone["detail"], "For this game, players and bots together must be 2.");
    assert_eq!(ask(json!([anna.id(), "00e6b1c43f2a9d10"]), json!({})).json()["pointer"], "/players/1");
    (0..200).for_each(|_| drop(bela.post("/v1/games", json!({"game": "snapszer"})).ok()));
    ask(both, json!({"a": "x".repeat(1016)})).problem(409, "too_many_games");
    assert_eq!(anna.get("/v1/games").ok()["games"], json!([]));
}
