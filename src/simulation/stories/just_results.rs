//! Results and ratings that a club would not dispute.

use super::*;

impl World {
    /// Each of the two makes a move, and the loser resigns.
    async fn beat(&self, winner: &str, loser: &str) {
        wait(1).await;
        let game = self.open_games(loser).await.remove(0);
        assert_eq!(self.open_games(winner).await, [game.as_str()]);
        self.play(&game, 3).await;
        self.on(loser, "resign", &game).await;
    }
}

#[test]
fn a_finalist_who_never_played_ranks_below_those_who_did() {
    tell(async |world| {
        let players = world.players::<3>().await;
        let tournament = world.started(&players, json!({})).await;
        world.beat(&players[1], &players[2]).await;
        wait(135).await;
        let over = world.latest(&tournament).await;
        assert_eq!(json!([over["status"], by_seed(&over, "/place")]), json!(["finished", [3, 1, 2]]));
    });
}

#[test]
fn byes_alone_win_nothing_and_a_finalist_who_is_removed_unseen_is_last() {
    tell(async |world| {
        let players = world.players::<3>().await;
        let deserted = world.started(&players, json!({})).await;
        wait(135).await;
        assert_eq!(by_seed(&world.latest(&deserted).await, "/place"), json!([3, 3, 3]));

        let tournament = world.started(&players, json!({})).await;
        world.beat(&players[1], &players[2]).await;
        wait(1).await;
        let over = world.on(OPERATOR, "remove_any_entrant", &format!("{}/{}", id(&tournament), players[0])).await;
        assert_eq!(by_seed(&over, "/place"), json!([3, 1, 2]));
    });
}

#[test]
fn whoever_has_won_every_game_of_a_round_robin_may_leave() {
    tell(async |world| {
        let players @ [first, second, champion] = &world.players().await;
        let tournament = world.started(players, json!({"format": "round_robin"})).await;
        world.beat(champion, second).await;
        world.beat(champion, first).await;
        world.on(champion, "withdraw_from_tournament", id(&tournament)).await;
        world.beat(first, second).await;
        let over = world.latest(&tournament).await;
        assert_eq!(json!([over["status"], over["standings"][0]["player_id"]]), json!(["finished", champion]));
    });
}

#[test]
fn a_series_that_is_given_up_is_a_full_win() {
    tell(async |world| {
        let players = world.players::<4>().await;
        let tournament = world.started(&players, json!({"format": "swiss", "rounds": 1, "best_of": 3})).await;
        world.beat(&players[0], &players[2]).await;
        wait(15).await;
        world.on(&players[0], "resign_series", &world.open_games(&players[0]).await[0]).await;
        assert_eq!(by_seed(&world.latest(&tournament).await, "/group/match_difference"), json!([-2, 0, 2, 0]));
    });
}

#[test]
fn a_final_that_is_aborted_twice_goes_to_the_better_seed() {
    tell(async |world| {
        let players = world.players::<4>().await;
        let tournament = world.started(&players, json!({"third_place": false})).await;
        world.beat(&players[3], &players[0]).await;
        world.beat(&players[1], &players[2]).await;
        for _ in 0..2 {
            wait(1).await;
            world.on(OPERATOR, "abort_game", &world.open_games(&players[1]).await[0]).await;
        }
        assert_eq!(by_seed(&world.latest(&tournament).await, "/place"), json!([3, 1, 3, 2]));
    });
}

#[test]
fn eight_newcomers_who_all_play_each_other_are_all_ranked() {
    tell(async |world| {
        let players = world.players::<8>().await;
        world.rated_game(&players[0], &players[1]).await;
        let early = world.standing(&players[0]).await;
        assert_eq!(
            json!([early["provisional"], early["opponents_needed"], early["newcomers_met"]]),
            json!([true, 5, 1])
        );
        world.all_play_all(&players).await;
        let board = world.on(&players[0], "get_leaderboard", "snapszer").await;
        assert_eq!(items(&board["leaders"]).len(), 8, "{board}");
    });
}

#[test]
fn a_board_counts_only_rated_games_and_a_months_board_only_its_own() {
    tell(async |world| {
        let players = world.players::<8>().await;
        world.all_play_all(&players).await;
        let practice = world.table(&players[..1], json!({"game": "snapszer", "bots": ["novice"]})).await;
        world.on(&players[0], "resign", &practice).await;
        wait(120).await;
        let terms = json!({"game": "snapszer", "players": players[..2], "rated": true});
        let game = world.post(OPERATOR, "arrange_game", terms).await;
        world.on(&players[0], "resign", id(&game)).await;

        let month = format!("month={}", &text(&game["created_at"])[..7]);
        for (query, results) in [(String::new(), [7, 1]), (month, [0, 1])] {
            let board = world
                .answer(&players[0], Request { query, ..request("get_leaderboard", "snapszer", Value::Null) })
                .await;
            let own = &items(&board["leaders"]).iter().find(|it| it["player"]["id"] == players[0]).unwrap()["standing"];
            assert_eq!(json!([own["wins"], own["losses"]]), json!(results));
        }
    });
}

#[test]
fn a_quick_match_of_four_with_two_friends_is_not_rated() {
    tell(async |world| {
        for are_friends in [false, true] {
            let players @ [one, other, ..] = &world.players::<4>().await;
            world.on(one, "add_friend", other).await;
            if are_friends {
                world.on(other, "add_friend", one).await;
            }
            let mut game = Value::Null;
            for player in players {
                game = world.post(player, "quick_match", json!({"game": "snapszer-4"})).await;
            }
            assert_eq!(json!([game["status"], game["rated"]]), json!(["active", !are_friends]));
        }
    });
}
