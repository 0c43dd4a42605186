//! Signing up once, however often it is asked for.

use crate::support::*;

const KEY: &str = "3f2b8c1e-6d4a-4f7b-9e05-c8a1d2b3e4f5";

fn sign_up(server: &Server, key: &str, name: &str) -> Answer {
    server.anyone().with("idempotency-key", key).post("/v1/players", json!({"name": name}))
}

#[test]
fn a_repeat_gets_the_same_player() {
    let server = Server::start();
    let instances = [&server, &server.twin()];
    let answers = at_once(6, |number| sign_up(instances[number % 2], KEY, "Anna").ok());
    let gist = |answer: &Value| [answer["player"].clone(), answer["refresh_token"].clone()];
    assert!(answers.iter().all(|answer| gist(answer) == gist(&answers[0])));
    server.anyone().signed_in(answers[5].clone()).get("/v1/players/me").ok();
    let token = text(&answers[0]["refresh_token"]);
    assert!(!server.database.holds(KEY) && !server.database.holds(token));

    sign_up(&server, KEY, "Béla").problem(422, "idempotency_key_reused");
}

#[test]
fn a_key_that_could_be_guessed_is_refused_and_logging_out_spends_one() {
    let server = Server::start();
    assert!(sign_up(&server, "1", "Anna").problem(400, "malformed_request").contains("20"));
    server.anyone().signed_in(sign_up(&server, KEY, "Anna").ok()).send("DELETE", "/v1/tokens", "").ok();
    sign_up(&server, KEY, "Anna").problem(422, "idempotency_key_reused");
}
