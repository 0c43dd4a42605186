//! Leagues that are played through the server's own formula. `docs/matchmaking.md` quotes what they print.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use talon_engine::id::PlayerId;
use talon_engine::time::{Millis, SECOND};

use super::formula::{FLOOR, NEWCOMER, Rating, SKILL_CLASS, after_game};
use crate::store::schema::StandingRow;

/// Honest players come first, from 1000 up to 2000 in true strength.
#[derive(Clone)]
struct League {
    honest: usize,
    ratings: Vec<Rating>,
    dice: Xoshiro256PlusPlus,
    now: Millis,
}

impl League {
    fn after(honest: usize, rounds: usize, seed: u64) -> League {
        let mut league = League { honest, ratings: Vec::new(), dice: Xoshiro256PlusPlus::seed_from_u64(seed), now: 0 };
        let mut players: Vec<_> = (0..honest).map(|_| league.sign_up()).collect();
        for _ in 0..rounds {
            players.shuffle(&mut league.dice);
            players.chunks(2).for_each(|pair| league.play(pair[0], pair[0], pair[1]));
        }
        league
    }

    fn sign_up(&mut self) -> usize {
        let player_id = PlayerId(self.ratings.len() as i64 + 1);
        self.ratings.push(Rating::of(&StandingRow { player_id, ..Default::default() }));
        self.ratings.len() - 1
    }

    fn record(&mut self, winner: usize, loser: usize) {
        self.now += 60 * SECOND;
        let before = [winner, loser].map(|player| {
            let mut rating = self.ratings[player].clone();
            let awaited: Vec<_> = rating.awaited().iter().map(|id| self.ratings[id.0 as usize - 1].clone()).collect();
            rating.prove_by(&awaited);
            rating
        });
        let after = after_game(&before, &[1, 2], self.now);
        assert!(after[0].value.round() > before[0].value.round(), "a winner gained nothing");
        [winner, loser].into_iter().zip(after).for_each(|(player, rating)| self.ratings[player] = rating);
    }

    /// `player` is as strong as the honest player `like`.
    fn play(&mut self, player: usize, like: usize, other: usize) {
        let lead = 1000.0 * (like as f64 - other as f64) / self.honest as f64;
        let wins = self.dice.random_bool(1.0 / (1.0 + (-lead / (SKILL_CLASS * 2_f64.sqrt())).exp()));
        if wins { self.record(player, other) } else { self.record(other, player) }
    }

    fn play_anyone(&mut self, player: usize, like: usize) {
        let other = self.dice.random_range(..self.honest);
        self.play(player, like, other);
    }

    /// Beats each of that many new guests five times.
    fn farm(&mut self, farmer: usize, guests: usize) {
        for _ in 0..guests {
            let guest = self.sign_up();
            (0..5).for_each(|_| self.record(farmer, guest));
        }
    }

