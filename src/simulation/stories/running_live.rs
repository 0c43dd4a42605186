//! The support staff's tools, the operator's switches, and a player's stored data.

use talon_engine::time::Time;

use super::*;

impl World {
    async fn code_of(&self, who: &str, operation: &'static str, subject: &str, body: Value) -> Value {
        self.send(who, request(operation, subject, body)).await.answer["code"].clone()
    }

    async fn ask(&self, operation: &'static str, query: &str) -> Value {
        self.answer(OPERATOR, Request { query: query.to_owned(), ..request(operation, "", Value::Null) }).await
    }

    fn in_seconds(&self, seconds: i64) -> Time {
        Time(self.cluster.clock.now() + seconds * 1000)
    }
}

#[test]
fn a_player_is_found_by_a_name_as_people_type_it_by_an_id_or_by_a_friend_code() {
    tell(async |world| {
        let mut players = Vec::new();
        for name in ["Kovács Éva", "Ørjan Muñoz", "100% Anna"] {
            players.push(world.post(STRANGER, "sign_up", json!({"name": name})).await["player"].take());
        }
        let code = text(&players[2]["friend_code"]).to_lowercase().replace('-', "+");
        let searches = [
            ("kovacs", 0),
            ("EVA++kov%C3%A1cs", 0),
            ("orjan", 1),
            ("munoz", 1),
            ("%25", 2),
            (id(&players[1]), 1),
            (&code, 2),
        ];
        for (typed, place) in searches {
            let found = world.ask("find_players", &format!("name={typed}")).await;
            assert_eq!(Vec::from_iter(items(&found["players"]).iter().map(id)), [id(&players[place])], "{typed}");
        }
    });
}

#[test]
fn a_suspension_for_a_time_ends_by_itself_unless_it_is_made_to_last() {
    tell(async |world| {
        let players @ [brief, lasting] = &world.players().await;
        for player in players {
            world.answer(OPERATOR, request("suspend_player", player, json!({"until": world.in_seconds(30)}))).await;
        }
        world.on(OPERATOR, "suspend_player", lasting).await;
        wait(29).await;
        assert_eq!(world.code_of(brief, "get_me", "", Value::Null).await, "suspended");
        wait(3).await;
        world.on(brief, "get_me", "").await;
        assert_eq!(world.code_of(lasting, "get_me", "", Value::Null).await, "suspended");
        let actions = world.ask("list_actions", &format!("subject_id={brief}")).await;
        assert_eq!(
            Value::from_iter(items(&actions["actions"]).iter().map(|it| it["author"].clone())),
            json!(["server", "operator"])
        );
    });
}

#[test]
fn voiding_gives_back_the_points_the_statistics_the_streak_and_the_place_on_the_board() {
    tell(async |world| {
        let players = world.players::<8>().await;
        world.all_play_all(&players).await;
        let how_they_stand = async || {
            let gist = |it: &Value| {
                json!(
                    ["wins", "losses", "rated_games", "rating", "streak", "tallies", "rank"]
                        .map(|field| it[field].clone())
                )
            };
            let board = world.on(&players[0], "get_leaderboard", "snapszer").await;
            let leaders = items(&board["leaders"])
                .iter()
                .map(|it| json!([it["player"]["id"], it["standing"]["wins"], it["standing"]["losses"]]));
            json!([
                gist(&world.standing(&players[0]).await),
                gist(&world.standing(&players[7]).await),
                Value::from_iter(leaders)
            ])
        };
        let before = how_they_stand().await;
        assert_eq!(before[0][4], 7);
        let upset = world.rated_game(&players[7], &players[0]).await;
        assert_ne!(how_they_stand().await, before);
        for _ in 0..2 {
            assert_eq!(world.on(OPERATOR, "void_game", &upset).await["voided"], true);
            assert_eq!(how_they_stand().await, before);
        }
        let in_play = world.table(&players[..2], json!({"game": "snapszer"})).await;
        for operation in ["void_game", "inspect_replay"] {
            assert_eq!(world.code_of(OPERATOR, operation, &in_play, Value::Null).await, "game_not_over");
        }
    });
}

