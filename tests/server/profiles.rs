//! Avatars, public profiles and recovery codes.

use crate::support::*;

const ME: &str = "/v1/players/me";
const RECOVERY: &str = "/v1/players/me/recovery-code";

#[test]
fn a_profile_shows_the_name_the_avatar_and_the_results_and_nothing_private() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (anna, bela) = (&game.players[0], &game.players[1]);
    let change = |body: Value| anna.send("PATCH", ME, body.to_string());
    change(json!({"avatar": "<img>"})).problem(422, "invalid_avatar");
    change(json!({"name": "Panni", "language": "tlh"})).problem(422, "unknown_language");
    change(json!({"avatar": "fox-3", "language": "es-MX"})).ok();
    let friend_code = text(&anna.credentials["player"]["friend_code"]);
    let own = json!({"id": anna.id(), "name": "Anna", "avatar": "fox-3", "language": "es", "friend_code": friend_code});
    assert_eq!([change(json!({"name": null})).ok(), anna.get(ME).ok()], [own.clone(), own]);
    game.resign(1);
    Game::of(&anna.post("/v1/games", json!({"game": "snapszer", "bots": ["novice"]})).ok(), &[anna]).resign(0);
    let path = format!("/v1/players/{}", text(anna.id()));
    let standings = anna.get("/v1/players/me/stats").ok()["standings"].clone();
    assert_eq!(
        bela.get(&path).ok(),
        json!({"id": anna.id(), "name": "Anna", "avatar": "fox-3", "standings": standings})
    );
    let results = json!({"against_people": {"wins": 1, "losses": 0}, "against_bots": {"wins": 0, "losses": 1}});
    assert!(covers(&standings[0], &results));
    anna.send("DELETE", ME, "").ok();
    bela.get(&path).problem(404, "not_found");
    assert!(!server.database.holds("fox-3"));
}

#[test]
fn a_guest_who_has_lost_their_phone_gets_back_in_with_the_recovery_code() {
    let server = Server::start();
    let (anna, trade) = (server.player("Anna"), |body: Value| server.anyone().post("/v1/tokens", body));
    let keyed = anna.with("idempotency-key", "first");
    let codes = at_once(4, |_| text(&keyed.post(RECOVERY, json!({})).ok()["recovery_code"]).to_owned());
    assert!(codes.iter().all(|code| *code == codes[0]) && !server.database.holds(&codes[0]));
    keyed.post("/v1/games", json!({"game": "snapszer"})).problem(422, "idempotency_key_reused");
    let recover = |code: &str| trade(json!({"recovery_code": code}));
    let back = anna.signed_in(recover(&codes[0].to_lowercase().replace('-', " ")).ok());
    assert_eq!(
        [back.get(ME).ok(), recover(&codes[0]).ok()["player"].clone()],
        [(); 2].map(|()| anna.credentials["player"].clone())
    );
    let newer = back.post(RECOVERY, json!({})).ok();
    [&*codes[0], "nonsense"].iter().for_each(|wrong| drop(recover(wrong).problem(401, "unauthenticated")));
    trade(newer.clone()).ok();
    back.send("DELETE", ME, "").ok();
    trade(newer).problem(401, "unauthenticated");
}
