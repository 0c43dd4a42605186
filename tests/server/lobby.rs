//! Finding a game.

use std::collections::HashMap;

use crate::support::*;

fn join(player: &Client, view: &Value) -> Answer {
    player.post("/v1/games/join", json!({"invite_code": view["invite_code"]}))
}

#[test]
fn joiners_fill_the_seats_in_order_until_the_table_is_full() {
    let server = Server::start();
    let game = Game::create(&server, json!({"game": "chinchon", "seats": 4, "bots": ["novice"], "first_dealer": 3}));
    let (waiting, [bela, cili, dani]) = (game.view(0), ["Béla", "Cili", "Dani"].map(|name| server.player(name)));
    assert_eq!(
        (&waiting["status"], &waiting["version"], &waiting["state"]),
        (&json!("waiting"), &json!(1), &Value::Null)
    );
    assert_eq!(waiting["seats"][3]["bot"], "novice");
    game.pass().problem(409, "game_not_active");
    let sloppy = text(&waiting["invite_code"]).to_lowercase().replace('-', " ");
    assert_eq!(bela.post("/v1/games/join", json!({"invite_code": sloppy})).ok()["seat"], 1);
    let started = join(&cili, &waiting).ok();
    assert_eq!(
        (&started["seat"], &started["status"], &started["invite_code"]),
        (&json!(2), &json!("active"), &Value::Null)
    );
    assert_eq!(join(&cili, &waiting).ok(), started);
    join(&dani, &waiting).problem(409, "game_full");
    join(&dani, &json!({"invite_code": "AAAA-AAAA"})).problem(404, "not_found");
}

#[test]
fn a_joiner_who_leaves_frees_the_seat_and_a_creator_who_leaves_calls_it_off() {
    let server = Server::start();
    let mut game = Game::create(&server, json!({"game": "chinchon", "seats": 3}));
    let waiting = game.view(0);
    game.players.push(server.player("Béla"));
    join(&game.players[1], &waiting).ok();
    game.post(1, "/bots", json!({})).problem(409, "not_the_creator");
    assert_eq!(game.resign(1)["status"], "waiting");
    game.get(1, "").problem(404, "not_found");
    assert_eq!(game.players[1].get("/v1/games").ok()["games"], json!([]));
    assert_eq!(join(&server.player("Cili"), &waiting).ok()["seat"], 1);
    assert_eq!(game.resign(0)["abort_reason"], "cancelled");
    join(&game.players[1], &waiting).problem(409, "game_not_active");
}

#[test]
fn a_code_shows_its_table_until_that_is_full() {
    let server = Server::start();
    let game = Game::create(&server, json!({"game": "chinchon", "options": {"out_at": 70}}));
    let (waiting, bela) = (game.view(0), server.player("Béla"));
    let path = format!("/v1/invites/{}", text(&waiting["invite_code"]).to_lowercase());
    assert!(covers(
        &bela.get(&path).ok(),
        &json!({"options": {"out_at": 70}, "seats": [{"name": "Anna"}, {"name": null}]})
    ));
    assert_eq!(game.view(0), waiting);
    game.post(0, "/bots", json!({})).ok();
    bela.get(&path).problem(409, "game_full");
    bela.get("/v1/invites/0000-0000").problem(404, "not_found");
}

#[test]
fn quick_match_seats_everyone_exactly_once_across_instances() {
    let server = Server::start();
    let instances = [&server, &server.twin()];
    let wishes = [
        json!({"game": "snapszer"}),
        json!({"game": "snapszer", "preset": "friendly"}),
        json!({"game": "chinchon", "seats": 4}),
    ];
    let players: Vec<_> = (0..24).map(|number| server.player("Caller").at(instances[number % 2])).collect();
    let views = at_once(24, |number| players[number].post("/v1/games/quick-match", wishes[number % 3].clone()).ok());
    let mut tables = HashMap::<&str, Vec<usize>>::new();
    views.iter().enumerate().for_each(|(number, view)| tables.entry(text(&view["id"])).or_default().push(number));
    assert_eq!(tables.len(), 4 + 4 + 2);
    for callers in tables.values() {
        let view = Game::of(&views[callers[0]], &[&players[callers[0]]]).view(0);
        assert_eq!((&view["status"], items(&view["seats"]).len()), (&json!("active"), callers.len()));
        assert!(callers.iter().all(|number| number % 3 == callers[0] % 3));
    }
}

#[test]
fn a_caller_is_never_matched_with_themselves_and_may_stop_waiting() {
    let server = Server::start();
    let (anna, ask) = (server.player("Anna"), |player: &Client| {
        player.post("/v1/games/quick-match", json!({"game": "snapszer"})).ok()
    });
    let waiting = ask(&anna);
    assert_eq!(ask(&anna), waiting);
    Game::of(&waiting, &[&anna]).resign(0);
    let next = ask(&server.player("Béla"));
    assert!(next["id"] != waiting["id"] && next["status"] == "waiting");
}

#[test]
fn only_public_tables_that_are_waiting_are_listed() {
    let server = Server::start();
    let [snapszer, chinchon] =
        ["snapszer", "chinchon"].map(|game| Game::create(&server, json!({"game": game, "public": true})));
    let passer_by = &Game::create(&server, json!({"game": "snapszer"})).players[0];
    let listed = |query: &str| items(&passer_by.get(&format!("/v1/tables?{query}")).ok()["tables"]).to_vec();
    assert_eq!(listed("").iter().map(|table| text(&table["id"])).collect::<Vec<_>>(), [&chinchon.id, &snapszer.id]);
    assert_eq!(listed("game=Snapszer"), listed(&format!("cursor={}", chinchon.id)));
    join(passer_by, &listed("game=chinchon")[0]).ok();
    assert_eq!(listed("").len(), 1);
}

#[test]
fn a_rematch_brings_everyone_to_one_new_table() {
    let server = Server::start();
    let game = Game::start(
        &server,
        json!({"game": "chinchon", "preset": "conga", "seats": 3, "bots": ["regular"], "first_dealer": 2}),
    );
    game.post(0, "/rematch", json!({})).problem(409, "game_not_over");
    game.resign(1);
    let old = game.resign(0);
    let views = at_once(2, |seat| game.post(seat, "/rematch", json!({})).ok());
    let new = Game::of(&views[0], &[&game.players[0]]).view(0);
    assert_eq!(
        [&views[1]["id"], &game.view(1)["rematch_id"], &game.events(1).last().unwrap()["game_id"]],
        [&new["id"]; 3]
    );
    assert_eq!(
        (&new["status"], &new["options"], &new["seats"][2]),
        (&json!("active"), &old["options"], &old["seats"][2])
    );
    assert_ne!(new["commitment"], old["commitment"]);
}
