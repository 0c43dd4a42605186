//! Events by page, long poll and stream.

use std::collections::HashSet;
use std::thread;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::*;

#[test]
fn a_client_that_keeps_dropping_its_stream_sees_what_a_steady_one_does() {
    let server = Server::start();
    for (seed, request) in [(1, json!({"game": "snapszer"})), (2, quick_chinchon())] {
        let game = Game::start(&server, request);
        let (steady, flaky, polled) = thread::scope(|scope| {
            let stream = game.players[1].stream(&game.path("/stream"));
            let steady = scope.spawn(|| stream.collect::<Vec<_>>());
            let flaky = scope.spawn(|| {
                let (mut dice, mut seen) = (dice(seed), Vec::<(String, Value)>::new());
                while seen.last().is_none_or(|(_, event)| event["type"] != "game_finished") {
                    let client = game.players[1].with("last-event-id", seen.last().map_or("", |(id, _)| id));
                    seen.extend(client.stream(&game.path("/stream")).take(dice.random_range(0..6)));
                }
                seen
            });
            let polled = scope.spawn(|| {
                let (mut seen, mut after) = (Vec::new(), json!(0));
                while of_type(&seen, "game_finished").is_empty() {
                    let page = game.get(1, &format!("/events?after={after}&wait=30")).ok();
                    seen.extend_from_slice(items(&page["events"]));
                    after = page["next_after"].clone();
                }
                seen
            });
            game.play_out();
            (steady.join().unwrap(), flaky.join().unwrap(), polled.join().unwrap())
        });
        assert_eq!(steady, flaky);
        assert!(steady.iter().map(|(_, event)| event).eq(&polled));
        assert_eq!(polled, game.events(1));
        assert!(
            polled
                .windows(2)
                .all(|pair| pair[1]["index"] != 0 || pair[1]["version"] == pair[0]["version"].as_i64().unwrap() + 1)
        );
        let at_the_end = game.players[1].with("last-event-id", &steady.last().unwrap().0);
        assert_eq!(at_the_end.get(&game.path("/stream")).status, 204);
    }
}

fn cards_in(value: &Value) -> HashSet<String> {
    let is_card = |word: &&str| *word == "joker" || (word.matches('-').count() == 1 && !word.contains(' '));
    value.to_string().split('"').skip(1).step_by(2).filter(is_card).map(str::to_owned).collect()
}

#[test]
fn no_event_shows_a_seat_a_card_hidden_from_it() {
    let (server, dice) = (Server::start(), &mut dice(3));
    let snapszer = json!({"game": "snapszer", "options": {"match_points": 20}});
    let chinchon = json!({"game": "chinchon", "seats": 3, "options": {"close_max_cards": 7, "close_max_points": 35, "out_at": 60}});
    for game in [snapszer.clone(), snapszer, chinchon.clone(), chinchon].map(|request| Game::start(&server, request)) {
        let views = || (0..game.players.len()).map(|seat| game.view(seat)).collect::<Vec<_>>();
        let in_sight = |view: &Value| {
            cards_in(&json!(["hand", "trump_card", "lead", "discard_top"].map(|field| &view["state"][field])))
        };
        let mut before = views();
        for (seat, view) in before.iter().enumerate() {
            assert_eq!(cards_in(&game.events(seat).into()), in_sight(view));
        }
        while let Some(mover) = before[0]["turn"].as_u64().map(|seat| seat as usize) {
            let action = items(&before[mover]["legal_moves"]).choose(dice).unwrap().clone();
            game.post(mover, "/moves", action.clone()).ok();
            let after = views();
            for seat in 0..game.players.len() {
                let events = game.get(seat, &format!("/events?after={}", before[0]["version"])).ok()["events"].clone();
                let mut may_see: HashSet<_> = [in_sight(&before[seat]), in_sight(&after[seat]), cards_in(&action)]
                    .into_iter()
                    .flatten()
                    .collect();
                if action["type"] == "lay_down" {
                    may_see.extend(in_sight(&before[mover]));
                } else if !of_type(items(&events), "round_ended").is_empty() {
                    may_see.extend(before.iter().flat_map(in_sight));
                }
                assert!(cards_in(&events).is_subset(&may_see), "seat {seat} after {action}: {events}");
            }
            before = after;
        }
    }
}

