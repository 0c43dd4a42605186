//! A player's one stream, and its long-polling twin.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use crate::support::*;

const STREAM: &str = "/v1/players/me/stream?events=true&views=all";

#[test]
fn a_stream_opens_with_how_things_stand_and_then_names_each_change() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "first_dealer": 0}));
    let anna = &game.players[0];
    let waiting = anna.post("/v1/games", json!({"game": "snapszer"})).ok();
    let ticket = anna.get("/v1/players/me/ticket").ok()["ticket"].clone();
    server.anyone().get(&game.path(&format!("/stream?ticket={}", text(&ticket)))).problem(401, "unauthenticated");
    anna.get("/v1/players/me/stream?cursor=yesterday").problem(400, "malformed_request");

    let twin = server.twin();
    let mut stream = twin.anyone().stream(&format!("/v1/players/me/stream?ticket={}", text(&ticket)));
    let opening: Vec<_> = (0..3).map(|_| stream.next().unwrap()).collect();
    let first = json!({"type": "game", "game_id": game.id, "version": 2, "change": "changed", "status": "active", "open": true, "my_turn": false, "deadline": null});
    assert_eq!(opening[0].1, first);
    assert!(
        opening[2].1["fresh"] == true && items(&opening[2].1["open_game_ids"]).len() == 2 && !opening[2].0.is_empty()
    );
    let mut change_after = |act: &dyn Fn()| {
        act();
        stream.until("game")["change"].clone()
    };
    assert_eq!(change_after(&|| game.dawdle(1)), "changed");
    assert_eq!(change_after(&|| game.dawdle(1)), "turn");
    assert_eq!(change_after(&|| drop(game.resign(1))), "ended");
    let join = || drop(game.players[1].post("/v1/games/join", json!({"invite_code": waiting["invite_code"]})).ok());
    assert_eq!(change_after(&join), "started");

    let table = Game::create(&server, json!({"game": "chinchon", "seats": 3}));
    anna.post("/v1/games/join", json!({"invite_code": table.view(0)["invite_code"]})).ok();
    stream.until("game");
    anna.post(&table.path("/resign"), json!({})).ok();
    assert_eq!(stream.until("left")["game_id"], table.id);
}

#[test]
fn the_others_at_a_table_are_shown_as_connected_until_a_grace_has_passed_or_their_instance_has_died() {
    let server = Server::start();
    let twin = server.twin();
    let game = Game::start(&server, json!({"game": "chinchon", "seats": 3}));
    let [anna, bela, cili] = [0, 1, 2].map(|seat| &game.players[seat]);
    let (version, (_, mut stream)) = (game.view(0)["version"].clone(), anna.updates(""));
    let mut await_connected = |ids: Value| while stream.until("presence")["connected_player_ids"] != ids {};
    let (belas, _cilis) = (bela.updates(""), cili.at(&twin).updates(""));
    await_connected(json!([bela.id(), cili.id()]));
    drop(belas);
    twin.kill();
    assert_eq!(game.get(0, "/presence").ok()["connected_player_ids"], json!([anna.id(), bela.id(), cili.id()]));
    await_connected(json!([]));
    assert_eq!(game.view(0)["version"], version);
}

#[test]
fn emotes_come_from_a_list_and_are_limited_kept_over_a_drop_and_silenced_by_a_block() {
    let server = Server::start();
    let twin = server.twin();
    let game = Game::start(&server, json!({"game": "chinchon", "seats": 3}));
    let [anna, bela, cili] = [0, 1, 2].map(|seat| &game.players[seat]);
    let ((cursor, mut stream), version) = (bela.at(&twin).updates(""), game.view(0)["version"].clone());
    let send = |player: &Client, emote: &str| player.post(&game.path("/emotes"), json!({"emote": emote}));
    send(anna, "you stink").problem(422, "unknown_emote");
    send(&server.player("Dénes"), "hello").problem(404, "not_found");
    bela.send("PUT", &format!("/v1/players/me/blocks/{}", text(cili.id())), "").ok();
    send(cili, "oops").ok();
    (0..9).for_each(|_| drop(send(&anna.with("idempotency-key", "once"), "Well played").ok()));
    let heard = json!({"type": "emote", "game_id": game.id, "player_id": anna.id(), "emote": "well_played"});
    assert_eq!(stream.until("emote"), heard);
    assert_eq!(
        of_type(items(&bela.get(&format!("/v1/players/me/updates?cursor={cursor}")).ok()["updates"]), "emote"),
        [&heard]
    );
    let statuses: HashSet<_> = at_once(12, |_| send(anna, "thanks").status).into_iter().collect();
    assert_eq!((statuses, &game.view(0)["version"]), ([204, 429].into(), &version));
    let listed = anna.with("accept-language", "hu").get("/v1/rules").ok()["emotes"][2].clone();
    assert_eq!(listed, json!({"value": "well_played", "label": "Szép volt!"}));
}

