//! Challenges and rematches, between two instances.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::support::*;

fn challenge(from: &Client, to: &[&Client], expires_in: u32) -> Answer {
    let to: Vec<_> = to.iter().map(|player| player.id()).collect();
    from.post("/v1/challenges", json!({"game": "chinchon", "to": to, "expires_in": expires_in}))
}

fn answer(player: &Client, challenge: &Value, how: &str) -> Answer {
    player.post(&format!("/v1/challenges/{}/{how}", text(&challenge["id"])), json!({}))
}

#[test]
fn each_outcome_reaches_both_sides_by_stream_and_by_webhook_and_after_a_drop() {
    let (receiver, secret) = (Receiver::start(), format!("whsec_{}", STANDARD.encode([7; 32])));
    let server = Server::with(&["--webhook-url", &receiver.url, "--webhook-secret", &secret]);
    let twin = server.twin();
    let (anna, bela) = (server.player("Anna"), twin.player("Béla"));
    let mut streams = [&anna, &bela].map(|player| player.updates(""));
    for (outcome, by, how) in [
        ("accepted", &bela, "accept"),
        ("declined", &bela, "decline"),
        ("withdrawn", &anna, "withdraw"),
        ("expired", &anna, ""),
    ] {
        let made = challenge(&anna, &[&bela], if how.is_empty() { 1 } else { 600 }).ok();
        if !how.is_empty() {
            assert!(streams.iter_mut().all(|(_, stream)| stream.until("challenge")["challenge"] == made));
            assert_eq!(bela.get("/v1/challenges").ok()["challenges"], json!([made]));
            assert_eq!(answer(by, &made, how).ok(), answer(by, &made, how).ok());
        }
        for (_, stream) in &mut streams {
            while stream.until("challenge")["challenge"]["status"] != outcome {}
        }
        let has_come = |kind: &str| {
            receiver
                .received()
                .iter()
                .any(|it| it.body.contains(&format!("challenge.{kind}")) && it.body.contains(text(&made["id"])))
        };
        eventually("the webhooks come", || (has_come("created") && has_come(outcome)).then_some(()));
    }
    let missed = bela.get(&format!("/v1/players/me/updates?cursor={}", streams[1].0)).ok()["updates"].clone();
    let outcomes: Vec<_> = of_type(items(&missed), "challenge").iter().map(|it| &it["challenge"]["status"]).collect();
    assert_eq!(outcomes, ["accepted", "declined", "withdrawn", "expired"]);
    assert_eq!(anna.get("/v1/challenges").ok()["challenges"], json!([]));
}

#[test]
fn only_those_named_can_answer_and_play_starts_when_all_have_accepted() {
    let server = Server::start();
    let [anna, bela, cili, stranger] = ["Anna", "Béla", "Cili", "Dénes"].map(|name| server.player(name));
    challenge(&anna, &[&anna], 600).problem(422, "not_another_player");
    [&[][..], &[&bela, &bela]].iter().for_each(|to| drop(challenge(&anna, to, 600).problem(422, "invalid_options")));
    anna.post("/v1/challenges", json!({"game": "snapszer", "to": ["0000000000000001"]})).problem(404, "not_found");
    let keyed = anna.with("idempotency-key", "once");
    let made = challenge(&keyed, &[&bela, &cili], 600).ok();
    for how in ["accept", "decline", "withdraw"] {
        answer(&stranger, &made, how).problem(404, "not_found");
    }
    answer(&anna, &made, "accept").problem(409, "own_challenge");
    answer(&bela, &made, "withdraw").problem(409, "not_the_creator");
    assert_eq!(
        [&cili, &bela].map(|player| answer(player, &made, "accept").ok()["status"].clone()),
        ["waiting", "active"]
    );
    answer(&bela, &made, "decline").problem(409, "game_full");
    assert_eq!(challenge(&keyed, &[&bela, &cili], 600).ok(), made);
}

#[test]
fn a_rematch_is_a_challenge_and_its_players_are_recent_opponents() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (anna, bela) = (&game.players[0], &game.players[1]);
    game.resign(0);
    let (_, mut stream) = bela.updates("");
    for how in ["decline", "accept"] {
        let rematch = game.post(0, "/rematch", json!({})).ok();
        let offered = json!({"id": rematch["id"], "status": "pending", "from": anna.id(), "rematch_of": game.id});
        while !covers(&stream.until("challenge")["challenge"], &offered) {}
        answer(bela, &rematch, how).ok();
    }
    let opponents = bela.get("/v1/players/me/opponents").ok()["opponents"].clone();
    assert!(covers(&opponents, &json!([{"player": anna.credentials["player"]}])), "{opponents}");
}

#[test]
fn a_block_hides_a_challenge_and_its_sender_is_not_told() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let (anna, bela) = (&game.players[0], &game.players[1]);
    let earlier = challenge(anna, &[bela], 600).ok();
    bela.send("PUT", &format!("/v1/players/me/blocks/{}", text(anna.id())), "").ok();
    let (cursor, _) = bela.updates("");
    let later = challenge(anna, &[bela], 600).ok();
    assert!(covers(&later, &json!({"status": "pending", "to": [bela.id()]})));
    assert!(!bela.get(&format!("/v1/players/me/updates?cursor={cursor}")).text.contains(text(&later["id"])));
    assert!(!bela.get("/v1/players/me/updates").text.contains(text(&earlier["id"])));
    [earlier, later].iter().for_each(|made| drop(answer(bela, made, "accept").problem(404, "not_found")));
    assert_eq!(bela.get("/v1/challenges").ok()["challenges"], json!([]));
    assert_eq!([anna, bela].map(|it| items(&it.get("/v1/players/me/opponents").ok()["opponents"]).len()), [1, 0]);
}
