//! Series, from outside. `src/server/tests` has those that turn the clock.

use crate::support::*;

#[test]
fn the_next_match_comes_by_itself_after_a_restart_and_a_series_can_be_given_up() {
    let full = FullServer::start();
    let (anna, bela) = (full.phone("anna"), full.phone("bela"));
    let challenge = anna.post("/v1/challenges", json!({"game": "snapszer", "to": [bela.id()], "best_of": 5})).ok();
    let single = bela.post("/v1/challenges", json!({"game": "snapszer", "to": [anna.id()]})).ok();
    assert_eq!((&single["status"], &single["series"]), (&json!("pending"), &Value::Null));
    let first = Game::of(&challenge, &[&anna, &bela]);
    bela.post(&format!("/v1/challenges/{}/accept", first.id), json!({})).ok();
    assert_eq!(first.resign(0)["series"]["wins"], json!([0, 1]));
    full.server.kill();
    full.server.database.execute("UPDATE jobs SET due_at = 0 WHERE kind = 'next_match'");
    full.server.launch();

    let next = eventually("the next match", || first.view(0)["series"]["next_id"].as_str().map(str::to_owned));
    let second = Game { id: next, players: first.players.clone() };
    let waiting = ["anna", "bela"][1 - second.view(0)["turn"].as_u64().unwrap() as usize];
    assert_eq!(full.push(waiting, "seated")["data"]["game_id"], second.id);
    let keyed = bela.with("idempotency-key", "once");
    let [last, again] = [(); 2].map(|()| keyed.post(&first.path("/resign-series"), json!({})).ok());
    let series = json!({"wins": [1, 1], "is_over": true, "winner": 0, "previous_id": first.id, "next_id": null});
    assert!(covers(&last, &json!({"id": second.id, "series": series})) && again == last, "{last}");
    assert!(covers(&full.webhook("series.ended")["series"], &series));
    full.push("anna", "series_won");
    second.post(0, "/resign-series", json!({})).problem(409, "game_not_active");
    assert!(covers(&second.post(0, "/rematch", json!({})).ok()["series"], &json!({"best_of": 5, "wins": [0, 0]})));
}

#[test]
fn a_series_has_two_seats_and_an_odd_length() {
    let server = Server::start();
    let create = |request| server.player("Anna").post("/v1/games", request);
    for (seats, best_of) in [(2, 0), (2, 2), (2, 11), (3, 3)] {
        create(json!({"game": "chinchon", "seats": seats, "best_of": best_of})).problem(422, "invalid_options");
    }
    assert_eq!(create(json!({"game": "chinchon", "seats": 3, "best_of": 1})).ok()["series"], Value::Null);
}
