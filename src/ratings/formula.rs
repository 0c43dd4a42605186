//! What a rated game does to ratings: Weng-Lin, weighed by how much the opponents prove.

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use talon_engine::stored::Stored;
use talon_engine::time::{Millis, SECOND};

use crate::store::schema::StandingRow;

/// Weng-Lin's usual constants, scaled by 60 so that ratings look like Elo's.
const NEWCOMER: WengLinRating = WengLinRating { rating: 1500.0, uncertainty: 500.0 };
const SKILL_CLASS: f64 = 250.0;
/// A rating that is less certain than this is provisional.
pub const CERTAIN_ENOUGH: f64 = 300.0;
/// What a game against a provisional player moves a rating by, as a share.
const PROVISIONAL_WEIGHT: f64 = 0.25;
/// Nothing is gained from a provisional player who has met fewer others than this.
const PROVING_OPPONENTS: usize = 3;
/// Each earlier meeting within this time halves a game's weight.
const REPEAT_SPAN: Millis = 7 * 86_400 * SECOND;
const MEETINGS_KEPT: usize = 24;

/// Opponents, and when they were met, newest first.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Meetings(Vec<(i64, Millis)>);

impl Stored for Meetings {}

#[derive(Clone)]
pub struct Rating {
    player: i64,
    pub value: f64,
    pub uncertainty: f64,
    games: i64,
    meetings: Meetings,
}

impl Rating {
    pub fn of(row: &StandingRow) -> Rating {
        Rating {
            player: row.player_id,
            games: row.rated_games,
            value: row.rating.unwrap_or(NEWCOMER.rating),
            uncertainty: row.uncertainty.unwrap_or(NEWCOMER.uncertainty),
            meetings: row.meetings.as_deref().and_then(|bytes| Meetings::decode(bytes).ok()).unwrap_or_default(),
        }
    }

    /// False unless this rating is exactly one game further than the row's.
    pub(super) fn write_over(&self, row: &mut StandingRow) -> bool {
        (row.rating, row.uncertainty, row.meetings) =
            (Some(self.value), Some(self.uncertainty), Some(self.meetings.encode()));
        std::mem::replace(&mut row.rated_games, self.games) + 1 == self.games
    }

    pub fn is_provisional(&self) -> bool {
        self.uncertainty > CERTAIN_ENOUGH
    }

    fn times_met(&self, other: &Rating, now: Millis) -> usize {
        self.meetings.0.iter().filter(|(player, at)| *player == other.player && now - at < REPEAT_SPAN).count()
    }

    fn is_proven_to(&self, other: &Rating) -> bool {
        let met = self.meetings.0.iter().map(|(player, _)| *player).filter(|player| *player != other.player);
        !self.is_provisional() || met.collect::<std::collections::HashSet<_>>().len() >= PROVING_OPPONENTS
    }

    /// The shares, of the change in this rating and in its uncertainty, that a game against `other` earns.
    fn weights(&self, other: &Rating, is_gain: bool, now: Millis) -> (f64, f64) {
        if is_gain && !other.is_proven_to(self) {
            return (0.0, 0.0);
        }
        let novelty = 0.5_f64.powi(self.times_met(other, now).max(other.times_met(self, now)) as i32);
        (novelty * if other.is_provisional() { PROVISIONAL_WEIGHT } else { 1.0 }, novelty)
    }
}

