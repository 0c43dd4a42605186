//! Friends, blocks and suspensions.

use super::*;

#[test]
fn a_friend_request_that_a_block_swallowed_arrives_when_it_is_sent_again() {
    tell(async |world| {
        let [anna, bela] = world.players().await;
        world.on(&anna, "block_player", &bela).await;
        world.on(&bela, "add_friend", &anna).await;
        world.on(&anna, "unblock_player", &bela).await;
        world.on(&bela, "add_friend", &anna).await;
        assert_eq!(world.on(&anna, "list_friends", "").await["friends"][0]["status"], "asking");
    });
}

#[test]
fn a_player_is_told_when_a_friend_deletes_their_account() {
    tell(async |world| {
        let [anna, bela] = world.players().await;
        world.on(&anna, "add_friend", &bela).await;
        world.on(&bela, "add_friend", &anna).await;
        let before = world.poll(&anna, &Value::Null).await;
        world.on(&bela, "delete_me", "").await;
        let told = world.updates(&anna, &before, "friend").await;
        assert_eq!(json!([told[0]["player_id"], told[0]["status"]]), json!([bela, null]));
    });
}

#[test]
fn a_quick_match_that_races_with_a_suspension_leaves_the_player_at_no_table() {
    tell(async |world| {
        let wanted = || request("quick_match", "", json!({"game": "snapszer"}));
        for _ in 0..40 {
            let [suspect, other] = world.players().await;
            tokio::join!(world.send(&suspect, wanted()), world.on(OPERATOR, "suspend_player", &suspect));
            let table = world.answer(&other, wanted()).await;
            assert_eq!(table["status"], "waiting");
            world.on(&other, "leave", id(&table)).await;
        }
    });
}

#[test]
fn a_block_either_way_withdraws_a_challenge() {
    tell(async |world| {
        for blocker in 0..2 {
            let players @ [anna, bela] = &world.players().await;
            let challenge = world.post(anna, "create_challenge", json!({"game": "snapszer", "to": [bela]})).await;
            let before = world.poll(bela, &Value::Null).await;
            world.on(&players[blocker], "block_player", &players[1 - blocker]).await;
            let told = &world.updates(bela, &before, "challenge").await[0]["challenge"];
            assert_eq!((id(told), text(&told["status"])), (id(&challenge), "withdrawn"));
        }
    });
}

#[test]
fn the_operator_ends_every_sign_in_and_a_recovery_code_makes_a_new_one() {
    tell(async |world| {
        let [anna] = world.players().await;
        let code = world.on(&anna, "create_recovery_code", "").await;
        let refresh = json!({"refresh_token": world.knowledge.borrow().people[&anna].refresh_token});
        world.on(OPERATOR, "sign_out_player", &anna).await;
        wait(1).await;
        for refused in [request("get_me", "", Value::Null), request("refresh_tokens", "", refresh)] {
            assert_eq!(world.send(&anna, refused).await.outcome, Outcome::Answered(401));
        }
        assert_eq!(world.send(STRANGER, request("refresh_tokens", "", code)).await.outcome, Outcome::Answered(401));
        let code = world.on(OPERATOR, "give_recovery_code", &anna).await;
        assert_eq!(id(&world.post(STRANGER, "refresh_tokens", code).await["player"]), anna);
    });
}
