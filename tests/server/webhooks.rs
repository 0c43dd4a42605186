//! The outbox.

use std::collections::HashSet;
use std::io::{ErrorKind, Read, Write};
use std::net::TcpListener;

use aws_lc_rs::hmac;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::support::*;

const KEY: &[u8] = b"the key that signs the test's webhooks";

fn posting_to(url: &str) -> Server {
    Server::with(&[
        "--admin-token",
        ADMIN_TOKEN,
        "--webhook-url",
        url,
        "--webhook-secret",
        &format!("whsec_{}", STANDARD.encode(KEY)),
    ])
}

fn start() -> (Server, Receiver) {
    let receiver = Receiver::start();
    (posting_to(&receiver.url), receiver)
}

fn verified(request: &Received) -> Value {
    let signed = format!("{}.{}.{}", request.headers["webhook-id"], request.headers["webhook-timestamp"], request.body);
    let signature = STANDARD.decode(request.headers["webhook-signature"].strip_prefix("v1,").unwrap()).unwrap();
    hmac::verify(&hmac::Key::new(hmac::HMAC_SHA256, KEY), signed.as_bytes(), &signature).unwrap();
    serde_json::from_str(&request.body).unwrap()
}

#[test]
fn each_start_turn_and_end_is_sent_once_signed_and_without_cards() {
    let (server, receiver) = start();
    let twin = server.twin();
    let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 1}));
    let _stream = game.players[1].updates("");
    eventually("both instances know", || {
        game.at(&twin).get(0, "/presence").ok()["connected_player_ids"].get(0).map(drop)
    });
    game.dawdle(4);
    game.resign(0);
    eventually("all arrive", || (receiver.received().len() >= 5).then_some(()));
    game.get(0, "?wait=1").ok();
    let mut messages: Vec<_> = receiver.received().iter().map(verified).collect();
    messages.sort_by_key(|message| (message["data"]["version"].as_i64(), message["type"].to_string()));
    let gist: Vec<_> =
        messages.iter().map(|it| json!([it["type"], it["data"]["version"], it["data"]["player_id"]])).collect();
    let (anna, bela) = (game.players[0].id(), game.players[1].id());
    let expected = json!([
        ["game.started", 2, anna],
        ["game.turn", 2, anna],
        ["game.turn", 4, bela],
        ["game.turn", 6, anna],
        ["game.ended", 7, null]
    ]);
    assert_eq!(gist, items(&expected));
    let nothing = json!({"closes": 0, "clean_closes": 0, "chinchons": 0});
    let end = json!({"game_id": game.id, "game": "chinchon", "version": 7, "status": "finished", "player_ids": [anna, bela],
        "turn": null, "player_id": null, "deadline": null, "winner": 1, "winners": [1], "places": [2, 1],
        "scores": [0, 0], "tallies": [nothing, nothing], "series": null, "tournament_id": null, "labels": null, "connected": false,
        "connected_player_ids": [bela]});
    assert_eq!([2, 3].map(|place| &messages[place]["data"]["connected"]), [true, false]);
    assert_eq!(messages[4]["data"], end);
    let documented = &server.anyone().get("/openapi.json").ok()["components"]["schemas"]["WebhookData"]["properties"];
    assert!(documented.as_object().unwrap().keys().eq(end.as_object().unwrap().keys()));
    assert!(messages.iter().all(|it| it["data"].as_object().unwrap().keys().eq(end.as_object().unwrap().keys())));
}

#[test]
fn a_failed_message_is_tried_again_under_its_id_by_whichever_instance_lives() {
    let (server, receiver) = start();
    receiver.answer_with(500, "");
    Game::snapszer(&server);
    let ids = |status| {
        receiver
            .received()
            .iter()
            .filter(|it| it.answered == status)
            .map(|it| it.headers["webhook-id"].clone())
            .collect::<HashSet<_>>()
    };
    eventually("both have failed", || (ids(500).len() == 2).then_some(()));
    server.kill();
    receiver.answer_with(200, "");
    let _heir = server.twin();
    eventually("both are delivered", || (ids(200) == ids(500)).then_some(()));
    receiver.received().iter().for_each(|request| drop(verified(request)));
}

