//! A tournament finishes with nobody's help, whatever its entrants do.

use talon_engine::id::TournamentId;
use talon_engine::table::Status;

use super::*;
use crate::features::series::PAUSE;
use crate::features::tournaments::WhichPage;
use crate::http::OperatorCall;
use crate::management::moderation::Suspension;

struct Evening {
    rig: Rig,
    id: TournamentId,
    organiser: PlayerId,
    /// By seed.
    players: Vec<PlayerId>,
}

impl Evening {
    async fn open(entrants: usize, mut request: Value) -> Evening {
        let rig = Rig::new();
        (request["name"], request["game"]) =
            (json!("Club night"), request.get("game").cloned().unwrap_or(json!("snapszer")));
        let (tournaments, organiser) = (&rig.service.tournaments, rig.player("Zsuzsa").await);
        let row = tournaments.create(organiser.into(), parsed(request)).await.unwrap();
        let mut players = Vec::new();
        for _ in 0..entrants {
            players.push(rig.player("Anna").await);
            let code = talon_engine::id::InviteCode(row.invite_code).to_string();
            tournaments.join(call(players[players.len() - 1]), code, None).await.unwrap();
        }
        Evening { rig, id: row.id, organiser, players }
    }

    async fn start(entrants: usize, request: Value) -> Evening {
        let evening = Evening::open(entrants, request).await;
        evening.rig.service.tournaments.start(evening.organiser.into(), evening.id).await.unwrap();
        evening
    }

    async fn view(&self) -> Value {
        let tournaments = &self.rig.service.tournaments;
        let row = tournaments.see(Actor::Operator, self.id).await.unwrap();
        tournaments.page(&row, WhichPage::Number(0)).await.unwrap().0.parsed()
    }

    /// By seed.
    async fn places(&self) -> Vec<u64> {
        let mut standings: Vec<Value> = parsed(self.view().await["standings"].take());
        standings.sort_by_key(|standing| standing["seed"].as_u64());
        standings.iter().map(|standing| standing["place"].as_u64().unwrap()).collect()
    }

    async fn games_in_play(&self) -> Vec<Arc<Game>> {
        let (view, mut games) = (self.view().await, Vec::new());
        for pairing in view["rounds"].as_array().unwrap().iter().flat_map(|round| round["pairings"].as_array().unwrap())
        {
            for id in parsed::<Vec<GameId>>(pairing["game_ids"].clone()) {
                games.extend(Some(self.rig.game(id).await).filter(|game| game.status() == Status::Active));
            }
        }
        games
    }

    async fn game_of(&self, seed: usize) -> GameId {
        self.games_in_play().await.iter().find(|game| game.seat_of(self.players[seed]).is_ok()).unwrap().id
    }

    /// At each table, the worst seeds resign first.
    async fn play_matches(&self) {
        for game in self.games_in_play().await {
            let mut seated: Vec<_> = game.player_ids().collect();
            seated.sort_unstable();
            for player in seated[1..].iter().rev() {
                self.rig.service.games.resign(&call(*player), game.id).await.ok();
            }
        }
        self.rig.wait(0).await;
    }

    async fn play_out(&self) -> Vec<u64> {
        for _ in 0..100 {
            self.play_matches().await;
            self.rig.wait(PAUSE + SECOND).await;
            if self.view().await["status"] == "finished" {
                return self.places().await;
            }
        }
        panic!("it does not finish: {}", self.view().await);
    }
}

#[tokio::test]
async fn a_club_plays_groups_and_then_a_knockout_best_of_three() {
    let evening = Evening::start(14, json!({"format": "groups", "best_of": 3})).await;
    assert_eq!(evening.play_out().await[..6], [1, 2, 3, 4, 5, 5]);
    let view = evening.view().await;
    let stages: Vec<_> = view["rounds"].as_array().unwrap().iter().map(|round| round["stage"].clone()).collect();
    assert_eq!(json!(stages), json!(["group", "group", "group", "group", "group", "knockout", "knockout", "final"]));
    let last = &view["rounds"][7]["pairings"];
    assert_eq!(
        json!([last[0]["wins"], last[0]["game_ids"].as_array().unwrap().len(), last[1]["third_place"]]),
        json!([[2, 0], 2, true])
    );
}

