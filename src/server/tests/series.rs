use talon_engine::table::{Status, Version};

use super::*;
use crate::features::series::PAUSE;

impl Rig {
    async fn series(&self, id: GameId) -> Value {
        view(&*self.game(id).await, 0)["series"].take()
    }

    async fn next_match(&self, id: GameId) -> GameId {
        self.wait(PAUSE).await;
        parsed(self.series(id).await["next_id"].take())
    }
}

#[tokio::test]
async fn a_series_goes_on_after_a_pause_with_the_deal_passed_until_one_has_won_most() {
    let rig = Rig::new();
    let players = [rig.player("Anna").await, rig.player("Béla").await];
    let first = rig.table(&players, json!({"game": "snapszer", "best_of": 3, "turn_seconds": 60})).await;
    let ended: Version = rig.resign(players[1], first).await.version;
    rig.wait(PAUSE - 1).await;
    let open =
        json!({"best_of": 3, "wins": [1, 0], "is_over": false, "winner": null, "previous_id": null, "next_id": null});
    assert_eq!((rig.series(first).await, rig.game(first).await.version), (open, ended));

    // Anna lets her clock run out, which loses only this match.
    let second = rig.next_match(first).await;
    while let Some(seat) = rig.game(second).await.progress.turn {
        if seat == 0 { rig.wait(70 * SECOND).await } else { drop(rig.play(second).await) }
    }
    assert_eq!(view(&*rig.game(second).await, 0)["end_reason"], "timed_out");
    let third = rig.next_match(second).await;
    let mut dealers = Vec::new();
    for id in [first, second, third] {
        dealers.push(rig.events(id, "game_started").await[0]["dealer"].as_u64().unwrap());
    }
    assert!(dealers[0] != dealers[1] && dealers[0] == dealers[2]);
    rig.resign(players[0], third).await;
    rig.wait(2 * PAUSE).await;
    let over =
        json!({"best_of": 3, "wins": [1, 2], "is_over": true, "winner": 1, "previous_id": second, "next_id": null});
    assert_eq!((rig.series(third).await, rig.service.games.count_open(players[0]).await), (over, Ok(0)));
}

#[tokio::test]
async fn a_bot_plays_on_and_whoever_cannot_be_seated_gives_the_series_up() {
    let rig = Rig::new();
    let [anna, bela, cili] = [rig.player("Anna").await, rig.player("Béla").await, rig.player("Cili").await];
    let request = json!({"game": "chinchon", "best_of": 5});
    let with_bot = rig.table(&[anna], json!({"game": "chinchon", "best_of": 3, "bots": ["novice"]})).await;
    let (deserted, crowded) =
        (rig.table(&[anna, bela], request.clone()).await, rig.table(&[anna, cili], request).await);
    for id in [with_bot, deserted, crowded] {
        rig.resign(anna, id).await;
    }
    rig.service.accounts.delete(bela, None).await.unwrap();
    for _ in 0..200 {
        rig.table(&[cili], json!({"game": "snapszer"})).await;
    }
    let next = rig.game(rig.next_match(with_bot).await).await;
    assert_eq!((next.status(), next.bots().count()), (Status::Active, 1));
    for id in [deserted, crowded] {
        let series = rig.series(id).await;
        assert_eq!(json!([series["wins"], series["winner"], series["next_id"]]), json!([[0, 1], 0, null]));
        assert_eq!(rig.events(id, "series_resigned").await[0]["seat"], 1);
    }
}

#[tokio::test]
async fn a_next_match_that_fails_is_logged_and_tried_again() {
    let rig = Rig::new();
    let log = rig.file.with_extension("log");
    let _logging = tracing::subscriber::set_default(
        tracing_subscriber::fmt().with_writer(std::fs::File::create(&log).unwrap()).finish(),
    );
    let players = [rig.player("Anna").await, rig.player("Béla").await];
    let first = rig.table(&players, json!({"game": "snapszer", "best_of": 3})).await;
    rig.resign(players[1], first).await;
    rig.damage(first);
    rig.wait(PAUSE).await;
    let lines = std::fs::read_to_string(log).unwrap();
    assert!(lines.lines().any(|it| it.contains("a job failed") && it.contains(&first.to_string())), "{lines}");
    rig.repair();
    assert_eq!(rig.game(rig.next_match(first).await).await.status(), Status::Active);
}