    fn rank(&self, player: usize) -> Option<usize> {
        let own = Some(&self.ratings[player]).filter(|own| !own.is_provisional())?;
        Some(1 + self.ratings.iter().filter(|other| !other.is_provisional() && other.proven() > own.proven()).count())
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

#[test]
fn simulation_thirty_newcomers_are_ranked_after_twelve_games_and_their_mean_holds() {
    let ratings: Vec<_> = (0..100).flat_map(|seed| League::after(30, 12, seed).ratings).collect();
    let ranked = mean(ratings.iter().map(|rating| f64::from(!rating.is_provisional())));
    let (value, unproven) = (mean(ratings.iter().map(|it| it.value)), mean(ratings.iter().map(Rating::unproven)));
    println!("{:.1}% are ranked; the mean rating is {value:.1}, of which {unproven:.2} is unproven", 100.0 * ranked);
    assert!(ranked > 0.95 && (value - NEWCOMER.rating).abs() < 2.0 && unproven < 1.0);
}

#[test]
fn simulation_honest_ratings_order_players_by_strength() {
    let ratings = League::after(200, 100, 1).ratings;
    let pairs: Vec<_> = (0..200).flat_map(|weaker| (weaker + 1..200).map(move |stronger| (weaker, stronger))).collect();
    let share =
        mean(pairs.iter().map(|(weaker, stronger)| f64::from(ratings[*weaker].value < ratings[*stronger].value)));
    let value = mean(ratings.iter().map(|rating| rating.value));
    println!("{:.1}% of pairs are in order, and the mean rating is {value:.1}", 100.0 * share);
    assert!(share > 0.88 && value > NEWCOMER.rating - 2.0 && !ratings.iter().any(Rating::is_provisional));
}

#[test]
fn simulation_a_farmer_gets_no_rank_from_fresh_guests() {
    let mut league = League::after(200, 100, 1);
    let (fresh, seasoned) = (league.sign_up(), 100);
    let honest_rank = league.rank(seasoned);
    [fresh, seasoned].into_iter().for_each(|farmer| league.farm(farmer, 1000));
    println!("a farmer rated {:.0} stays at rank {honest_rank:?}", league.ratings[seasoned].value);
    assert_eq!([league.rank(fresh), league.rank(seasoned)], [None, honest_rank]);
}

#[test]
fn simulation_farming_between_honest_games_changes_no_rank() {
    let league = League::after(200, 100, 1);
    let final_rank = |seed: usize, guests| {
        let mut league = League { dice: Xoshiro256PlusPlus::seed_from_u64(seed as u64), ..league.clone() };
        let player = league.sign_up();
        for _ in 0..40 {
            league.farm(player, guests);
            league.play_anyone(player, 100);
        }
        league.rank(player).unwrap() as f64
    };
    let [honest, farming] = [0, 5].map(|guests| mean((0..30).map(|seed| final_rank(seed, guests))));
    println!("a middling player's mean rank is {honest:.1} by honest play, and {farming:.1} with farming");
    assert!(farming > honest - 2.0, "further apart than the luck of thirty runs explains");
}

#[test]
fn only_three_wins_a_week_over_one_accomplice_count() {
    let (mut league, farmer, accomplice) = (League::after(200, 100, 1), 100, 101);
    league.now += 8 * 86_400 * SECOND;
    let proven: Vec<_> =
        (0..100).map(|_| (league.record(farmer, accomplice), league.ratings[farmer].proven()).1).collect();
    assert!(proven[2] > proven[1] && (proven[99] - proven[2]).abs() < 0.1);
}

#[test]
fn the_last_place_loses_however_low_its_rating_and_each_better_place_does_better() {
    let rated = |(player_id, rating)| {
        Rating::of(&StandingRow {
            player_id: PlayerId(player_id),
            rating: Some(rating),
            uncertainty: Some(100.0),
            ..Default::default()
        })
    };
    let before = [(1, 1500.0), (2, 1500.0), (3, 1500.0), (4, 1100.0)].map(rated);
    let after = after_game(&before, &[1, 2, 3, 4], 0);
    assert!(after[3].value < 1100.0 && after[0].value > after[1].value && after[1].value > after[2].value);
}

#[test]
fn a_match_is_worth_as_much_at_any_table_and_no_rating_falls_through_the_floor() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for seats in 2..=8 {
        let mut league = League::after(seats, 0, 1);
        let mut places = Vec::from_iter(1..=seats as u8);
        let after = after_game(&league.ratings, &places, 0);
        assert_eq!([after[0].value.round(), after[seats - 1].value.round()], [1658.0, 1342.0], "{seats}");
        for _ in 0..200 {
            places[..seats - 1].shuffle(dice);
            league.ratings = after_game(&league.ratings, &places, 0);
            assert!(league.ratings.iter().all(|rating| rating.value >= FLOOR && rating.proven() >= FLOOR));
        }
    }
    let mut league = League::after(1, 0, 1);
    (0..500).for_each(|_| {
        let guest = league.sign_up();
        league.record(guest, 0);
    });
    assert_eq!(league.ratings[0].value, FLOOR);
}