#[tokio::test]
async fn larger_tables_send_their_best_through() {
    let evening = Evening::start(7, json!({"format": "knockout", "game": "chinchon", "seats": 4})).await;
    let seats: Vec<_> = evening.games_in_play().await.iter().map(|game| game.setup().seats).collect();
    assert_eq!((seats, evening.play_out().await), (vec![3, 4], vec![1, 2, 3, 4, 5, 5, 7]));
}

#[tokio::test]
async fn one_no_show_loses_and_two_both_go_out() {
    let evening = Evening::start(4, json!({"format": "knockout"})).await;
    let (rig, attended) = (&evening.rig, evening.game_of(3).await);
    for _ in 0..200 {
        let game = rig.game(attended).await;
        match game.person_to_move() == Some(evening.players[3]) {
            true => drop(rig.play(attended).await),
            false if evening.view().await["status"] == "finished" => break,
            false => rig.wait(71 * SECOND).await,
        }
    }
    assert_eq!((evening.view().await["status"].take(), evening.places().await), (json!("finished"), vec![2, 2, 2, 1]));
}

#[tokio::test]
async fn the_favourite_withdraws_or_is_suspended_or_deleted_in_any_round() {
    for (way, matches_before) in (0..3).flat_map(|way| (0..5).map(move |matches| (way, matches))) {
        let evening = Evening::start(6, json!({"format": "groups", "group_size": 3})).await;
        let (service, favourite) = (&evening.rig.service, evening.players[0]);
        for _ in 0..matches_before {
            evening.play_matches().await;
        }
        match way {
            0 => drop(service.tournaments.withdraw(call(favourite), evening.id).await.unwrap()),
            1 => drop(
                service
                    .moderation
                    .set_suspension(favourite, Suspension::UntilRestored, OperatorCall::default())
                    .await
                    .unwrap(),
            ),
            _ => service.accounts.delete(favourite, None).await.unwrap(),
        }
        evening.rig.wait(31 * SECOND).await;
        assert_eq!(service.games.count_open(favourite).await, Ok(0), "{way} {matches_before}");
        let places = evening.play_out().await;
        assert_eq!(places[..2], [[6, 6, 5, 4, 2][matches_before], 1], "{way} {matches_before}");
    }
}

#[tokio::test]
async fn whoever_withdraws_between_two_matches_loses_the_series() {
    let evening = Evening::start(3, json!({"format": "knockout", "best_of": 3})).await;
    evening.play_matches().await;
    evening.rig.service.tournaments.withdraw(call(evening.players[1]), evening.id).await.unwrap();
    assert_eq!(evening.play_out().await, [1, 3, 2]);
}

#[tokio::test]
async fn a_match_that_the_operator_aborts_is_played_again_once() {
    let evening = Evening::start(3, json!({"format": "knockout", "best_of": 3})).await;
    let rig = &evening.rig;
    rig.resign(evening.players[1], evening.game_of(1).await).await;
    rig.wait(PAUSE + SECOND).await;
    for _ in 0..2 {
        let game = rig.service.moderation.abort(evening.game_of(1).await, OperatorCall::default()).await.unwrap();
        assert_eq!(view(&game, 0)["series"]["wins"], json!([0, 1]));
        rig.wait(0).await;
    }
    assert_eq!(evening.play_out().await, [1, 3, 2]);
}

#[tokio::test]
async fn entrants_play_although_they_have_a_block_or_are_busy_elsewhere() {
    let evening = Evening::open(3, json!({"format": "round_robin"})).await;
    let (rig, players) = (&evening.rig, &evening.players);
    rig.service.moderation.block(players[0], players[1]).await.unwrap();
    for _ in 0..199 {
        rig.table(&players[..1], json!({"game": "snapszer"})).await;
    }
    rig.table(&[players[0], rig.player("Béla").await], json!({"game": "snapszer", "turn_seconds": 600})).await;
    rig.service.tournaments.start(evening.organiser.into(), evening.id).await.unwrap();
    assert_eq!(evening.play_out().await, [1, 2, 3]);
    assert_eq!(json!(rig.service.ratings.stats(players[0]).await.unwrap())["standings"][0]["wins"], 2);
}

