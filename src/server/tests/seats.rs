use talon_engine::time::SECOND;

use super::*;

/// Every change to a game fails while `work` runs, as if the instance had died halfway through it.
async fn cut_short(rig: &Rig, work: impl Future) {
    rig.execute("CREATE TRIGGER fail BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'cut short'); END");
    work.await;
    rig.execute("DROP TRIGGER fail");
}

#[tokio::test]
async fn a_rename_that_is_cut_short_is_finished() {
    let rig = Rig::new();
    let anna = rig.player("Anna").await;
    let id = rig.table(&[anna], json!({"game": "snapszer"})).await;
    cut_short(&rig, rig.service.accounts.change_profile(anna, named("Panni"))).await;
    assert_eq!(rig.game(id).await.name_of(anna), Some("Anna"));
    rig.wait(10 * SECOND).await;
    assert_eq!(rig.game(id).await.name_of(anna), Some("Panni"));
}

#[tokio::test]
async fn an_erasure_is_tried_until_it_has_reached_every_game() {
    let rig = Rig::new();
    let players = [rig.player("Zsigmond").await, rig.player("Béla").await];
    let request = json!({"game": "snapszer"});
    let (damaged, sound) = (rig.table(&players, request.clone()).await, rig.table(&players, request).await);
    rig.damage(damaged);
    cut_short(&rig, rig.service.accounts.delete(players[0])).await;
    rig.wait(10 * SECOND).await;
    assert!(rig.game(sound).await.places().unwrap().is_some_and(|places| places[1] == 1) && rig.holds("Zsigmond"));
    rig.repair();
    rig.wait(60 * SECOND).await;
    assert!(rig.game(damaged).await.places().unwrap().is_some_and(|places| places[1] == 1) && !rig.holds("Zsigmond"));
}

#[tokio::test]
async fn a_kept_answer_shows_a_name_that_has_left_the_table_until_its_account_is_deleted() {
    let rig = Rig::new();
    let (games, accounts) = (&rig.service.games, &rig.service.accounts);
    let players = [rig.player("Anna").await, rig.player("Zsigmond").await, rig.player("Cili").await];
    let id = rig.table(&players, json!({"game": "chinchon", "seats": 4})).await;
    accounts.change_profile(players[1], named("Zsiga")).await.unwrap();
    games.resign(&call(players[1], ""), id).await.unwrap();
    let code = rig.game(id).await.origin.invite_code.to_string();
    let repeat =
        async || crate::lobby::join(games, &call(players[2], &id.to_string()), &code, None).await.unwrap().game;
    assert_eq!(view(&*repeat().await, 2)["seats"][1]["name"], "Zsigmond");
    accounts.delete(players[1]).await.unwrap();
    assert_eq!(view(&*repeat().await, 2)["seats"][1]["name"], Value::Null);
    assert!(!rig.holds("Zsig"));
}
