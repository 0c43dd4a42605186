use talon_engine::table::Status;
use talon_engine::time::SECOND;

use super::*;
use crate::base::Paging;
use crate::common::error::{AuthError, Error};

async fn clocked(rig: &Rig) -> GameId {
    let players = [rig.player("Anna").await, rig.player("Béla").await];
    rig.table(&players, json!({"game": "snapszer", "turn_seconds": 5, "first_dealer": 0})).await
}

#[tokio::test]
async fn a_player_who_misses_three_turns_in_a_row_resigns() {
    let rig = Rig::new();
    let request = json!({"game": "chinchon", "turn_seconds": 5, "bots": ["novice"], "options": {"out_at": 1000}});
    let id = rig.table(&[rig.player("Anna").await], request).await;
    for _ in 0..30 {
        rig.wait(20 * SECOND).await;
    }
    assert_eq!(rig.events(id, "timed_out").await.iter().map(|event| &event["in_a_row"]).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(rig.events(id, "resigned").await[0]["reason"], "timeouts");
    let end = view(&*rig.game(id).await, 0);
    assert_eq!((&end["winner"], &end["end_reason"], &end["deadline"]), (&json!(1), &json!("timed_out"), &Value::Null));
}

#[tokio::test]
async fn a_move_puts_the_deadline_off() {
    let rig = Rig::new();
    let id = clocked(&rig).await;
    rig.wait(4 * SECOND).await;
    rig.play(id).await;
    rig.wait(5 * SECOND - 1).await;
    assert!(rig.events(id, "timed_out").await.is_empty());
    rig.wait(1).await;
    assert_eq!(rig.events(id, "timed_out").await[0]["seat"], 1);
}

#[tokio::test]
async fn a_lease_keeps_others_off_until_it_lapses() {
    let rig = Rig::new();
    let id = clocked(&rig).await;
    let timeouts_after = async |span| {
        rig.wait(span).await;
        rig.events(id, "timed_out").await.len()
    };
    // Another instance has taken the job up, and died.
    rig.execute(&format!("UPDATE jobs SET lease = 1, due_at = due_at + {}", 5 * SECOND));
    assert_eq!((timeouts_after(10 * SECOND - 1).await, timeouts_after(1).await), (0, 1));
}

#[tokio::test]
async fn games_that_never_fill_or_are_abandoned_expire() {
    let rig = Rig::new();
    let players = [rig.player("Anna").await, rig.player("Béla").await];
    let unfilled = rig.table(&players[..1], json!({"game": "snapszer", "public": true})).await;
    let abandoned = rig.table(&players, json!({"game": "snapszer"})).await;
    rig.wait(HOUR).await;
    for (id, reason) in [(unfilled, "never_filled"), (abandoned, "abandoned")] {
        rig.wait(HOUR - 1).await;
        assert!(!rig.game(id).await.status().is_over());
        rig.wait(1).await;
        let end = view(&*rig.game(id).await, 0);
        assert_eq!(
            (&end["abort_reason"], &end["legal_moves"], &end["winner"]),
            (&json!(reason), &json!([]), &Value::Null)
        );
    }
    assert!(
        rig.service.games.open_tables(players[1], None, Paging { before: None, limit: 10 }).await.unwrap().0.is_empty()
    );
}

#[tokio::test]
async fn a_game_that_could_not_be_read_goes_on_soon_after_it_can() {
    let rig = Rig::new();
    let id = clocked(&rig).await;
    rig.damage(id);
    rig.wait(5 * SECOND).await;
    rig.repair();
    rig.wait(30 * SECOND).await;
    assert_eq!((rig.events(id, "timed_out").await.len(), rig.game(id).await.status()), (1, Status::Active));
}

#[tokio::test]
async fn keys_and_access_tokens_expire() {
    let rig = Rig::new();
    let credentials = json!(rig.service.accounts.sign_up(named("Anna"), false, no_key()).await.unwrap());
    let sign_in =
        async || rig.service.news.authenticator.authenticate(credentials["access_token"].as_str().unwrap()).await;
    let player = sign_in().await.unwrap().caller.player;
    let keyed = Call { key: IdempotencyKey::new(player.into(), "key", ("", b""), 1001 * HOUR), ..call(player) };
    let create = async || {
        crate::features::lobby::create(&rig.service.games, &keyed, &parsed(json!({"game": "snapszer"})))
            .await
            .unwrap()
            .game
            .id
    };
    let first = create().await;
    rig.wait(HOUR - 1).await;
    assert!(create().await == first && sign_in().await.is_ok());
    rig.wait(SECOND + 1).await;
    assert_ne!(create().await, first);
    assert_eq!(sign_in().await.err(), Some(Error::Denied(AuthError::Expired)));
}

#[tokio::test]
async fn the_time_to_read_a_result_is_not_used_up_by_a_quick_opponent() {
    let rig = Rig::new();
    let players = [rig.player("Anna").await, rig.player("Béla").await];
    let id = rig.table(&players, json!({"game": "snapszer", "turn_seconds": 5, "options": {"match_points": 99}})).await;
    while view(&*rig.play(id).await, 0)["state"]["deal"] == 1 {}
    let scored_at = *rig.time.lock();
    rig.wait(SECOND).await;
    assert_eq!(rig.play(id).await.progress.deadline, Some(scored_at + 15 * SECOND));
    rig.wait(11 * SECOND).await;
    assert_eq!(rig.play(id).await.progress.deadline, Some(scored_at + 17 * SECOND));
}

#[tokio::test]
async fn if_everyone_has_gone_nobody_wins() {
    let rig = Rig::new();
    let id = clocked(&rig).await;
    for _ in 0..10 {
        rig.wait(20 * SECOND).await;
    }
    let end = view(&*rig.game(id).await, 0);
    assert_eq!((&end["abort_reason"], &end["winner"]), (&json!("abandoned"), &Value::Null));
}

#[tokio::test]
async fn time_lost_to_an_outage_is_given_back_once() {
    let rig = Rig::new();
    let id = clocked(&rig).await;
    let serve_after = async |span| {
        *rig.time.lock() += span;
        rig.service.duties.beat().await.unwrap();
        rig.wait(0).await;
        rig.events(id, "timed_out").await.len()
    };
    for span in [0, 2 * SECOND, HOUR] {
        assert_eq!(serve_after(span).await, 0);
    }
    assert_eq!(rig.game(id).await.progress.deadline, Some(*rig.time.lock() + 3 * SECOND));
    assert_eq!((serve_after(3 * SECOND - 1).await, serve_after(1).await), (0, 1));
}

#[tokio::test]
async fn a_quick_match_that_never_gets_going_is_aborted_and_one_who_keeps_causing_that_waits() {
    let rig = Rig::new();
    let (games, players) = (&rig.service.games, [rig.player("Anna").await, rig.player("Béla").await]);
    let ask =
        async |player| rig.service.matchmaker.quick_match(&call(player), &parsed(json!({"game": "snapszer"}))).await;
    for reason in ["no_show", "left_early", "no_show"] {
        ask(players[0]).await.unwrap();
        let mut game = ask(players[1]).await.unwrap().game;
        if game.progress.turn == Some(0) {
            game = rig.play(game.id).await;
        }
        if reason == "left_early" {
            games.resign(&call(players[1]), game.id).await.unwrap();
        }
        rig.wait(60 * SECOND).await;
        assert_eq!(view(&*rig.game(game.id).await, 0)["abort_reason"], reason);
    }
    assert_eq!(json!(rig.service.ratings.stats(players[0]).await.unwrap())["standings"][0]["wins"], 0);
    assert_eq!(ask(players[1]).await.err(), Some(Error::CoolingOff { seconds: 300 }));
    ask(players[0]).await.unwrap();
    rig.wait(300 * SECOND).await;
    ask(players[1]).await.unwrap();
}

#[tokio::test]
async fn an_outage_that_a_fast_clock_made_up_is_given_back_to_nobody() {
    let rig = Rig::new();
    let players = [rig.player("Anna").await, rig.player("Béla").await];
    for step in [0, HOUR, -HOUR] {
        *rig.time.lock() += step;
        rig.service.duties.beat().await.unwrap();
    }
    let id = rig.table(&players, json!({"game": "snapszer", "turn_seconds": 5})).await;
    rig.wait(20 * SECOND).await;
    assert_eq!(rig.events(id, "timed_out").await.len(), 1);
}
