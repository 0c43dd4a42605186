use super::*;

/// The games told of, each with the versions of its log.
async fn read(rig: &Rig, player: Id, cursor: Option<&str>) -> (Vec<(Id, Vec<i64>)>, String) {
    let cursor = cursor.map(|text| Cursor::parse(text, *rig.time.lock()).unwrap());
    let mut feed = Feed::open(&rig.service.games, player, cursor, true, false).await.unwrap();
    let versions = |news| match news {
        News::Game { game, log, .. } => Some((game.id, log.iter().map(|(version, _)| *version).collect())),
        _ => None,
    };
    let told = feed.page(usize::MAX).await.unwrap().into_iter().filter_map(versions).collect();
    (told, feed.cursor().unwrap().to_string())
}

#[tokio::test]
async fn after_a_long_absence_a_player_is_told_exactly_what_they_missed() {
    let rig = Rig::new();
    let players = [rig.player("Anna").await, rig.player("Béla").await];
    let chinchon = async || rig.table(&players, json!({"game": "chinchon"})).await;
    let (idle, long, ended_before, ended_since) =
        (chinchon().await, chinchon().await, chinchon().await, chinchon().await);
    let play = async |moves| {
        for _ in 0..moves {
            rig.wait(SECOND).await;
            rig.play(long).await;
        }
    };
    rig.service.games.resign(&call(players[1], ""), ended_before).await.unwrap();
    play(40).await;
    rig.wait(60 * SECOND).await;
    let (opening, cursor) = read(&rig, players[0], None).await;
    assert_eq!(opening, [idle, long, ended_since].map(|id| (id, Vec::new())));
    assert!(!cursor.contains('-'), "its time alone says what they have");

    play(60).await;
    rig.service.games.resign(&call(players[1], ""), ended_since).await.unwrap();
    let begun_since = chinchon().await;
    rig.wait(HOUR).await;
    let (missed, cursor) = read(&rig, players[0], Some(&cursor)).await;
    let expected = [(long, 43..=90), (long, 91..=102), (ended_since, 3..=3), (begun_since, 1..=2)];
    assert_eq!(missed, expected.map(|(id, versions)| (id, versions.collect())));
    assert_eq!(read(&rig, players[0], Some(&cursor)).await.0, []);
}

#[tokio::test]
async fn expired_keys_are_found_in_however_many_rounds_it_takes() {
    let rig = Rig::new();
    rig.execute(
        "WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted LIMIT 3000)
         INSERT INTO request_keys SELECT n % 2, 0, iif(n % 100, 1 << 60, 0), 1, randomblob(8),
             CAST(iif(n % 100, 'key-live', 'key-dead') AS BLOB) FROM counted",
    );
    for _ in 0..4 {
        rig.wait(0).await;
    }
    assert!(rig.holds("key-live") && !rig.holds("key-dead"));
}
