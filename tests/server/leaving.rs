//! Leaving a table that waits, which never gives up a game.

use crate::support::*;

fn ask(player: &Client, seats: usize) -> Game {
    Game::of(&player.post("/v1/games/quick-match", json!({"game": "chinchon", "seats": seats})).ok(), &[player])
}

#[test]
fn a_guest_frees_a_seat_the_creator_calls_it_off_and_a_game_in_play_is_kept() {
    let server = Server::start();
    let mut table = Game::create(&server, json!({"game": "chinchon", "seats": 3}));
    table.players.push(server.player("Béla"));
    table.players[1].post("/v1/games/join", json!({"invite_code": table.view(0)["invite_code"]})).ok();
    table.post(1, "/leave", json!({})).ok();
    table.post(1, "/leave", json!({})).problem(404, "not_found");
    assert!(covers(&table.view(0), &json!({"status": "waiting", "seats": [{}, {"name": null}, {"name": null}]})));
    assert_eq!(table.post(0, "/leave", json!({})).ok()["status"], "aborted");

    let game = Game::snapszer(&server);
    let before = game.view(0);
    game.post(0, "/leave", json!({})).problem(409, "already_started");
    assert_eq!(game.view(0), before);
}

#[test]
fn in_a_crowd_whoever_cancels_has_either_left_or_is_playing_and_no_game_is_lost() {
    let server = Server::start();
    let instances = [&server, &server.twin()];
    let players: Vec<_> = (0..96).map(|number| instances[number % 2].player("Anna")).collect();
    let has_left = at_once(players.len(), |number| {
        let table = ask(&players[number], 4);
        let answer = (number % 3 == 0).then(|| table.post(0, "/leave", json!({})));
        answer.is_some_and(|answer| answer.status == 200 || answer.problem(409, "already_started").is_empty())
    });
    for (player, has_left) in players.iter().zip(has_left) {
        let games = player.get("/v1/games").ok()["games"].clone();
        let open = items(&games).iter().filter(|game| game["status"] != "aborted").count();
        assert!(
            open == usize::from(!has_left) && items(&games).iter().all(|game| game["abort_reason"] != "left_early"),
            "{games}"
        );
    }
}

#[test]
fn when_one_walks_out_of_a_quick_match_the_others_wait_again_without_asking() {
    let server = Server::start();
    let players = ["Anna", "Béla", "Cili"].map(|name| server.player(name));
    let [.., walker] = players.each_ref().map(|player| ask(player, 3));
    assert_eq!(walker.resign(0)["abort_reason"], "left_early");
    let waiting = |player: &Client| player.get("/v1/games?status=waiting").ok()["games"][0]["id"].clone();
    eventually("they share a table", || {
        (waiting(&players[0]).is_string() && waiting(&players[0]) == waiting(&players[1])).then_some(())
    });
    assert_eq!(waiting(&players[2]), Value::Null);
    assert_eq!(ask(&server.player("Dénes"), 3).view(0)["status"], "active");
}
