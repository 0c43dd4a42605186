//! Spectators.

use crate::support::*;

#[test]
fn a_watcher_on_another_instance_gets_every_event_and_no_hidden_card() {
    let server = Server::start();
    let twin = server.twin();
    for mut request in [json!({"game": "snapszer"}), quick_chinchon()] {
        request["watchable"] = true.into();
        let (game, watcher) = (Game::start(&server, request), twin.player("Watcher"));
        let first = watcher.get(&game.path("/watch"));
        assert_eq!(watcher.get("/v1/watchable").ok()["games"], json!([first.ok()]));
        let opening = first.text + &watcher.get(&game.path("/watch/events")).text;
        for (seat, card) in (0..2).flat_map(|seat| {
            items(&game.view(seat)["state"]["hand"]).to_vec().into_iter().map(move |card| (seat, card))
        }) {
            assert!(card == "joker" || !opening.contains(&card.to_string()), "{card} of seat {seat}");
        }
        watcher.get(&game.path("")).problem(404, "not_found");

        let stream = watcher.stream(&game.path("/watch/stream"));
        let end = game.play_out();
        let (views, events): (Vec<_>, Vec<_>) = stream.partition(|(label, _)| label == "view");
        assert_eq!(views.last().unwrap().1["state"]["scores"], end["state"]["scores"]);
        let (annas, belas) = (game.events(0), game.events(1));
        assert_eq!(events.len(), annas.len());
        for (((_, watched), annas), belas) in events.iter().zip(&annas).zip(&belas) {
            for (field, value) in watched.as_object().unwrap() {
                let is_known_to_both = annas[field] == *value && belas[field] == *value;
                assert!(is_known_to_both || value.is_null() || *value == json!([]), "{watched}");
            }
        }
        assert_eq!(watcher.get("/v1/watchable").ok()["games"], json!([]));
    }
}

#[test]
fn only_a_watchable_game_can_be_watched_and_not_past_a_block() {
    let server = Server::start();
    let (watcher, private) = (server.player("Watcher"), Game::snapszer(&server));
    let game = Game::start(&server, json!({"game": "snapszer", "watchable": true, "first_dealer": 0}));
    let polled =
        at_once(2, |role| if role == 0 { watcher.get(&game.path("/watch?after=2&wait=30")) } else { game.pass() });
    assert_eq!(polled[0].ok()["version"], 3);
    game.players[1].send("PUT", &format!("/v1/players/me/blocks/{}", text(watcher.id())), "").ok();
    for path in ["/watch", "/watch/events", "/watch/stream"] {
        [&private, &game].iter().for_each(|game| drop(watcher.get(&game.path(path)).problem(404, "not_found")));
    }
    assert_eq!(watcher.get("/v1/watchable").ok()["games"], json!([]));
}
