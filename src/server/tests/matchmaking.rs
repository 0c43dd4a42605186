use talon_engine::table::{Game, Status};
use talon_engine::time::SECOND;

use super::*;

async fn ask(rig: &Rig, player: PlayerId, seats: usize) -> Arc<Game> {
    let request = parsed(json!({"game": "chinchon", "seats": seats}));
    rig.service.matchmaker.quick_match(&call(player), &request).await.unwrap().game
}

async fn merge(rig: &Rig) {
    while rig.service.matchmaker.clone().merge_tables().await.unwrap() {}
}

#[tokio::test]
async fn a_caller_who_has_gone_is_passed_over_until_they_come_back() {
    let rig = Rig::new();
    let (anna, bela) = (rig.player("Anna").await, rig.player("Béla").await);
    let first = ask(&rig, anna, 2).await;
    rig.wait(60 * SECOND).await;
    let second = ask(&rig, bela, 2).await;
    merge(&rig).await;
    let (games, status) = (&rig.service.games, async |id| rig.game(id).await.status());
    assert_eq!((status(first.id).await, status(second.id).await), (Status::Waiting, Status::Waiting));
    rig.service.news.presence.touch(anna);
    merge(&rig).await;
    let (game, seat) = games.seat(bela, second.id).await.unwrap();
    assert_eq!((game.id, game.status(), seat), (first.id, Status::Active, 1));
    assert!(games.seat(anna, second.id).await.is_err());
}

#[tokio::test]
async fn a_caller_who_has_gone_does_not_hold_up_those_at_their_table() {
    let rig = Rig::new();
    let mut players = Vec::new();
    for name in ["Anna", "Béla", "Cili", "Dénes"] {
        players.push(rig.player(name).await);
    }
    ask(&rig, players[0], 3).await;
    ask(&rig, players[1], 3).await;
    rig.wait(60 * SECOND).await;
    let table = ask(&rig, players[1], 3).await;
    ask(&rig, players[2], 3).await;
    ask(&rig, players[3], 3).await;
    merge(&rig).await;
    let game = rig.game(table.id).await;
    assert!(game.status() == Status::Active && game.seat_of(players[0]).is_err());
}

#[tokio::test]
async fn a_caller_with_no_room_for_another_game_can_still_be_moved() {
    let rig = Rig::new();
    let (anna, bela) = (rig.player("Anna").await, rig.player("Béla").await);
    let first = ask(&rig, anna, 2).await;
    rig.wait(60 * SECOND).await;
    ask(&rig, bela, 2).await;
    for _ in 1..crate::common::limits::OPEN_GAMES {
        rig.table(&[bela], json!({"game": "snapszer"})).await;
    }
    ask(&rig, anna, 2).await;
    merge(&rig).await;
    assert_eq!(rig.game(first.id).await.status(), Status::Active);
}

#[tokio::test]
async fn a_game_against_bots_ends_a_wait_too_if_its_clock_is_short() {
    let rig = Rig::new();
    let (games, anna) = (&rig.service.games, rig.player("Anna").await);
    let against_bots = async |seconds| {
        rig.table(&[anna], json!({"game": "snapszer", "bots": ["novice"], "turn_seconds": seconds})).await
    };
    let waiting = ask(&rig, anna, 2).await.id;
    against_bots(601).await;
    assert_eq!(rig.game(waiting).await.status(), Status::Waiting);
    let short = against_bots(600).await;
    assert_eq!(rig.game(waiting).await.status(), Status::Aborted);

    games.resign(&call(anna), short).await.unwrap();
    let waiting = ask(&rig, anna, 2).await.id;
    crate::features::challenges::rematch(games, &call(anna), short, None).await.unwrap();
    assert_eq!(rig.game(waiting).await.status(), Status::Aborted);
}

#[tokio::test]
async fn whoever_is_left_in_the_lurch_waits_again_exactly_once_however_often_that_is_tried() {
    let rig = Rig::new();
    let (games, anna, bela) = (&rig.service.games, rig.player("Anna").await, rig.player("Béla").await);
    ask(&rig, anna, 2).await;
    let aborted = ask(&rig, bela, 2).await.id;
    games.resign(&call(bela), aborted).await.unwrap();
    rig.wait(0).await;
    assert_eq!((games.count_open(anna).await, games.count_open(bela).await), (Ok(1), Ok(0)));

    // Another instance had taken the job up too, and has stalled until now.
    games.resign(&call(anna), ask(&rig, anna, 2).await.id).await.unwrap();
    rig.service.matchmaker.wait_again(aborted, anna).await.unwrap();
    assert_eq!(games.count_open(anna).await, Ok(0));
}

#[tokio::test]
async fn an_unreadable_table_does_not_break_its_pool() {
    let rig = Rig::new();
    rig.damage(ask(&rig, rig.player("Anna").await, 2).await.id);
    ask(&rig, rig.player("Béla").await, 2).await;
    merge(&rig).await;
    assert_eq!(ask(&rig, rig.player("Cili").await, 2).await.status(), Status::Active);
}
