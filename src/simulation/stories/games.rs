//! Moves, keys, series and quick matches.

use super::*;

#[test]
fn a_rename_makes_no_move_stale() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let game = world.table(&players, json!({"game": "snapszer"})).await;
        let (mover, chosen) = world.next_move(&game).await;
        for (player, name) in players.iter().zip(["Panni", "Béci"]) {
            world.post(player, "rename_me", json!({"name": name})).await;
        }
        wait(1).await;
        assert_eq!(world.answer(&mover, chosen).await["seats"][1]["name"], "Béci");
    });
}

#[test]
fn a_move_that_was_chosen_before_an_outage_lands_after_it() {
    tell(async |world| {
        let game = world.table(&world.players::<2>().await, json!({"game": "snapszer", "turn_seconds": 10})).await;
        let (mover, chosen) = world.next_move(&game).await;
        wait(1).await;
        world.outage(60).await;
        assert!(world.on(&mover, "get_game", &game).await["version"].as_i64() > chosen.version, "time is given back");
        let keyed = |key: &str| Request { key: Some(key.into()), ..chosen.clone() };
        world.answer(&mover, keyed("first")).await;
        assert_eq!(world.send(&mover, keyed("second")).await.outcome, Outcome::Answered(412));
    });
}

#[test]
fn a_key_acts_once_although_its_repeat_comes_after_a_restart_and_without_if_match() {
    tell(async |world| {
        let game = world.table(&world.players::<2>().await, json!({"game": "chinchon"})).await;
        let (mover, chosen) = world.next_move(&game).await;
        let draw = world.send(&mover, Request { key: Some("draw".into()), ..chosen }).await;
        let version = world.play(&game, 3).await.answer["version"].clone();
        world.outage(0).await;
        assert_eq!(world.answer(&draw.who, Request { version: None, ..draw.request.clone() }).await, draw.answer);
        assert_eq!(world.on(&draw.who, "get_game", &game).await["version"], version);
    });
}

#[test]
fn a_poll_has_the_events_of_every_move_since_the_last() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let game = world.table(&players, json!({"game": "chinchon"})).await;
        let before = world.poll(&players[0], &Value::Null).await;
        world.play(&game, 2).await;
        let all = world.on(&players[0], "list_events", &game).await;
        let of_the_moves = Vec::from_iter(items(&all["events"]).iter().filter(|it| it["version"].as_i64() > Some(2)));
        assert!(of_the_moves.len() >= 2);
        assert_eq!(world.updates(&players[0], &before, "game").await[0]["events"], json!(of_the_moves));
    });
}

#[test]
fn a_poll_that_is_woken_ends_with_the_games_that_are_then_open() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let game = world.table(&players, json!({"game": "snapszer"})).await;
        world.poll(&players[1], &Value::Null).await;
        wait(1).await;
        let query = format!("wait=5&cursor={}", text(&world.poll(&players[0], &Value::Null).await["cursor"]));
        let resign = async {
            wait(1).await;
            world.on(&players[1], "resign", &game).await
        };
        let (page, _) = tokio::join!(
            world.answer(&players[0], Request { query, ..request("list_updates", "", Value::Null) }),
            resign
        );
        assert_eq!(
            items(&page["updates"]).last(),
            Some(&json!({"type": "ready", "open_game_ids": [], "fresh": false}))
        );
    });
}

#[test]
fn whoever_resigns_from_a_table_that_plays_on_is_free_to_go() {
    tell(async |world| {
        let ([anna, bela, cili], terms) =
            (world.players().await, json!({"game": "chinchon", "seats": 3, "turn_seconds": 60}));
        let game = world.table(&[anna.clone(), bela.clone(), cili], terms).await;
        world.on(&anna, "add_friend", &bela).await;
        world.on(&bela, "add_friend", &anna).await;
        assert_eq!(world.on(&anna, "resign", &game).await["status"], "active");
        assert_eq!((world.open_games(&anna).await, world.open_games(&bela).await), (vec![], vec![game]));
        let listed = async |operation, status| {
            let query = format!("status={status}");
            items(&world.answer(&anna, Request { query, ..request(operation, "", Value::Null) }).await["games"]).len()
        };
        for operation in ["list_games", "list_game_lines"] {
            assert_eq!((listed(operation, "active").await, listed(operation, "finished").await), (0, 1));
        }
        let friend_plays = async |of: &str| world.on(of, "list_friends", "").await["friends"][0]["playing"] == true;
        wait(1).await;
        assert_eq!((friend_plays(&bela).await, friend_plays(&anna).await), (false, true));
    });
}

