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
    assert!(covers(&opponents, &json!([{"player": anna.as_shown()}])), "{opponents}");
}

#[test]
fn a_rematch_of_a_declined_offer_asks_the_same_player_again() {
    let server = Server::start();
    let (anna, bela) = (server.player("Anna"), server.player("Béla"));
    let declined = challenge(&anna, &[&bela], 60).ok();
    answer(&bela, &declined, "decline").ok();
    let again = Game::of(&declined, &[&anna]).post(0, "/rematch", json!({})).ok();
    answer(&bela, &again, "accept").ok();
    assert_eq!(Game::of(&again, &[&anna]).view(0)["status"], "active");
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

#[test]
fn a_sender_who_is_ignored_or_declined_must_stop_until_the_two_have_played() {
    let server = Server::start();
    let [anna, bela, cili] = ["Anna", "Béla", "Cili"].map(|name| server.player(name));
    (0..5).for_each(|_| drop(answer(&cili, &challenge(&cili, &[&bela], 600).ok(), "withdraw").ok()));
    (0..3).for_each(|_| drop(answer(&bela, &challenge(&anna, &[&bela], 600).ok(), "decline").ok()));
    [&anna, &cili].iter().for_each(|sender| drop(challenge(sender, &[&bela], 600).problem(429, "rate_limited")));
    challenge(&anna, &[&cili], 600).ok();
    answer(&anna, &challenge(&bela, &[&anna], 600).ok(), "accept").ok();
    challenge(&anna, &[&bela], 600).ok();
}

#[test]
fn a_full_inbox_refuses_openly_and_a_block_makes_room() {
    let server = Server::start();
    let (bela, friend) = (server.player("Béla"), server.player("Anna"));
    let pests: Vec<_> = (0..10).map(|_| server.player("Eve")).collect();
    pests.iter().cycle().take(50).for_each(|pest| drop(challenge(pest, &[&bela], 600).ok()));
    challenge(&friend, &[&bela], 600).problem(409, "too_many_challenges");
    bela.send("PUT", &format!("/v1/players/me/blocks/{}", text(pests[0].id())), "").ok();
    let made = challenge(&friend, &[&bela], 600).ok();
    assert!(bela.get("/v1/players/me/updates").text.contains(text(&made["id"])));
    assert_eq!(answer(&bela, &made, "accept").ok()["status"], "active");
}

#[test]
fn two_who_challenge_each_other_to_the_same_game_get_one() {
    let server = Server::start();
    let twin = server.twin();
    for _ in 0..10 {
        let pair = [server.player("Anna"), twin.player("Béla")];
        let other_game = pair[0].post("/v1/challenges", json!({"game": "snapszer", "to": [pair[1].id()]})).ok();
        let made = at_once(2, |own| challenge(&pair[own], &[&pair[1 - own]], 600).ok());
        assert!(made[0]["id"] == made[1]["id"] && made.iter().any(|it| it["status"] == "accepted"), "{made:?}");
        assert_eq!(pair[1].get("/v1/challenges").ok()["challenges"], json!([other_game]));
    }
}

#[test]
fn a_timed_rematch_is_withdrawn_when_its_sender_begins_another_timed_game() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "snapszer", "turn_seconds": 60}));
    game.resign(0);
    let rematch = game.post(0, "/rematch", json!({})).ok();
    game.players[0].post("/v1/games", json!({"game": "snapszer", "bots": ["novice"], "turn_seconds": 60})).ok();
    answer(&game.players[1], &rematch, "accept").problem(409, "game_not_active");
}

#[test]
fn a_rematch_passes_the_first_deal_on_whoever_offers_it() {
    let server = Server::start();
    let mut game = Game::start(&server, json!({"game": "chinchon", "seats": 3, "first_dealer": 0}));
    let players = game.players.clone();
    for (round, sender) in [0, 2, 2, 1].into_iter().enumerate() {
        game.resign(0);
        game.resign(1);
        let views = [0, 2, 1].map(|step| game.post((sender + step) % 3, "/rematch", json!({})).ok());
        game = Game::of(&views[2], &players.iter().collect::<Vec<_>>());
        let view = game.view(0);
        let dealer = &view["seats"][view["state"]["dealer"].as_u64().unwrap() as usize];
        assert_eq!(&dealer["player_id"], players[(round + 1) % 3].id());
    }
}