/// The ratings after a game. `places` are those of the same players, from 1.
pub fn after_game(before: &[Rating], places: &[u8], now: Millis) -> Vec<Rating> {
    let alone: Vec<_> = before.iter().map(|it| [WengLinRating::from((it.value, it.uncertainty))]).collect();
    let places = places.iter().map(|place| MultiTeamOutcome::new(usize::from(*place)));
    let teams: Vec<_> = alone.iter().map(|team| &team[..]).zip(places).collect();
    let in_full = weng_lin_multi_team(&teams, &WengLinConfig { beta: SKILL_CLASS, ..WengLinConfig::new() });
    let weighed = |(own, in_full): (&Rating, Vec<WengLinRating>)| {
        let (change, narrowing) = (in_full[0].rating - own.value, own.uncertainty - in_full[0].uncertainty);
        let (mut after, opponents) = (Rating { games: own.games + 1, ..own.clone() }, (before.len() - 1) as f64);
        for other in before.iter().filter(|other| other.player != own.player) {
            let (weight, certainty) = own.weights(other, change > 0.0, now);
            after.value += change * weight / opponents;
            after.uncertainty -= narrowing * certainty / opponents;
            after.meetings.0.insert(0, (other.player, now));
        }
        after.meetings.0.truncate(MEETINGS_KEPT);
        after
    };
    before.iter().zip(in_full).map(weighed).collect()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const HONEST: usize = 200;

    /// Honest players, weakest first, from 1000 to 2000 in true strength.
    struct League {
        ratings: Vec<Rating>,
        dice: Xoshiro256PlusPlus,
        now: Millis,
    }

    impl League {
        fn after(games_each: usize) -> League {
            let mut league = League { ratings: Vec::new(), dice: Xoshiro256PlusPlus::seed_from_u64(1), now: 0 };
            (0..HONEST).for_each(|_| _ = league.sign_up());
            for _ in 0..HONEST * games_each / 2 {
                let player = league.dice.random_range(..HONEST);
                league.play_honestly(player, player);
            }
            league
        }

        fn sign_up(&mut self) -> usize {
            self.ratings.push(Rating::of(&StandingRow { player_id: self.ratings.len() as i64, ..Default::default() }));
            self.ratings.len() - 1
        }

        fn record(&mut self, winner: usize, loser: usize) {
            self.now += 60 * SECOND;
            let after = after_game(&[winner, loser].map(|it| self.ratings[it].clone()), &[1, 2], self.now);
            [winner, loser].into_iter().zip(after).for_each(|(player, rating)| self.ratings[player] = rating);
        }

        /// `player` is as strong as the honest player `like`.
        fn play_honestly(&mut self, player: usize, like: usize) {
            let other = (like + self.dice.random_range(1..HONEST)) % HONEST;
            let lead = 1000.0 * (like as f64 - other as f64) / HONEST as f64;
            let wins = self.dice.random_bool(1.0 / (1.0 + (-lead / (SKILL_CLASS * 2_f64.sqrt())).exp()));
            if wins { self.record(player, other) } else { self.record(other, player) }
        }

        /// Beats each of 100 new guests ten times.
        fn farm(&mut self, farmer: usize) {
            let guests: Vec<_> = (0..100).map(|_| self.sign_up()).collect();
            guests.iter().cycle().take(1000).for_each(|guest| self.record(farmer, *guest));
        }
    }

    #[test]
    fn simulation_honest_ratings_order_players_by_strength() {
        let ratings = League::after(100).ratings;
        let pairs = (0..HONEST).flat_map(|weaker| (weaker + 1..HONEST).map(move |stronger| (weaker, stronger)));
        let right = pairs.clone().filter(|(weaker, stronger)| ratings[*weaker].value < ratings[*stronger].value);
        let share = right.count() as f64 / pairs.count() as f64;
        println!("{:.1}% of pairs are in order", 100.0 * share);
        assert!(share > 0.88 && !ratings.iter().any(Rating::is_provisional));
    }

    #[test]
    fn simulation_a_farmer_gains_nothing_from_a_hundred_guests() {
        let mut league = League::after(100);
        let (fresh, seasoned) = (league.sign_up(), league.sign_up());
        let games_to_rank = (1..=100).map(|_| {
            league.play_honestly(seasoned, HONEST / 2);
            league.ratings[seasoned].is_provisional()
        });
        let games_to_rank = games_to_rank.filter(|is_provisional| *is_provisional).count() + 1;
        let honest = league.ratings[seasoned].value;
        [fresh, seasoned].into_iter().for_each(|farmer| league.farm(farmer));
        println!("honest play ranks after {games_to_rank} games, and ends at {honest:.0}");
        assert_eq!(league.ratings[seasoned].value, honest);
        assert!(league.ratings[fresh].value == NEWCOMER.rating && league.ratings[fresh].is_provisional());
    }

    #[test]
    fn the_last_place_loses_however_low_its_rating_and_each_better_place_does_better() {
        let rated = |(player_id, rating)| {
            Rating::of(&StandingRow { player_id, rating: Some(rating), uncertainty: Some(100.0), ..Default::default() })
        };
        let before = [(1, 1500.0), (2, 1500.0), (3, 1500.0), (4, 1100.0)].map(rated);
        let after = after_game(&before, &[1, 2, 3, 4], 0);
        assert!(after[3].value < 1100.0 && after[0].value > after[1].value && after[1].value > after[2].value);
    }

    #[test]
    fn beating_one_accomplice_again_and_again_is_worth_less_than_two_games() {
        let mut league = League::after(100);
        let (farmer, accomplice) = (league.sign_up(), HONEST / 2);
        let gains: Vec<_> = (0..100)
            .map(|_| {
                league.record(farmer, accomplice);
                league.ratings[farmer].value - NEWCOMER.rating
            })
            .collect();
        assert!(gains[0] > 0.0 && gains[99] < 2.0 * gains[0] && league.ratings[farmer].is_provisional());
    }
}
