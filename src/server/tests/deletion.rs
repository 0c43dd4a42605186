//! A deleted account leaves nothing behind, whatever fails on the way.

use super::*;

#[tokio::test]
async fn a_deletion_that_fails_halfway_changes_nothing() {
    let rig = Rig::new();
    let players = [rig.player("Zsigmond").await, rig.player("Béla").await];
    let id = rig.table(&players, json!({"game": "snapszer"})).await;
    rig.execute("CREATE TRIGGER fail BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'cut short'); END");
    assert!(rig.service.accounts.delete(players[0], None).await.is_err());
    rig.execute("DROP TRIGGER fail");
    rig.wait(10 * SECOND).await;
    assert!(!rig.game(id).await.status().is_over() && rig.holds("Zsigmond"));
}

#[tokio::test]
async fn a_game_that_cannot_be_read_is_resigned_once_it_can() {
    let rig = Rig::new();
    let players = [rig.player("Zsigmond").await, rig.player("Béla").await];
    let request = json!({"game": "snapszer"});
    let (damaged, sound) = (rig.table(&players, request.clone()).await, rig.table(&players, request).await);
    let is_won = async |id| rig.game(id).await.places().unwrap().is_some_and(|places| places[1] == 1);
    rig.damage(damaged);
    rig.service.accounts.delete(players[0], None).await.unwrap();
    rig.wait(10 * SECOND).await;
    assert!(is_won(sound).await && !rig.holds("Zsigmond"));
    rig.repair();
    rig.wait(HOUR).await;
    assert!(is_won(damaged).await);
}
