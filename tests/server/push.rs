//! Push messages, to a stand-in for Firebase Cloud Messaging that is written from its documents.

use std::time::{Duration, SystemTime};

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

fn fcm_error(status: u16, code: &str, field: Option<&str>) -> Reply {
    let mut details = vec![json!({"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": code})];
    details.extend(field.map(
        |field| json!({"@type": "type.googleapis.com/google.rpc.BadRequest", "fieldViolations": [{"field": field}]}),
    ));
    Reply { status, body: json!({"error": {"code": status, "details": details}}).to_string(), ..Reply::default() }
}

fn accept(game: &Game) {
    game.players[1].post(&format!("/v1/challenges/{}/accept", game.id), json!({})).ok();
}

#[test]
fn an_offer_a_turn_and_a_result_are_pushed_in_the_players_language_to_replace_each_other() {
    let rig = Rig::start();
    let game = rig.challenge(&rig.phone("phone:1"));
    let alert = json!({"title": "Chinchón", "body": "Anna kihívott egy játékra."});
    let expected = json!([{"token": "phone:1", "notification": alert, "data": {"type": "challenge", "game_id": game.id},
        "apns": {"headers": {"apns-collapse-id": game.id}, "payload": {"aps": {"alert": alert, "sound": "default"}}},
        "android": {"priority": "HIGH", "notification": {"tag": game.id, "defaultSound": true}}}]);
    assert!(covers(&json!(rig.messages(1)), &expected), "{:?}", rig.messages(1));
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
fn a_player_who_seems_connected_is_told_of_a_turn_that_still_stands_well_before_its_clock_runs_out() {
    let rig = Rig::start();
    let [frozen, playing] = ["frozen", "playing"].map(|token| rig.phone(token));
    let _unread = [&frozen, &playing].map(|player| player.updates(""));
    let request = json!({"game": "snapszer", "first_dealer": 0, "turn_seconds": 30});
    let [_, moved] = [&playing, &frozen].map(|player| {
        let mut game = Game::create(&rig.server, request.clone());
        player.post("/v1/games/join", json!({"invite_code": game.view(0)["invite_code"]})).ok();
        game.players.push(player.clone());
        game.pass().ok();
        game.dawdle(usize::from(player.id() == playing.id()));
        game
    });
    let [message] = &rig.messages(1)[..] else { panic!("whoever has moved is not told") };
    assert!(covers(message, &json!({"token": "frozen", "data": {"type": "turn"}})));
    // It is of no use after the deadline, on either platform.
    let deadline = millis(&moved.view(1)["deadline"]) / 1000;
    let expiry: i64 = text(&message["apns"]["headers"]["apns-expiration"]).parse().unwrap();
    let lifetime: i64 = text(&message["android"]["ttl"]).trim_end_matches('s').parse().unwrap();
    assert!((deadline - 1..=deadline).contains(&expiry) && (1..=20).contains(&lifetime), "{message}");
}

#[test]
fn a_player_who_seems_connected_is_told_of_an_end_in_their_turn_unless_their_own_move_made_it() {
    let rig = Rig::start();
    let [anna, bela] = ["anna", "bela"].map(|token| rig.phone(token));
    let _unread = [&anna, &bela].map(|player| player.updates(""));
    let [played, resigned] = [(); 2].map(|()| {
        let request = json!({"game": "snapszer", "first_dealer": 1, "options": {"match_points": 1}});
        let code = anna.post("/v1/games", request).ok()["invite_code"].take();
        Game::of(&bela.post("/v1/games/join", json!({"invite_code": code})).ok(), &[&anna, &bela])
    });
    played.play_out();
    assert_eq!(resigned.view(0)["turn"], 1);
    resigned.resign(0);
    let about_results =
        || Vec::from_iter(rig.firebase.messages().into_iter().filter(|it| it["data"]["type"] != "turn"));
    let results = eventually("a result is pushed", || Some(about_results()).filter(|all| !all.is_empty()));
    let [message] = &results[..] else { panic!("only one player was kept waiting: {results:?}") };
    assert!(covers(message, &json!({"token": "bela", "data": {"type": "won", "game_id": resigned.id}})), "{message}");
}

#[test]
fn of_many_quick_turns_only_the_one_that_stands_is_pushed_and_a_crash_does_not_lose_it() {
    let rig = Rig::start();
    let [anna, bela] = ["anna", "bela"].map(|token| rig.phone(token));
    let _unread = [&anna, &bela].map(|player| player.updates(""));
    let created = anna.post("/v1/games", json!({"game": "chinchon", "first_dealer": 1, "turn_seconds": 45})).ok();
    let game =
        Game::of(&bela.post("/v1/games/join", json!({"invite_code": created["invite_code"]})).ok(), &[&anna, &bela]);
    game.dawdle(22);
    rig.server.restart();
    rig.await_result("delivered", 1);
    let [message] = &rig.messages(1)[..] else { panic!("one turn stands") };
    assert!(covers(message, &json!({"token": "bela", "data": {"type": "turn", "game_id": created["id"]}})));
    // With a row for each turn there would be eleven.
    assert!(rig.server.metric("talon_pushes_total{result=\"skipped\"}") < 8.0);
}

#[test]
fn a_withdrawn_challenge_is_silently_replaced_and_a_device_gets_only_the_kinds_that_it_chose() {
    let rig = Rig::start();
    let bela = rig.phone("phone");
    let register = |kinds: Value| bela.send("PUT", DEVICES, json!({"token": "tablet", "kinds": kinds}).to_string());
    assert!(register(json!(["turns!"])).problem(422, "unknown_kind").contains("challenge"));
    register(json!(["Result", " turn"])).ok();
    assert_eq!(
        bela.get(DEVICES).ok()["devices"][0],
        json!({"token": "tablet", "kinds": ["turn", "result"], "quiet_channel": null})
    );
    let withdrawn = |earlier: usize| {
        let game = rig.challenge(&bela);
        rig.messages(earlier + 1);
        game.players[0].post(&format!("/v1/challenges/{}/withdraw", game.id), json!({})).ok();
        let message = rig.messages(earlier + 2).remove(earlier + 1);
        let over = json!({"token": "phone", "data": {"type": "challenge_over"}, "apns": {"headers": {"apns-collapse-id": game.id}}});
        assert!(covers(&message, &over) && message["apns"]["payload"]["aps"]["sound"].is_null(), "{message}");
        (message, game.id)
    };
    // Android would ring for any notification, on its default channel.
    let (message, _) = withdrawn(0);
    assert!(message["notification"].is_null() && message["android"]["notification"].is_null(), "{message}");
    bela.send("PUT", DEVICES, json!({"token": "phone", "quiet_channel": "hush"}).to_string()).ok();
    let (message, id) = withdrawn(2);
    assert_eq!(message["android"]["notification"], json!({"tag": id, "channelId": "hush"}));
}

#[test]
fn each_device_is_tried_alone_and_again_only_if_fcm_says_so_and_no_sooner() {
    let rig = Rig::start();
    let bela = rig.phone("healthy");
    for token in ["misconfigured", "busy"] {
        bela.send("PUT", DEVICES, json!({"token": token}).to_string()).ok();
    }
    let date = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(13));
    let fcm = &rig.firebase.fcm;
    fcm.reply(Reply { when: "misconfigured", ..fcm_error(401, "THIRD_PARTY_AUTH_ERROR", None) });
    fcm.reply(Reply {
        when: "busy",
        header: Some(format!("Retry-After: {date}")),
        ..fcm_error(429, "QUOTA_EXCEEDED", None)
    });
    rig.challenge(&bela);
    rig.messages(3);
    fcm.answer_with(200, "{}");
    rig.await_result("delivered", 2);
    let tries = ["healthy", "misconfigured", "busy"]
        .map(|token| fcm.received().iter().filter(|it| it.body.contains(token)).count());
    assert_eq!(tries, [1, 1, 2]);
    assert!(fcm.received()[3].at >= httpdate::parse_http_date(&date).unwrap());
    assert!(rig.server.log().contains("THIRD_PARTY_AUTH_ERROR"));
}

