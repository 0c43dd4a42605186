//! Quick match, between two instances. `src/server/tests/matchmaking.rs` has what takes minutes to happen.

use crate::support::*;

fn ask(player: &Client, seconds: u32) -> Value {
    player.post("/v1/games/quick-match", json!({"game": "snapszer", "turn_seconds": seconds})).ok()
}

fn count(player: &Client, status: &str) -> usize {
    items(&player.get(&format!("/v1/games?status={status}")).ok()["games"]).len()
}

#[test]
fn of_several_waits_with_short_clocks_only_one_is_ever_filled() {
    let server = Server::start();
    let instances = [&server, &server.twin()];
    for round in 0..5 {
        let (anna, clocks) = (server.player("Anna"), [100, 200, 300, 86_400].map(|seconds| seconds + round));
        clocks.iter().for_each(|seconds| drop(ask(&anna, *seconds)));
        let others = [0, 1, 0].map(|instance| instances[instance].player("Béla"));
        at_once(3, |number| ask(&others[number], clocks[number]));
        assert_eq!(["active", "waiting", "aborted"].map(|status| count(&anna, status)), [1, 1, 2]);
    }
}

#[test]
fn in_a_busy_pool_the_nearest_is_chosen_and_those_left_over_are_brought_together() {
    let server = Server::start();
    let twin = server.twin();
    let [weak, strong, stronger, middling] = [1000, 1400, 1420, 1200].map(|rating| server.rated_player(rating));
    (0..8).for_each(|_| drop(ask(&server.player("Passer-by"), 60)));
    let [first, second, third] = [&weak, &strong, &stronger].map(|player| ask(player, 60));
    assert!(first["id"] != second["id"] && third["id"] == second["id"] && third["status"] == "active");

    // Each goes on using the id and the version that they were given, as a released app does.
    let fourth = ask(&middling, 60);
    let tables = [(&first, &weak), (&fourth, &middling)].map(|(view, player)| Game::of(view, &[&player.at(&twin)]));
    let polled = tables[1].get(0, "?after=1&wait=60").ok();
    assert_eq!((&polled["id"], &polled["status"], &polled["rated"]), (&first["id"], &json!("active"), &json!(true)));
    let mut stream = tables[1].players[0].stream(&tables[1].path("/stream?after=1"));
    assert!(stream.any(|(_, event)| event["type"] == "game_started"));
    let mover = &tables[polled["turn"].as_u64().unwrap() as usize];
    mover.post(0, "/moves", mover.view(0)["legal_moves"][0].clone()).ok();
    assert_eq!(items(&middling.get("/v1/games").ok()["games"]).len(), 1);
}

#[test]
fn two_callers_alone_are_paired_at_once_however_far_apart() {
    let server = Server::start();
    assert_eq!([600, 2400].map(|rating| ask(&server.rated_player(rating), 60))[1]["status"], "active");
}

#[test]
fn a_caller_who_is_there_on_another_instance_comes_before_one_who_is_not() {
    let server = Server::start();
    let twin = server.twin();
    let (absent, present) = (server.rated_player(1500), twin.rated_player(1900));
    absent.send("PUT", &format!("/v1/players/me/blocks/{}", text(present.id())), "").ok();
    let tables = [&absent, &present].map(|player| Game::of(&ask(player, 60), &[player]));
    let _stream = present.stream(&tables[1].path("/stream"));
    // Past the time for which a call itself shows that its caller is there.
    tables[1].get(0, "?wait=11").ok();
    assert_eq!(ask(&server.rated_player(1500), 60)["id"], tables[1].id);
}

#[test]
fn bots_of_the_callers_strength_fill_the_table_when_asked() {
    let server = Server::start();
    let wish = |seconds| json!({"game": "snapszer", "bot_after_seconds": seconds});
    let weak = server.rated_player(800);
    weak.post("/v1/games/quick-match", wish(601)).problem(422, "invalid_options");
    let game = Game::of(&weak.post("/v1/games/quick-match", wish(1)).ok(), &[&weak]);
    let filled = game.get(0, "?after=1&wait=60").ok();
    assert!(covers(&filled, &json!({"status": "active", "rated": false, "seats": [{}, {"bot": "novice"}]})));
    assert_eq!(server.player("Anna").post("/v1/games/quick-match", wish(0)).ok()["seats"][1]["bot"], "regular");
}