#[test]
fn a_message_that_is_answered_with_410_is_dropped() {
    let (server, receiver) = start();
    receiver.answer_with(410, "");
    Game::snapszer(&server);
    eventually("both are dropped", || (server.metric("talon_webhooks_total{result=\"dropped\"}") == 2.0).then_some(()));
    assert!(receiver.received().iter().all(|it| it.headers["user-agent"].starts_with("talon/")));
}

#[test]
fn an_unanswered_message_holds_only_its_own_place() {
    let receiver = TcpListener::bind("127.0.0.1:0").unwrap();
    receiver.set_nonblocking(true).unwrap();
    let url = format!("http://{}/", receiver.local_addr().unwrap());
    let args = ["--webhook-url", &url, "--webhook-secret", &format!("whsec_{}", STANDARD.encode(KEY))];
    // So few files leave room for 25 messages at once.
    let server = Server::after("ulimit -n 200", &Database::fresh(), &args);
    let next_message = || eventually("a message comes", || receiver.accept().ok()).0;
    let mut unanswered = Vec::new();
    for _ in 0..16 {
        Game::snapszer(&server);
        unanswered.push(next_message());
        next_message().write_all(b"HTTP/1.1 410 Gone\r\nContent-Length: 0\r\n\r\n").unwrap();
    }
    unanswered[0].set_nonblocking(true).unwrap();
    assert_eq!(unanswered[0].read_to_end(&mut Vec::new()).map_err(|error| error.kind()), Err(ErrorKind::WouldBlock));
}

#[test]
fn a_message_that_has_used_up_its_tries_is_kept_until_the_operator_sends_it_again() {
    let (server, receiver) = start();
    let operator = server.anyone().bearing(ADMIN_TOKEN);
    receiver.answer_with(500, "");
    Game::snapszer(&server).resign(0);
    let failed = eventually("all three have failed", || {
        server
            .database
            .try_execute("UPDATE jobs SET attempts = 10, due_at = 0 WHERE kind = 'webhook' AND lease = 0")
            .ok();
        Some(operator.get("/v1/admin/failed-webhooks").ok()["webhooks"].take()).filter(|all| items(all).len() == 3)
    });
    assert!(text(&failed[0]["cause"]).starts_with("500") && text(&failed[0]["body"]).contains("game.ended"));
    eventually("they are counted", || (server.metric("talon_failed_webhooks") == 3.0).then_some(()));

    receiver.answer_with(200, "");
    let resend = |body| operator.post("/v1/admin/failed-webhooks/resend", body).ok()["count"].take();
    assert_eq!([json!({"id": failed[0]["id"]}), json!({}), json!({})].map(resend), [1, 2, 0]);
    for id in items(&failed).iter().map(|webhook| format!("msg_{}", text(&webhook["id"]))) {
        eventually("it arrives", || {
            receiver.received().into_iter().find(|it| it.answered == 200 && it.headers["webhook-id"] == id)
        });
    }
}

#[test]
fn past_the_limit_the_oldest_turns_make_room_and_every_other_message_stays() {
    let server = Server::start();
    server.database.execute(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 50130)
         INSERT INTO jobs (kind, subject_id, player_id, due_at, payload)
         SELECT 'webhook', n, CASE WHEN n <= 10 THEN 0 ELSE 7 END, n,
             CASE WHEN n = 1 THEN 'first end' WHEN n = 130 THEN 'stale turn' WHEN n = 131 THEN 'later turn' ELSE '' END FROM numbers",
    );
    eventually("it is cut back", || (server.metric("talon_queue_depth{queue=\"webhooks\"}") == 50_010.0).then_some(()));
    assert_eq!(["first end", "stale turn", "later turn"].map(|it| server.database.holds(it)), [true, false, true]);
}
