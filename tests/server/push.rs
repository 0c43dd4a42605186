//! Push messages, to a stand-in for Firebase Cloud Messaging that is written from its documents.

use aws_lc_rs::signature::{KeyPair as _, RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE;

use crate::support::*;

const DEVICES: &str = "/v1/players/me/devices";

struct Rig {
    server: Server,
    firebase: Firebase,
}

impl Rig {
    fn start() -> Rig {
        let firebase = Firebase::start();
        Rig { server: Server::with(&firebase.flags()), firebase }
    }

    fn messages(&self, count: usize) -> Vec<Value> {
        eventually("the messages come", || Some(self.firebase.messages()).filter(|all| all.len() >= count))
    }

    fn await_result(&self, result: &str, count: u32) {
        let series = format!("talon_pushes_total{{result=\"{result}\"}}");
        eventually(&series, || (self.server.metric(&series) >= f64::from(count)).then_some(()));
    }

    /// A new player, with a device of that token.
    fn phone(&self, token: &str) -> Client {
        let player = self.server.player("Béla");
        player.with("accept-language", "hu").send("PUT", DEVICES, json!({"token": token}).to_string()).ok();
        player
    }

    fn challenge(&self, player: &Client) -> Game {
        let (anna, request) = (self.server.player("Anna"), json!({"game": "chinchon", "to": [player.id()]}));
        Game::of(&anna.post("/v1/challenges", request).ok(), &[&anna, player])
    }
}

fn accept(game: &Game) {
    game.players[1].post(&format!("/v1/challenges/{}/accept", game.id), json!({})).ok();
}

#[test]
fn an_offer_a_turn_and_a_result_are_pushed_in_the_players_language_to_replace_each_other() {
    let rig = Rig::start();
    let game = rig.challenge(&rig.phone("phone:1"));
    let expected = json!({"token": "phone:1", "notification": {"title": "Chinchón", "body": "Anna kihívott egy játékra."},
        "data": {"type": "challenge", "game_id": game.id}, "apns": {"headers": {"apns-collapse-id": game.id}},
        "android": {"priority": "high", "collapse_key": game.id, "notification": {"tag": game.id}}});
    assert_eq!(rig.messages(1), [expected]);
    game.players[1].send("PATCH", "/v1/players/me", r#"{"language":"es"}"#).ok();
    accept(&game);
    game.dawdle(if game.view(0)["turn"] == 0 { 2 } else { 0 });
    assert_eq!(rig.messages(2)[1]["notification"]["body"], "Es tu turno.");
    game.resign(0);
    assert_eq!(rig.messages(3)[2]["data"]["type"], "won");

    let sent = &rig.firebase.fcm.received()[0];
    assert_eq!(
        (&*sent.path, &*sent.headers["authorization"]),
        ("/v1/projects/cards/messages:send", "Bearer ya29.first")
    );
    let [exchange] = &rig.firebase.google.received()[..] else { panic!("one access token serves all") };
    let grant = "grant_type=urn%3Aietf%3Aparams%3Aoauth%3Agrant-type%3Ajwt-bearer&assertion=";
    let assertion = exchange.body.strip_prefix(grant).unwrap().replace("%3D", "=");
    let (signed, signature) = assertion.rsplit_once('.').unwrap();
    let public_key = UnparsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, rig.firebase.key.public_key());
    public_key.verify(signed.as_bytes(), &URL_SAFE.decode(signature).unwrap()).unwrap();
    let claims = serde_json::from_slice(&URL_SAFE.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap();
    let scope = "https://www.googleapis.com/auth/firebase.messaging";
    assert!(covers(&claims, &json!({"iss": "talon@cards.example", "aud": rig.firebase.google.url, "scope": scope})));
}

#[test]
fn nothing_goes_to_a_connected_player_but_one_who_has_just_left_misses_nothing() {
    let rig = Rig::start();
    let [staying, leaving] = ["staying", "leaving"].map(|token| rig.phone(token));
    let (_stream, dropped) = (staying.updates(""), leaving.updates(""));
    drop(dropped);
    rig.server.await_watchers(1);
    [&staying, &leaving].iter().for_each(|player| drop(rig.challenge(player)));
    rig.await_result("skipped", 1);
    assert!(covers(&json!(rig.messages(1)), &json!([{"token": "leaving"}])));
}

#[test]
fn a_token_is_dropped_only_when_fcm_blames_it_and_other_failures_are_tried_again() {
    let rig = Rig::start();
    let fcm_error = |code| json!({"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": code});
    let bad_field =
        json!({"@type": "type.googleapis.com/google.rpc.BadRequest", "fieldViolations": [{"field": "message.data"}]});
    for (status, details, result, count, devices_left) in [
        (404, json!([fcm_error("UNREGISTERED")]), "skipped", 1, 0),
        (400, json!([fcm_error("INVALID_ARGUMENT")]), "skipped", 2, 0),
        (400, json!([fcm_error("INVALID_ARGUMENT"), bad_field]), "dropped", 1, 1),
        (401, json!([]), "retried", 1, 1),
    ] {
        rig.firebase.fcm.answer_with(status, &json!({"error": {"code": status, "details": details}}).to_string());
        let player = rig.phone("a-secret-token");
        rig.challenge(&player);
        rig.await_result(result, count);
        assert_eq!(items(&player.get(DEVICES).ok()["devices"]).len(), devices_left, "{details}");
    }
    rig.firebase.fcm.answer_with(200, "{}");
    rig.await_result("delivered", 1);
    assert!(rig.firebase.google.received().len() > 1 && !rig.server.log().contains("a-secret-token"));
}

#[test]
fn a_device_belongs_to_the_latest_sign_in_that_registered_it() {
    let server = Server::start();
    let (anna, bela) = (server.player("Anna"), server.player("Béla"));
    let put = |player: &Client, token: &str| player.send("PUT", DEVICES, json!({"token": token}).to_string());
    let count = |player: &Client| items(&player.get(DEVICES).ok()["devices"]).len();
    put(&anna, "two words").problem(422, "invalid_device_token");
    (0..12).for_each(|number| drop(put(&anna, &format!("phone:{number}")).ok()));
    put(&bela, "phone:11").ok();
    anna.send("DELETE", &format!("{DEVICES}/phone%3A10"), "").ok();
    assert_eq!((count(&anna), count(&bela)), (8, 1));
    let code = anna.post("/v1/players/me/recovery-code", json!({})).ok();
    anna.send("DELETE", "/v1/tokens", "").ok();
    assert_eq!(count(&anna.signed_in(server.anyone().post("/v1/tokens", code).ok())), 0);
}
