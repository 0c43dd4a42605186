//! Tournaments, where they meet series, accounts and the operator.

use sha2::{Digest, Sha256};

use super::*;

impl World {
    async fn tournament(&self, players: &[String], best_of: u8) -> Value {
        self.entered(players, json!({"best_of": best_of, "public": true, "max_entrants": 64})).await
    }

    async fn started_tournament(&self, players: &[String], best_of: u8) -> Value {
        self.on(&players[0], "start_tournament", id(&self.tournament(players, best_of).await)).await
    }

    async fn assert_no_games(&self, players: &[String]) {
        for player in players {
            assert_eq!(self.open_games(player).await, [""; 0]);
        }
    }
}

#[test]
fn no_game_is_left_of_a_withdrawal_or_a_cancellation_right_at_the_start() {
    tell(async |world| {
        let players = world.players::<64>().await;
        let tournament = world.started_tournament(&players, 1).await;
        world.on(&players[63], "withdraw_from_tournament", id(&tournament)).await;
        world.assert_no_games(&players[63..]).await;
        world.on(&players[0], "cancel_tournament", id(&tournament)).await;
        world.assert_no_games(&players).await;
    });
}

#[test]
fn a_cancellation_between_two_matches_ends_the_series() {
    tell(async |world| {
        let players = world.players::<4>().await;
        let tournament = world.started_tournament(&players, 3).await;
        let first = world.resign_only_game(&players[3]).await;
        let cancelled = world.on(&players[0], "cancel_tournament", id(&tournament)).await;
        let pairing = &cancelled["rounds"][0]["pairings"][0];
        assert_eq!(json!([pairing["wins"], pairing["called_off"], pairing["places"]]), json!([[1, 0], true, null]));
        wait(15).await;
        let series = &world.on(&players[3], "get_game", id(&first)).await["series"];
        assert_eq!(json!([series["is_over"], series["winner"], series["next_id"]]), json!([true, null, null]));
        world.assert_no_games(&players).await;
    });
}

#[test]
fn the_final_stands_although_its_winner_deletes_their_account_at_once() {
    tell(async |world| {
        let players = world.players::<3>().await;
        let tournament = world.started_tournament(&players, 1).await;
        world.resign_only_game(&players[2]).await;
        wait(1).await;
        world.resign_only_game(&players[0]).await;
        world.on(&players[1], "delete_me", "").await;
        wait(1).await;
        let standings = world.on(&players[0], "get_tournament", id(&tournament)).await["standings"].take();
        let placed = Vec::from_iter(items(&standings).iter().map(|it| json!([it["place"], it["player_id"]])));
        assert_eq!(json!(placed), json!([[1, null], [2, players[0]], [3, players[2]]]));
    });
}

#[test]
fn a_suspension_withdraws_an_entrant_and_unlists_an_organiser_at_once() {
    tell(async |world| {
        let players @ [organiser, suspect, other] = &world.players().await;
        let tournament = world.tournament(players, 1).await;
        let listed = async || items(&world.on(other, "list_tournaments", "").await["tournaments"]).len();
        world.on(OPERATOR, "suspend_player", suspect).await;
        assert_eq!(
            (world.on(other, "get_tournament", id(&tournament)).await["entrants"].take(), listed().await),
            (json!(2), 1)
        );
        world.on(OPERATOR, "suspend_player", organiser).await;
        assert_eq!(listed().await, 0);
        world.on(OPERATOR, "restore_player", organiser).await;
        assert_eq!(listed().await, 1);
    });
}

#[test]
fn the_operators_rename_of_an_entrant_is_news_to_the_others() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let before = world.tournament(&players, 1).await;
        world.answer(OPERATOR, request("rename_player", &players[1], json!({"name": "Player"}))).await;
        let again =
            Request { version: before["version"].as_i64(), ..request("get_tournament", id(&before), Value::Null) };
        assert_eq!(world.answer(&players[0], again).await["standings"][1]["name"], "Player");
    });
}

#[test]
fn the_repeat_of_a_withdrawal_does_not_undo_a_later_entry() {
    tell(async |world| {
        let players = world.players::<2>().await;
        let tournament = world.tournament(&players, 1).await;
        let withdrawal =
            world.send(&players[1], request("withdraw_from_tournament", id(&tournament), Value::Null)).await;
        assert_eq!(withdrawal.answer["entrants"], 1);
        world.post(&players[1], "join_tournament", invitation(&tournament)).await;
        assert_eq!(world.answer(&players[1], withdrawal.request.clone()).await["entrants"], 2);
    });
}

/// Follows the check that `docs/fair-deals.md` describes.
#[test]
fn the_server_is_bound_to_a_tournaments_deals_before_anyone_enters() {
    tell(async |world| {
        let players = world.players::<3>().await;
        let tournament = world.started_tournament(&players, 1).await;
        let game = world.resign_only_game(&players[2]).await;
        let record = world.on(&players[2], "get_record", id(&game)).await;
        assert_eq!(json!([record["seats"][0]["entropy"], record["seats"][1]["entropy"]]), json!(players[1..]));
        assert_eq!(tournament["seed"], Value::Null);

        let over = world.on(&players[0], "cancel_tournament", id(&tournament)).await;
        let secret = hex::decode(text(&over["seed"])).unwrap();
        assert_eq!(hex::encode(Sha256::digest(&secret)), tournament["commitment"]);
        let table =
            items(&over["rounds"][0]["pairings"]).iter().position(|it| it["game_ids"][0] == game["id"]).unwrap();
        let numbers = [1, table as u32 + 1, 0].map(u32::to_be_bytes).concat();
        assert_eq!(hex::encode(Sha256::digest([b"talon-table-v1", &secret[..], &numbers].concat())), record["seed"]);
    });
}