#[tokio::test]
async fn it_starts_at_its_time_or_is_cancelled_for_want_of_entrants() {
    for (entrants, status) in [(3, "active"), (2, "cancelled")] {
        let starts_at = talon_engine::time::Time(1001 * HOUR);
        let evening = Evening::open(entrants, json!({"format": "knockout", "starts_at": starts_at})).await;
        evening.rig.wait(HOUR - 1).await;
        assert_eq!(evening.view().await["status"], "waiting");
        evening.rig.wait(1).await;
        assert_eq!(
            (evening.view().await["status"].take(), evening.games_in_play().await.len()),
            (json!(status), entrants - 2)
        );
    }
}

#[tokio::test]
async fn cancelling_calls_off_its_games_and_the_series_between_matches() {
    let evening = Evening::start(4, json!({"format": "knockout", "best_of": 3})).await;
    evening.rig.resign(evening.players[3], evening.game_of(3).await).await;
    evening.rig.service.tournaments.cancel(evening.organiser.into(), evening.id).await.unwrap();
    evening.rig.wait(PAUSE + SECOND).await;
    for player in &evening.players {
        assert_eq!(evening.rig.service.games.count_open(*player).await, Ok(0));
    }
}

#[tokio::test]
async fn a_round_is_seated_whole_or_not_at_all() {
    let evening = Evening::open(16, json!({"format": "knockout"})).await;
    let rig = &evening.rig;
    rig.execute("CREATE TRIGGER fail BEFORE INSERT ON games WHEN (SELECT count(*) FROM games) > 4 BEGIN SELECT RAISE(FAIL, 'cut short'); END");
    assert!(rig.service.tournaments.start(evening.organiser.into(), evening.id).await.is_err());
    rig.execute("DROP TRIGGER fail");
    assert_eq!(
        (evening.view().await["status"].take(), rig.service.games.count_open(evening.players[0]).await),
        (json!("waiting"), Ok(0))
    );
    rig.service.tournaments.start(evening.organiser.into(), evening.id).await.unwrap();
    for player in &evening.players {
        assert_eq!(rig.service.games.count_open(*player).await, Ok(1));
    }
}

#[tokio::test]
async fn a_deleted_account_leaves_nothing_in_a_tournament_that_is_over() {
    let evening = Evening::start(3, json!({"format": "knockout"})).await;
    let (places, service) = (evening.play_out().await, &evening.rig.service);
    for player in [evening.organiser, evening.players[0]] {
        service.accounts.delete(player, None).await.unwrap();
    }
    evening.rig.wait(10 * SECOND).await;
    assert_eq!((evening.view().await["organiser_id"].take(), evening.places().await), (Value::Null, places));
    assert!(!evening.rig.holds("Club night"));
}

#[tokio::test]
async fn a_tournament_goes_whole_a_day_after_its_end() {
    let evening = Evening::start(3, json!({"format": "knockout"})).await;
    let rig = &evening.rig;
    let is_kept_after = async |span| {
        *rig.time.lock() += span;
        while rig.service.janitor.clone().expire_tournaments().await.unwrap() {}
        rig.holds("Club night")
    };
    assert!(is_kept_after(48 * HOUR).await);
    rig.service.tournaments.cancel(evening.organiser.into(), evening.id).await.unwrap();
    assert!(is_kept_after(24 * HOUR).await && !is_kept_after(1).await);
    let rows = "SELECT tournament_id FROM contests UNION SELECT tournament_id FROM tournament_members";
    rig.execute(&format!("CREATE TABLE remains (id CHECK (FALSE)); INSERT INTO remains {rows}"));
}