#[test]
fn the_server_is_bound_in_the_second_match_of_a_series_as_in_the_first() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let mut game = world.table(&players, json!({"game": "snapszer", "best_of": 3})).await;
        let mut records = Vec::new();
        for player in &players {
            world.on(player, "resign", &game).await;
            records.push(world.on(player, "get_record", &game).await);
            wait(11).await;
            game = text(&world.on(player, "get_game", &game).await["series"]["next_id"]).to_owned();
        }
        assert_eq!(json!([records[1]["seats"][0]["entropy"], records[1]["seats"][1]["entropy"]]), json!(players));
        assert_eq!(records[1]["commitment"], records[0]["seed"]);
    });
}

#[test]
fn a_table_that_was_merged_there_and_back_is_not_found() {
    tell(async |world| {
        let [x, a, y] = world.players().await;
        world.on(&y, "block_player", &x).await;
        let ask = async |player| world.post(player, "quick_match", json!({"game": "snapszer-4"})).await;
        let (of_x, _, of_y) = (ask(&x).await, ask(&a).await, ask(&y).await);
        for name in ["Yvett", "Yvonne"] {
            world.post(&y, "rename_me", json!({"name": name})).await;
        }
        for table in [&of_y, &of_x, &of_y] {
            wait(2).await;
            world.on(&a, "leave", &world.open_games(&a).await[0]).await;
            world.post(&a, "join_game", invitation(table)).await;
        }
        wait(2).await;
        world.on(&a, "leave", &world.open_games(&a).await[0]).await;
        for table in [&of_x, &of_y] {
            assert_eq!(
                world.send(&a, request("get_game", id(table), Value::Null)).await.outcome,
                Outcome::Answered(404)
            );
        }
    });
}

#[test]
fn ratings_change_alike_whether_the_first_to_go_resigns_or_deletes_their_account() {
    tell(async |world| {
        let mut ratings = Vec::new();
        for way in ["resign", "delete_me"] {
            let players = world.players::<3>().await;
            let terms = json!({"game": "chinchon", "players": players, "rated": true});
            let game = world.post(OPERATOR, "arrange_game", terms).await;
            world.play(id(&game), 6).await;
            world.on(&players[0], way, id(&game)).await;
            world.on(&players[1], "resign", id(&game)).await;
            for player in &players[1..] {
                let stats = world.on(player, "get_stats", "").await;
                ratings
                    .push(items(&stats["standings"]).iter().find_map(|standing| standing["rating"].as_i64()).unwrap());
            }
        }
        assert_eq!(ratings, [1500, 1658, 1500, 1658]);
    });
}

#[test]
fn a_rematch_that_a_stranger_joins_is_unrated_throughout() {
    tell(async |world| {
        let [anna, bela, stranger] = world.players().await;
        let terms = json!({"game": "snapszer", "players": [anna, bela], "rated": true, "best_of": 3});
        let first = world.post(OPERATOR, "arrange_game", terms).await;
        world.on(&bela, "resign_series", id(&first)).await;
        let rematch = world.on(&anna, "rematch", id(&first)).await;
        assert_eq!(world.post(&stranger, "join_game", invitation(&rematch)).await["rated"], false);
        world.on(&stranger, "resign", id(&rematch)).await;
        wait(11).await;
        assert_eq!(world.on(&anna, "get_game", &world.open_games(&anna).await[0]).await["rated"], false);
    });
}

#[test]
fn whoever_is_walked_out_on_is_not_paired_again_while_their_clock_runs_elsewhere() {
    tell(async |world| {
        let [anna, bela, cili] = world.players().await;
        let ask = async |player| world.post(player, "quick_match", json!({"game": "snapszer"})).await;
        ask(&anna).await;
        let deserted = ask(&bela).await;
        let elsewhere =
            world.table(&[anna.clone(), cili.clone()], json!({"game": "chinchon", "turn_seconds": 60})).await;
        assert_eq!(world.on(&bela, "resign", id(&deserted)).await["abort_reason"], "left_early");
        wait(3).await;
        assert_eq!(world.open_games(&anna).await, [elsewhere]);
        assert_eq!(world.on(&anna, "get_next_table", id(&deserted)).await["game_id"], Value::Null);
    });
}

#[test]
fn whoever_is_walked_out_on_twice_is_led_to_their_present_table() {
    tell(async |world| {
        let [anna, bela, cili] = world.players().await;
        let ask = async |player| world.post(player, "quick_match", json!({"game": "snapszer"})).await;
        let first = ask(&anna).await;
        let next_table = async |player| world.on(player, "get_next_table", id(&first)).await["game_id"].take();
        for deserter in [&bela, &cili] {
            world.on(deserter, "resign", id(&ask(deserter).await)).await;
            assert_eq!(json!([next_table(&anna).await]), json!(world.open_games(&anna).await));
        }
        world.on(&anna, "leave", text(&next_table(&anna).await)).await;
        assert_eq!([next_table(&anna).await, next_table(&bela).await], [Value::Null, Value::Null]);
    });
}