#[test]
fn while_it_is_closed_a_series_goes_on_and_a_tournament_waits() {
    tell(async |world| {
        let players @ [anna, bela, cili] = &world.players().await;
        let series = world.table(&players[..2], json!({"game": "snapszer", "best_of": 3})).await;
        let waiting = world.post(cili, "create_game", json!({"game": "chinchon"})).await;
        world.post(cili, "quick_match", json!({"game": "snapszer", "bot_after_seconds": 5})).await;
        let tournament = world.entered(players, json!({"starts_at": world.in_seconds(10)})).await;
        let before = world.poll(anna, &Value::Null).await;
        world
            .post(OPERATOR, "set_status", json!({"closed": true, "announcement": {"HU-hu": " Tízkor nyitunk. "}}))
            .await;
        let refused = [
            (anna, "create_game", "", json!({"game": "snapszer"})),
            (anna, "quick_match", "", json!({"game": "snapszer"})),
            (anna, "join_game", "", invitation(&waiting)),
            (anna, "create_challenge", "", json!({"game": "snapszer", "to": [bela]})),
            (anna, "start_tournament", id(&tournament), Value::Null),
            (cili, "fill_with_bots", id(&waiting), Value::Null),
        ];
        for (who, operation, subject, body) in refused {
            assert_eq!(world.code_of(who, operation, subject, body).await, "closed", "{operation}");
        }
        world.on(anna, "resign", &series).await;
        wait(20).await;
        let told = json!({"announcement": {"hu": "Tízkor nyitunk."}, "closed": true, "oldest_app_version": null});
        assert_eq!(world.updates(anna, &before, "status").await[0]["server"], told);
        assert_eq!(
            (world.open_games(anna).await.len(), world.open_games(cili).await),
            (1, vec![id(&waiting).to_owned()])
        );
        assert_eq!(world.latest(&tournament).await["status"], "waiting");

        let reopened = world.post(OPERATOR, "set_status", json!({"closed": false})).await;
        assert_eq!(reopened["announcement"], told["announcement"]);
        wait(6).await;
        assert_eq!(world.latest(&tournament).await["status"], "active");
    });
}

#[test]
fn a_players_values_have_versions_and_limits_and_the_operators_are_read_only() {
    tell(async |world| {
        let [anna] = &world.players().await;
        let put = async |key: &str, body| world.send(anna, request("put_data", key, body)).await.answer.clone();
        assert_eq!(
            put("settings", json!({"value": {"sound": null}, "if_version": 0})).await["value"],
            json!({"sound": null})
        );
        assert_eq!(put("settings", json!({"value": 2, "if_version": 0})).await["params"]["version"], 1);
        let guarded = Request { version: Some(1), ..request("put_data", "settings", json!({"value": [2]})) };
        assert_eq!(world.answer(anna, guarded).await["version"], 2);
        assert_eq!(put("long", json!({"value": "x".repeat(4095)})).await["code"], "invalid_data");
        for number in 1..50 {
            assert_eq!(put(&number.to_string(), json!({"value": "x".repeat(4094)})).await["version"], 1);
        }
        assert_eq!(put("more", json!({"value": 1})).await["code"], "too_many_keys");
        assert_eq!(put("settings", json!({"value": 3})).await["version"], 3);

        let on_top_of_hers = json!({"value": 4, "if_version": 3});
        assert_eq!(
            world.code_of(OPERATOR, "put_players_data", &format!("{anna}/settings"), on_top_of_hers).await,
            "version_mismatch"
        );
        world.answer(OPERATOR, request("put_players_data", &format!("{anna}/coins"), json!({"value": 10}))).await;
        assert_eq!(put("coins", json!({"value": 1000})).await["code"], "forbidden");
        assert_eq!(world.code_of(anna, "delete_data", "coins", Value::Null).await, "forbidden");
        assert_eq!(world.on(anna, "get_data", "coins").await["value"], 10);
        assert_eq!(items(&world.on(anna, "export_me", "").await["data"]).len(), 51);
    });
}

#[test]
fn a_repeated_request_by_staff_is_on_record_once() {
    tell(async |world| {
        let member = world.post(OPERATOR, "add_staff", json!({"name": "Staff", "may_act": true})).await;
        let players: [_; 2] = world.players().await;
        for (operation, body) in [
            ("arrange_game", json!({"game": "snapszer", "players": players})),
            ("arrange_tournament", json!({"game": "snapszer", "name": "Cup", "format": "knockout"})),
        ] {
            let token = Some(text(&member["token"]).to_owned());
            let keyed = Request { token, key: Some(operation.to_owned()), ..request(operation, "", body) };
            world.answer(OPERATOR, keyed.clone()).await;
            let made = world.answer(OPERATOR, keyed).await;
            let actions = world.ask("list_actions", &format!("subject_id={}", id(&made))).await;
            assert_eq!(items(&actions["actions"]).len(), 1, "{actions}");
        }
    });
}

#[test]
fn a_request_by_staff_that_changes_nothing_is_not_on_record() {
    tell(async |world| {
        let member = world.post(OPERATOR, "add_staff", json!({"name": "Staff", "may_act": true})).await;
        let [player] = world.players().await;
        let terms = json!({"game": "snapszer", "name": "Cup", "format": "knockout"});
        let cup = world.post(OPERATOR, "arrange_tournament", terms).await;
        let slot = format!("{player}/coins");
        for (operation, subject) in
            [("cancel_any_tournament", id(&cup)), ("cancel_any_tournament", id(&cup)), ("delete_players_data", &slot)]
        {
            let token = Some(text(&member["token"]).to_owned());
            world.answer(OPERATOR, Request { token, ..request(operation, subject, Value::Null) }).await;
        }
        let actions = world.ask("list_actions", "").await;
        let deeds = Vec::from_iter(items(&actions["actions"]).iter().map(|it| text(&it["action"])));
        assert_eq!(deeds, ["cancel_tournament", "add_staff"]);
    });
}
