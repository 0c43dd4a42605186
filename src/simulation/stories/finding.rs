//! Finding people when few are online.

use super::*;

#[test]
fn a_caller_who_takes_two_presets_meets_one_who_takes_either() {
    tell(async |world| {
        let [flexible, strict] = &world.players().await;
        let wanted = json!({"game": "chinchon", "preset": "argentine", "also_presets": ["Spanish"], "turn_seconds": 30, "also_turn_seconds": [60]});
        world
            .post(flexible, "quick_match", json!({"game": "chinchon", "preset": "argentine", "turn_seconds": 30}))
            .await;
        world.post(flexible, "quick_match", wanted).await;
        let pools = world.on(STRANGER, "list_pools", "").await;
        assert_eq!(
            Value::from_iter(items(&pools["pools"]).iter().map(|it| it["waiting"].clone())),
            json!([1, 1, 1, 1])
        );

        world.post(strict, "quick_match", json!({"game": "chinchon", "preset": "spanish", "turn_seconds": 60})).await;
        wait(2).await;
        let games = world.open_games(flexible).await;
        assert_eq!(games, world.open_games(strict).await);
        let game = world.on(flexible, "get_game", &games[0]).await;
        assert_eq!(
            json!([game["status"], game["preset"], game["turn_seconds"], game["rated"]]),
            json!(["active", "spanish", 60, true])
        );
        assert_eq!(world.on(STRANGER, "list_pools", "").await["pools"], json!([]));
    });
}

#[test]
fn two_friends_sit_at_a_table_of_four_with_bots() {
    tell(async |world| {
        let [anna, bela] = &world.players().await;
        let offer = json!({"game": "snapszer-4", "to": [bela], "bots": ["novice", "regular"]});
        let game = world.on(bela, "accept_challenge", id(&world.post(anna, "create_challenge", offer).await)).await;
        let bots = items(&game["seats"]).iter().filter(|seat| seat["bot"].is_string()).count();
        assert_eq!((&game["status"], bots), (&json!("active"), 2));
    });
}

#[test]
fn a_rematch_of_three_starts_without_one_who_declines() {
    tell(async |world| {
        let players @ [anna, bela, cili] = &world.players().await;
        let first = world.table(players, json!({"game": "chinchon", "seats": 3})).await;
        for player in [cili, bela] {
            world.on(player, "resign", &first).await;
        }
        let rematch = world.on(anna, "rematch", &first).await;
        assert_eq!(world.on(cili, "decline_challenge", id(&rematch)).await["status"], "declined");
        assert_eq!(world.on(bela, "get_challenge", id(&rematch)).await["status"], "pending");
        assert_eq!(world.on(bela, "accept_challenge", id(&rematch)).await["status"], "active");
        assert_eq!(world.open_games(cili).await, [""; 0]);
    });
}

#[test]
fn the_others_start_a_clock_on_a_player_who_has_gone() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let game = world.table(&players, json!({"game": "snapszer"})).await;
        world.play(&game, 6).await;
        let gone = world.next_move(&game).await.0;
        let waiting = players.iter().find(|player| **player != gone).unwrap();
        assert!(world.send(&gone, request("start_clock", &game, Value::Null)).await.is_refusal());
        let mut view = world.on(waiting, "start_clock", &game).await;
        wait(110).await;
        assert_eq!(world.on(waiting, "get_game", &game).await["version"], view["version"]);
        for _ in 0..20 {
            view = world.on(waiting, "get_game", &game).await;
            if view["turn"] == view["seat"] {
                assert_eq!(view["deadline"], Value::Null);
                world.play(&game, 1).await;
            } else if view["status"] == "active" {
                wait(60).await;
            }
        }
        assert_eq!(json!([view["status"], view["winner"]]), json!(["finished", view["seat"]]));
    });
}

#[test]
fn a_clock_that_is_started_before_the_pace_shows_allows_a_day() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let game = world.table(&players, json!({"game": "snapszer", "first_dealer": 0})).await;
        let view = world.on(&players[1], "start_clock", &game).await;
        assert_eq!((millis(&view["deadline"]) - millis(&view["updated_at"])) / 3_600_000, 24);
    });
}

#[test]
fn a_game_with_a_short_clock_ends_a_wait_that_might_have_led_to_another() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let wanted = json!({"game": "chinchon", "turn_seconds": 86_400, "also_turn_seconds": [30]});
        world.post(&players[0], "quick_match", wanted).await;
        let game = world.table(&players, json!({"game": "snapszer", "turn_seconds": 30})).await;
        assert_eq!(world.open_games(&players[0]).await, [game]);
    });
}
