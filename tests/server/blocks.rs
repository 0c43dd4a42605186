//! Blocks, between two instances.

use crate::support::*;

const BLOCKS: &str = "/v1/players/me/blocks";

fn set_block(method: &str, by: &Client, of: &Client) -> Answer {
    by.send(method, &format!("{BLOCKS}/{}", text(of.id())), "")
}

#[test]
fn a_block_is_listed_only_to_its_maker_and_can_be_undone() {
    let server = Server::start();
    let [anna, bela, cili] = ["Anna", "Béla", "Cili"].map(|name| server.player(name));
    for other in [&bela, &cili, &bela] {
        assert_eq!(set_block("PUT", &anna, other).status, 204);
    }
    set_block("PUT", &anna, &anna).problem(422, "not_another_player");
    anna.send("PUT", &format!("{BLOCKS}/0000000000000001"), "").problem(404, "not_found");
    let first = anna.get(&format!("{BLOCKS}?limit=1")).ok();
    let second = anna.get(&format!("{BLOCKS}?cursor={}", text(&first["next_cursor"]))).ok();
    assert_eq!(first["players"], json!([cili.as_shown()]));
    assert_eq!(second, json!({"players": [bela.as_shown()], "next_cursor": null}));
    assert_eq!(bela.get(BLOCKS).ok()["players"], json!([]));
    set_block("DELETE", &anna, &bela).ok();
    cili.send("DELETE", "/v1/players/me", "").ok();
    assert_eq!(anna.get(BLOCKS).ok()["players"], json!([]));
}

#[test]
fn neither_is_paired_with_the_other_but_both_are_with_anyone_else() {
    let server = Server::start();
    let twin = server.twin();
    let (anna, bela) = (server.player("Anna"), twin.player("Béla"));
    set_block("PUT", &anna, &bela).ok();
    let ask = |player: &Client| player.post("/v1/games/quick-match", json!({"game": "snapszer"})).ok();
    let tables = at_once(2, |number| ask([&anna, &bela][number]));
    assert!(tables[0]["id"] != tables[1]["id"] && tables.iter().all(|table| table["status"] == "waiting"));
    assert_eq!([&ask(&anna)["id"], &ask(&bela)["id"]], [&tables[0]["id"], &tables[1]["id"]]);
    bela.post("/v1/games/join", json!({"invite_code": tables[0]["invite_code"]})).problem(404, "not_found");
    let strangers = at_once(2, |number| ask(&[&server, &twin][number].player("Cili")));
    assert!(tables.iter().all(|table| strangers.iter().any(|it| it["id"] == table["id"] && it["status"] == "active")));
}

#[test]
fn neither_sees_the_others_public_table_or_gets_a_rematch() {
    let server = Server::start();
    let game = Game::snapszer(&server);
    game.resign(0);
    game.post(1, "/rematch", json!({})).ok();
    let (anna, bela) = (&game.players[0], &game.players[1]);
    let tables = [anna, bela].map(|host| host.post("/v1/games", json!({"game": "snapszer", "public": true})).ok());
    set_block("PUT", anna, bela).ok();
    for (seat, player) in game.players.iter().enumerate() {
        let listed = player.get("/v1/tables").ok()["tables"].clone();
        assert!(covers(&listed, &json!([{"id": tables[seat]["id"]}])), "{listed}");
        player
            .post("/v1/games/join", json!({"invite_code": tables[1 - seat]["invite_code"]}))
            .problem(404, "not_found");
        game.post(seat, "/rematch", json!({})).problem(409, "game_not_active");
    }
    set_block("DELETE", anna, bela).ok();
    assert_eq!(game.post(0, "/rematch", json!({})).ok()["status"], "active");
}
