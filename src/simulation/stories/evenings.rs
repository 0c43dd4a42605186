//! Running a tournament at a club: no-shows, latecomers and the organiser's controls.

use super::*;

#[test]
fn a_no_show_costs_one_clock_and_is_seated_again_after_checking_in() {
    tell(async |world| {
        let players @ [first, second, absentee, fourth] = &world.players().await;
        let tournament = world.started(players, json!({"format": "swiss", "rounds": 3, "turn_seconds": 30})).await;
        let missed = world.open_games(absentee).await.remove(0);
        while world.next_move(&missed).await.0 == *first {
            world.play(&missed, 1).await;
        }
        world.resign_only_game(fourth).await;
        wait(41).await;
        if world.open_games(absentee).await == [missed.as_str()] {
            world.play(&missed, 1).await;
        }
        let now = world.latest(&tournament).await;
        assert_eq!(now["rounds"][0]["pairings"][0]["places"], json!([1, null]));
        assert_eq!(by_seed(&now, "/absent"), json!([false, false, true, false]));
        assert_eq!(world.open_games(absentee).await, [""; 0]);

        world.on(absentee, "check_in", id(&tournament)).await;
        world.resign_only_game(second).await;
        assert_eq!(by_seed(&world.latest(&tournament).await, "/absent"), json!([false, false, false, false]));
        assert_eq!(world.open_games(absentee).await.len(), 1);
    });
}

#[test]
fn a_groups_next_game_starts_when_its_own_players_are_free() {
    tell(async |world| {
        let players = world.players::<8>().await;
        let tournament = world.started(&players, json!({"format": "groups", "group_size": 4})).await;
        for pairing in items(&tournament["rounds"][0]["pairings"]).iter().filter(|it| it["group"] == 1) {
            world.resign_only_game(text(&pairing["player_ids"][0])).await;
        }
        let now = world.latest(&tournament).await;
        let games =
            items(&now["rounds"][1]["pairings"]).iter().map(|it| json!([it["group"], items(&it["game_ids"]).len()]));
        assert_eq!(Value::from_iter(games), json!([[1, 1], [1, 1], [2, 0], [2, 0]]));
    });
}

#[test]
fn the_organiser_removes_entrants_who_cannot_come_back() {
    tell(async |world| {
        let players @ [organiser, early, late, other, _] = &world.players().await;
        let tournament = world.entered(players, json!({"format": "swiss"})).await;
        let removal = |player| request("remove_entrant", &format!("{}/{player}", id(&tournament)), Value::Null);
        assert_eq!(world.send(other, removal(early)).await.answer["code"], "not_the_creator");
        assert_eq!(world.answer(organiser, removal(early)).await["entrants"], 4);
        world.on(organiser, "start_tournament", id(&tournament)).await;
        assert_eq!(
            by_seed(&world.answer(organiser, removal(late)).await, "/withdrawn"),
            json!([false, true, false, false])
        );
        assert_eq!(world.open_games(late).await, [""; 0]);
        for player in [early, late] {
            let entry = request("join_tournament", "", invitation(&tournament));
            assert_eq!(world.send(player, entry).await.answer["code"], "removed");
        }
    });
}

#[test]
fn the_organiser_changes_the_name_the_time_and_who_may_see_it() {
    tell(async |world| {
        let [players @ .., outsider] = &world.players::<4>().await;
        let at = |seconds: i64| talon_engine::time::Time(world.cluster.clock.now() + seconds * 1000);
        let tournament = world.entered(players, json!({"starts_at": at(20)})).await;
        let change = |change| request("change_tournament", id(&tournament), change);
        world.answer(&players[0], change(json!({"name": " Friday ", "public": true, "starts_at": at(40)}))).await;
        assert_eq!(world.on(outsider, "list_tournaments", "").await["tournaments"][0]["name"], "Friday");
        wait(30).await;
        assert_eq!(world.latest(&tournament).await["status"], "waiting");
        wait(10).await;
        assert_eq!(world.latest(&tournament).await["status"], "active");

        let refused = world.send(&players[0], change(json!({"name": "Never", "starts_at": at(40)}))).await;
        assert_eq!(refused.answer["code"], "already_started");
        assert_eq!(world.answer(&players[0], change(json!({"public": false}))).await["name"], "Friday");
        let read = world.send(outsider, request("get_tournament", id(&tournament), Value::Null)).await;
        assert_eq!(read.outcome, Outcome::Answered(404));
    });
}

#[test]
fn a_latecomer_plays_the_next_round_of_a_swiss() {
    tell(async |world| {
        let [players @ .., latecomer] = &world.players::<4>().await;
        let tournament = world.started(players, json!({"format": "swiss", "rounds": 2})).await;
        world.post(latecomer, "join_tournament", invitation(&tournament)).await;
        world.resign_only_game(&players[0]).await;
        assert_eq!(items(&world.latest(&tournament).await["rounds"]).len(), 2);
        assert_eq!(world.open_games(latecomer).await.len(), 1);
    });
}

#[test]
fn a_halls_screen_follows_a_private_tournament_by_its_code() {
    tell(async |world| {
        let players = world.players::<4>().await;
        let tournament = world.entered(&players, json!({"game": "snapszer-3"})).await;
        assert_eq!(tournament["bot_seats"], 2);
        let query = format!("after={}&wait=20", tournament["version"]);
        let poll = Request { query, ..request("get_standings", text(&tournament["invite_code"]), Value::Null) };
        let start = async {
            wait(5).await;
            world.on(&players[0], "start_tournament", id(&tournament)).await
        };
        let (seen, _) = tokio::join!(world.send(STRANGER, poll), start);
        assert_eq!((&seen.answer["status"], (seen.answered - seen.sent) / 1000), (&json!("active"), 5));
    });
}

#[test]
fn the_stream_tells_of_a_tournaments_changes_and_of_friends_who_come() {
    tell(async |world| {
        let players @ [organiser, friend] = &world.players().await;
        world.on(organiser, "add_friend", friend).await;
        world.on(friend, "add_friend", organiser).await;
        let tournament = world.entered(&players[..1], json!({})).await;
        let listen = async |who, seconds| {
            let listening_time = Duration::from_secs(seconds);
            world.answer(who, Request { listening_time, ..request("stream_updates", "", Value::Null) }).await
        };
        let come = async {
            wait(2).await;
            let entered = world.post(friend, "join_tournament", invitation(&tournament)).await;
            listen(friend, 15).await;
            entered
        };
        let (heard, entered) = tokio::join!(listen(organiser, 15), come);
        let told = |kind, field| {
            Value::from_iter(items(&heard).iter().filter(|it| it["type"] == kind).map(|it: &Value| it[field].clone()))
        };
        assert_eq!(told("standings", "version"), json!([tournament["version"], entered["version"]]));
        assert_eq!(told("friends_online", "online_player_ids"), json!([[], [friend]]));
    });
}

#[test]
fn a_stand_ins_move_does_not_let_one_no_show_beat_another() {
    tell(async |world| {
        let players: [_; 3] = world.players().await;
        let tournament = world.started(&players, json!({"game": "snapszer-3", "turn_seconds": 30})).await;
        let game = world.open_games(&players[0]).await.remove(0);
        world.on(&world.next_move(&game).await.0, "resign", &game).await;
        wait(300).await;
        let summary = world.on(OPERATOR, "inspect_game", &game).await;
        assert_eq!([&summary["abort_reason"], &summary["winner"]], [&json!("abandoned"), &Value::Null]);
        assert_eq!(world.latest(&tournament).await["rounds"][0]["pairings"][0]["places"], json!([null, null, null]));
    });
}