#[test]
fn a_long_poll_answers_on_a_change_or_after_its_wait() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    assert_eq!(game.get(1, "?after=2&wait=1").ok()["version"], 2);
    assert_eq!(game.get(1, "?after=1&wait=60").ok()["version"], 2);
    thread::scope(|scope| {
        let waiting = scope.spawn(|| game.get(1, "?after=2&wait=60").ok());
        server.await_watchers(1);
        game.pass().ok();
        assert_eq!(waiting.join().unwrap(), game.view(1));
    });
    server.await_watchers(0);
}

#[test]
fn a_stream_can_carry_the_view_and_keeps_itself_alive() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let mut stream = game.players[1].stream(&game.path("/stream?after=2&views=all"));
    assert_eq!(stream.next(), Some(("view".to_owned(), game.view(1))));
    game.pass().ok();
    let (labels, data): (Vec<_>, Vec<_>) = stream.by_ref().take(3).unzip();
    assert_eq!(
        (labels, &data[0]["type"], &data[2]),
        (["3.0", "3.1", "view"].map(String::from).into(), &json!("passed"), &game.view(1))
    );
    assert_eq!(stream.lines.nth(1).unwrap().unwrap(), ": keep-alive");
    game.players[1].with("last-event-id", "yesterday").get(&game.path("/stream")).problem(400, "malformed_request");
}

#[test]
fn a_stream_can_carry_the_view_only_for_the_readers_turns_and_the_end() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 1}));
    let mut stream = game.players[1].stream(&game.path("/stream?views=turn"));
    let mut next_view = || stream.find(|(label, _)| label == "view").unwrap().1;
    game.dawdle(2);
    assert_eq!(next_view(), game.view(1));
    game.resign(0);
    assert_eq!(next_view(), game.view(1));
}

#[test]
fn a_players_own_events_can_wait_for_the_next_message() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    let stream = game.players[0].stream(&game.path("/stream?after=2&views=all&defer_own=true"));
    game.play(2);
    game.resign(0);
    let (views, events): (Vec<_>, Vec<_>) = stream.partition(|(label, _)| label == "view");
    assert!(views.iter().all(|(_, view)| view["version"] != 3));
    assert!(
        events
            .into_iter()
            .map(|(_, event)| event)
            .eq(game.events(0).into_iter().filter(|event| event["version"].as_i64() > Some(2)))
    );
}

/// The bytes that the kernel holds for the server's end of a connection, because the client does not take them.
#[cfg(target_os = "linux")]
fn unsent(client: &std::net::TcpStream) -> u64 {
    let ports = [client.peer_addr(), client.local_addr()].map(|address| format!(":{:04X}", address.unwrap().port()));
    let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let mut sockets = table.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let socket = sockets.find(|fields| fields[1].ends_with(&ports[0]) && fields[2].ends_with(&ports[1])).unwrap();
    u64::from_str_radix(&socket[4][..8], 16).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_reader_that_stops_reading_holds_up_nobody_and_is_queued_nothing() {
    use std::io::Read;
    // The server hangs up on a reader after 75 s, so the moves are few, and go to the faster database.
    const LATE_MOVES: usize = 100;
    let server = Server::on(&Database::sqlite(), &[]);
    let game = Game::start(&server, json!({"game": "chinchon"}));
    let mut socket = game.players[0].send_and_ignore("GET", &game.path("/stream?views=all"), "");
    server.await_watchers(1);
    // The kernel may find more room at any time, so the late moves count only if it has taken nothing during them.
    let (mut held, mut full_at, mut steady_spans) = (0, 0, 0);
    while steady_spans < 2 {
        full_at = game.view(0)["version"].as_u64().unwrap();
        game.dawdle(LATE_MOVES);
        let before = std::mem::replace(&mut held, unsent(&socket));
        steady_spans = if held == before && held > 0 { steady_spans + 1 } else { 0 };
    }
    game.resign(0);
    let mut read = Vec::new();
    while !read.ends_with(b"\r\n0\r\n\r\n") {
        let mut chunk = [0; 65536];
        let length = socket.read(&mut chunk).unwrap();
        read.extend_from_slice(&chunk[..length]);
        assert_ne!(length, 0);
    }
    let read = String::from_utf8(read).unwrap();
    assert_eq!(read.matches("\nid: ").count(), game.events(0).len());
    let late_views = read.split_once(&format!("id: {full_at}.0")).unwrap().1.matches("event: view").count();
    assert!(late_views < LATE_MOVES / 2, "{late_views}");
}