#[test]
fn a_device_is_dropped_only_when_fcm_blames_its_token_and_each_refusal_is_logged() {
    let rig = Rig::start();
    let refusals = [
        (404, "UNREGISTERED", None, 0),
        (400, "INVALID_ARGUMENT", Some("message.token"), 0),
        (400, "INVALID_ARGUMENT", Some("message.data"), 1),
        (400, "INVALID_ARGUMENT", None, 1),
        (403, "SENDER_ID_MISMATCH", None, 1),
    ];
    for ((status, code, field, devices_left), count) in refusals.into_iter().zip(1..) {
        rig.firebase.fcm.reply(fcm_error(status, code, field));
        let player = rig.phone("a-secret-token");
        rig.challenge(&player);
        rig.await_result("dropped", count);
        assert_eq!(items(&player.get(DEVICES).ok()["devices"]).len(), devices_left, "{code} {field:?}");
        eventually("it is logged", || rig.server.log().contains(code).then_some(()));
    }
    assert!(!rig.server.log().contains("a-secret-token"));
}

#[test]
fn a_refused_access_token_is_renewed() {
    let rig = Rig::start();
    rig.firebase.fcm.answer_with(401, r#"{"error": {"code": 401, "status": "UNAUTHENTICATED"}}"#);
    rig.challenge(&rig.phone("phone"));
    rig.await_result("retried", 1);
    rig.firebase.fcm.answer_with(200, "{}");
    rig.await_result("delivered", 1);
    assert!(rig.firebase.google.received().len() > 1);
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
