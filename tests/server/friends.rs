//! Friends.

use crate::support::*;

const FRIENDS: &str = "/v1/players/me/friends";

fn path(other: &Client) -> String {
    format!("{FRIENDS}/{}", text(other.id()))
}

fn statuses(player: &Client) -> Vec<Value> {
    items(&player.get(FRIENDS).ok()["friends"]).iter().map(|friend| friend["status"].clone()).collect()
}

#[test]
fn friends_are_asked_by_code_accept_and_see_who_is_online_and_playing() {
    let full = FullServer::start();
    let (anna, bela) = (full.phone("anna"), full.phone("bela"));
    let typed = text(&bela.get("/v1/players/me").ok()["friend_code"]).to_lowercase().replace('-', "%20");
    assert!(covers(&anna.put(&format!("{FRIENDS}/{typed}")).ok(), &json!({"player_id": bela.id(), "status": "asked"})));
    let push = full.push("bela", "friend_request");
    assert_eq!((&push["notification"]["title"], &push["data"]["player_id"]), (&json!("anna"), anna.id()));
    assert_eq!(full.webhook("friend.requested"), json!({"player_id": anna.id(), "friend_id": bela.id()}));
    let mut stream = bela.stream("/v1/players/me/stream?cursor=0");
    assert_eq!(stream.until("friend"), json!({"type": "friend", "player_id": anna.id(), "status": "asking"}));

    let shown = || anna.get(FRIENDS).ok()["friends"][0].take();
    assert_eq!(shown()["online"], false, "that is only for friends to see");
    assert_eq!([bela.put(&path(&anna)).ok()["status"].take(), stream.until("friend")["status"].take()], ["friend"; 2]);
    full.push("anna", "friend_accepted");
    assert!(covers(&shown(), &json!({"name": "bela", "status": "friend", "online": true, "playing": false})));
    bela.post("/v1/games", json!({"game": "snapszer", "bots": ["novice"]})).ok();
    assert_eq!(shown()["playing"], true);
    anna.delete(&path(&bela)).ok();
    assert_eq!((stream.until("friend")["status"].take(), statuses(&bela)), (Value::Null, vec![]));
    full.webhook("friend.removed");

    anna.put(&path(&anna)).problem(422, "not_another_player");
    for nobody in ["AAAA-AAAA", "00e6b1c43f2a9d10", "bela"] {
        anna.put(&format!("{FRIENDS}/{nobody}")).problem(404, "not_found");
    }
}

#[test]
fn two_who_ask_at_once_are_friends_and_a_block_parts_them_in_silence() {
    let server = Server::start();
    let players = [server.player("Anna"), server.player("Béla")];
    at_once(2, |one| players[one].put(&path(&players[1 - one])).ok());
    let [anna, bela] = &players;
    assert_eq!([statuses(anna), statuses(bela)], [["friend"]; 2]);
    anna.put(&format!("/v1/players/me/blocks/{}", text(bela.id()))).ok();
    assert_eq!([statuses(anna).len(), statuses(bela).len()], [0; 2]);
    assert_eq!((bela.put(&path(anna)).ok()["status"].take(), statuses(anna)), (json!("asked"), vec![]));
}

#[test]
fn requests_are_bounded() {
    let server = Server::start();
    let [anna, bela, cili] = ["Anna", "Béla", "Cili"].map(|name| server.player(name));
    for _ in 0..3 {
        anna.put(&path(&bela)).ok();
        bela.delete(&path(&anna)).ok();
    }
    anna.put(&path(&bela)).problem(429, "rate_limited");
    for _ in 0..100 {
        let stranger = server.player("Guest");
        bela.put(&path(&stranger)).ok();
        server.player("Fan").put(&path(&cili)).ok();
    }
    bela.put(&path(&anna)).problem(429, "rate_limited");
    anna.put(&path(&cili)).problem(409, "too_many_friends");
    let (id, numbers) = (
        i64::from_str_radix(text(anna.id()), 16).unwrap(),
        "WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 501)",
    );
    server.database.execute(&format!("{numbers} INSERT INTO friends SELECT {id}, n, 'friend', 0 FROM numbers"));
    cili.put(&path(&anna)).ok();
    assert!(anna.put(&path(&cili)).problem(409, "too_many_friends").contains("500"));
}
