//! Coming back to a player's news: it always ends, and tells each notice once.

use std::time::{Duration, Instant};

use crate::support::*;

const ALL: &str = "events=true&views=all";

/// The updates of one long poll, which moves the cursor on.
fn poll(player: &Client, cursor: &mut String, query: &str) -> Vec<Value> {
    let page = player.get(&format!("/v1/players/me/updates?cursor={cursor}&{query}")).ok();
    *cursor = text(&page["cursor"]).to_owned();
    items(&page["updates"]).to_vec()
}

fn count_changes(updates: &[Value], change: &str) -> usize {
    updates.iter().filter(|update| update["change"] == change).count()
}

fn against_a_bot(player: &Client) -> Game {
    Game::of(
        &player.post("/v1/games", json!({"game": "chinchon", "bots": ["novice"], "first_dealer": 1})).ok(),
        &[player],
    )
}

#[test]
fn a_long_absence_is_caught_up_in_a_few_pages_however_many_moves_were_missed() {
    let server = Server::start();
    let anna = server.player("Anna");
    let mut cursor = anna.updates("").0;
    for number in 0..130 {
        let game = against_a_bot(&anna);
        game.play(if number < 3 { 30 } else { 0 });
        game.post(0, "/resign", json!({}));
    }
    let pages = [(); 2].map(|()| poll(&anna, &mut cursor, ALL));
    assert_eq!(pages.each_ref().map(|page| of_type(page, "ready").len()), [0, 1]);
    assert_eq!(["started", "ended"].map(|change| count_changes(&pages.concat(), change)), [130, 130]);
}

#[test]
fn a_poll_that_has_caught_up_waits_however_many_games_have_just_started() {
    let server = Server::start();
    let (anna, mut cursor) = (server.player("Anna"), String::new());
    let games = [(); 17].map(|()| against_a_bot(&anna));
    poll(&anna, &mut cursor, ALL);
    let (started, before) = (Instant::now(), cursor.clone());
    poll(&anna, &mut cursor, "wait=1");
    assert!(started.elapsed() >= Duration::from_secs(1) && cursor == before);

    let updates = std::thread::scope(|scope| {
        let waiting = scope.spawn(|| poll(&anna, &mut cursor, &format!("wait=60&{ALL}")));
        server.await_watchers(1);
        widen_the_race();
        games[3].dawdle(1);
        waiting.join().unwrap()
    });
    let told: Vec<_> = updates
        .iter()
        .filter(|update| update["game_id"] == games[3].id)
        .map(|update| &update["view"]["version"])
        .collect();
    assert_eq!(told, [2]);
}

#[test]
fn emotes_and_leaving_are_told_once_to_a_poller() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "seats": 5}));
    let (anna, mut cursor) = (&game.players[0], String::new());
    let table = Game::create(&server, json!({"game": "chinchon", "seats": 3}));
    anna.post("/v1/games/join", json!({"invite_code": table.view(0)["invite_code"]})).ok();
    poll(anna, &mut cursor, "");
    (0..20).for_each(|number| drop(game.post(1 + number % 4, "/emotes", json!({"emote": "oops"})).ok()));
    anna.post(&table.path("/resign"), json!({})).ok();
    let updates = [(); 3].map(|()| poll(anna, &mut cursor, "")).concat();
    assert_eq!((of_type(&updates, "emote").len(), of_type(&updates, "left").len()), (20, 1));
}

#[test]
fn a_cold_start_after_a_restart_gives_each_open_games_view_and_repeats_nothing() {
    let server = Server::start();
    let anna = server.player("Anna");
    let (_, mut stream) = anna.updates("");
    (0..200).for_each(|_| drop(against_a_bot(&anna)));
    let (cursor, _) = stream.by_ref().filter(|(_, update)| update["change"] == "started").nth(199).unwrap();
    server.restart();
    let resumed = anna.with("last-event-id", &cursor).stream(&format!("/v1/players/me/stream?{ALL}"));
    let opening: Vec<_> = resumed.map(|(_, update)| update).take_while(|update| update["type"] != "ready").collect();
    let games = of_type(&opening, "game");
    assert_eq!((games.len(), count_changes(&opening, "started")), (200, 0));
    assert!(games.iter().all(|it| it["events"] == json!([]) && it["view"]["legal_moves"][0].is_object()));
}

#[test]
fn a_cursor_whose_notices_are_not_kept_starts_afresh() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    game.players[0]
        .get("/v1/players/me/updates?cursor=19b7c3a41f0.0-e9a63d9ad4f3fc.1")
        .problem(400, "malformed_request");
    for cursor in ["999", "999-0-e9a63d9ad4f3fc.1"] {
        let updates = poll(&game.players[0], &mut cursor.to_owned(), "");
        assert!(covers(&updates.into(), &json!([{"game_id": game.id}, {"type": "ready", "fresh": true}])));
    }
}

#[test]
fn a_block_ends_the_stream_of_whoever_is_watching_on_any_instance() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "snapszer", "watchable": true}));
    for instance in [&server, &server.twin()] {
        let watcher = instance.player("Watcher");
        let stream = watcher.stream(&game.path("/watch/stream?after=2"));
        game.players[1].send("PUT", &format!("/v1/players/me/blocks/{}", text(watcher.id())), "").ok();
        assert_eq!(stream.count(), 1);
    }
}
