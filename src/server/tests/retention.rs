use super::*;
use crate::common::error::Error;

#[tokio::test]
async fn a_game_goes_whole_a_day_after_its_end_and_its_result_stays() {
    let rig = Rig::new();
    let (games, players) = (&rig.service.games, [rig.player("Anna").await, rig.player("Béla").await]);
    let in_play = rig.table(&players, json!({"game": "snapszer"})).await;
    let mut ended = Vec::new();
    for _ in 0..40 {
        ended.push(rig.table(&players, json!({"game": "chinchon"})).await);
    }
    while rig.play(ended[0]).await.version < 30 {}
    *rig.time.lock() += HOUR;
    for id in &ended {
        games.resign(&call(players[0]), *id).await.unwrap();
    }
    let tidy_after = async |span| {
        *rig.time.lock() += span;
        while rig.service.janitor.clone().expire_games().await.unwrap() {}
    };
    tidy_after(24 * HOUR).await;
    assert!(games.load(ended[0]).await.is_ok());
    tidy_after(1).await;
    assert_eq!(games.load(ended[0]).await.err(), Some(Error::NoSuchGame));
    let rows = |table| format!("(SELECT count(*) FROM {table})");
    let (counts, rule) =
        (["games", "pages", "seats"].map(rows).join(", "), "CHECK ((games, pages, seats) = (1, 0, 2))");
    rig.execute(&format!("CREATE TABLE remains (games, pages, seats, {rule}); INSERT INTO remains VALUES ({counts})"));
    rig.play(in_play).await;
    assert_eq!(json!(rig.service.ratings.stats(players[1]).await.unwrap())["standings"][1]["wins"], 40);
}

#[tokio::test]
async fn expired_keys_are_found_in_however_many_rounds_it_takes() {
    let rig = Rig::new();
    rig.execute(
        "WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted LIMIT 3000)
         INSERT INTO request_keys (player_id, subject_id, expires_at, version, key_hash, fingerprint)
         SELECT n % 2, 0, iif(n % 100, 1 << 60, 0), 1, randomblob(8),
             CAST(iif(n % 100, 'key-live', 'key-dead') AS BLOB) FROM counted",
    );
    for _ in 0..4 {
        rig.wait(0).await;
    }
    assert!(rig.holds("key-live") && !rig.holds("key-dead"));
}