#[test]
fn changes_laid_over_the_last_view_give_the_present_one() {
    let server = Server::start();
    let game = Game::start(&server, json!({"game": "chinchon", "seats": 3, "turn_seconds": 600}));
    let twin = server.twin();
    let mut stream = game.players[0].at(&twin).stream("/v1/players/me/stream?views=changes");
    let mut view = stream.until("game")["view"].clone();
    let mut is_whole_after = |act: &dyn Fn()| {
        act();
        let update = stream.until("game");
        let told = update.get("view").unwrap_or(&update["view_changes"]);
        told.as_object().unwrap().iter().for_each(|(field, value)| view[field] = value.clone());
        assert_eq!(view, game.view(0));
        update.get("view").is_some()
    };
    assert!((0..30).all(|_| !is_whole_after(&|| game.dawdle(1))));
    assert!(is_whole_after(&|| drop(game.players[1].send("PATCH", "/v1/players/me", r#"{"name":"Dénes"}"#).ok())));
    assert!(!is_whole_after(&|| drop(game.resign(1))));
    assert!(is_whole_after(&|| drop(game.resign(2))));
}

#[test]
fn a_compressed_stream_holds_nothing_back() {
    let server = Server::start();
    let game = Game::start(&server, quick_chinchon());
    let anna = game.players[0].with("accept-encoding", "gzip");
    let paths = [STREAM.to_owned(), game.path("/stream?views=all")];
    let mut streams = paths
        .map(|path| BufReader::new(flate2::read::GzDecoder::new(anna.open("GET", &path, Vec::new()).unwrap())).lines());
    for version in 3..8 {
        game.dawdle(1);
        let has_it =
            |line: std::io::Result<String>| line.unwrap().contains(&format!(r#""version":{version},"updated_at""#));
        assert!(streams.iter_mut().all(|lines| lines.any(has_it)));
    }
    game.resign(0);
    // The checksum at its end holds too.
    assert!(streams[1].by_ref().map(Result::unwrap).count() > 0);
    assert_eq!(anna.get("/v1/games").header("content-encoding"), "gzip");
}

#[test]
fn the_light_list_goes_by_last_activity_and_is_filtered_by_game_and_statuses() {
    let server = Server::start();
    let anna = server.player("Anna");
    let start = |game| {
        let request = json!({"game": game, "bots": ["novice"], "turn_seconds": 600, "first_dealer": usize::from(game == "chinchon")});
        Game::of(&anna.post("/v1/games", request).ok(), &[&anna])
    };
    let games = ["chinchon", "snapszer", "chinchon", "snapszer"].map(start);
    for (number, is_resigned) in [(3, true), (0, false), (2, true)] {
        // Changes within one millisecond would be ordered by id.
        let latest = games.iter().map(|game| millis(&game.view(0)["updated_at"])).max().unwrap();
        eventually("the time has moved on", || (jiff::Timestamp::now().as_millisecond() > latest + 20).then_some(()));
        if is_resigned { drop(games[number].resign(0)) } else { games[number].dawdle(1) }
    }
    let listed = |query: &str| {
        let (mut order, mut cursor) = (Vec::new(), json!(""));
        while cursor.is_string() {
            let page = anna.get(&format!("/v1/players/me/games?limit=1&{query}&cursor={}", text(&cursor))).ok();
            order.extend(
                items(&page["games"]).iter().map(|line| games.iter().position(|it| it.id == line["id"]).unwrap()),
            );
            cursor = page["next_cursor"].clone();
        }
        order
    };
    assert_eq!(["", "game=snapszer", "status=waiting,Active"].map(listed), [&[2, 0, 3, 1][..], &[3, 1], &[0, 1]]);
    let line = anna.get("/v1/players/me/games?status=active").ok()["games"][0].clone();
    assert!(
        covers(&line, &json!({"opponents": [{"bot": "novice"}], "scores": [0, 0], "turn": 0, "seat": 0})),
        "{line}"
    );
    assert!((1..=600).contains(&line["seconds_left"].as_i64().unwrap()));
    anna.get("/v1/players/me/games?status=active,over").problem(400, "malformed_request");
}
