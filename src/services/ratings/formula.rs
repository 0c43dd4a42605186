//! What a rated game does to ratings, and how much of a rating counts towards a rank.
//!
//! A rating is plain Weng-Lin, so every win pays. But anyone can beat guests of their own. So what is won from a
//! newcomer is *unproven*, and counts for no rank, until that newcomer has played other people too.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};
use talon_engine::id::PlayerId;
use talon_engine::stored::{Stored, Upgrade, with_field};
use talon_engine::time::{Millis, SECOND};

use crate::store::schema::StandingRow;

/// Weng-Lin's usual constants, scaled by 60 so that ratings look like Elo's.
pub const NEWCOMER: WengLinRating = WengLinRating { rating: 1500.0, uncertainty: 500.0 };
pub(super) const SKILL_CLASS: f64 = 250.0;
/// No rating goes below this.
pub(super) const FLOOR: f64 = 100.0;
/// To an opponent, a player is a newcomer until they have met this many others.
const OTHERS_MET: usize = 3;
/// A player is ranked once they have met this many who are no newcomers, or their rating is this certain.
const OPPONENTS_FOR_A_RANK: usize = 5;
const CERTAIN_ENOUGH: f64 = 300.0;
/// Only so many games between two players, within this time, count towards a rank.
const REPEATS: usize = 3;
const REPEAT_SPAN: Millis = 7 * 86_400 * SECOND;
const REMEMBERED: usize = 24;
/// The owner of unproven points that no opponent can prove. They fade as the player meets others.
const NOBODY: PlayerId = PlayerId(0);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Meetings {
    /// Opponents, and when they were met, newest first.
    latest: Vec<(PlayerId, Millis)>,
    /// The first few opponents who are no newcomers.
    established_opponents: Vec<PlayerId>,
    /// Points of the rating, with the newcomer who lost them, oldest first.
    unproven: Vec<(PlayerId, f64)>,
}

impl Stored for Meetings {
    const UPGRADES: &[Upgrade] = &[|old| with_field(old, (Vec::<PlayerId>::new(), Vec::<(PlayerId, f64)>::new()))];
}

#[derive(Clone)]
pub struct Rating {
    pub(super) player: PlayerId,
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
            value: row.rating.unwrap_or(NEWCOMER.rating).max(FLOOR),
            uncertainty: row.uncertainty.unwrap_or(NEWCOMER.uncertainty),
            meetings: row.meetings.as_deref().and_then(|bytes| Meetings::decode(bytes).ok()).unwrap_or_default(),
        }
    }

    pub(super) fn write_over(&self, row: &mut StandingRow) {
        let is_rated = self.games > 0;
        (row.rating, row.uncertainty) = (self.earned(), is_rated.then_some(self.uncertainty));
        row.meetings = is_rated.then(|| self.meetings.encode());
        row.rated_games = self.games;
    }

    /// `None` before the first rated game.
    pub fn earned(&self) -> Option<f64> {
        (self.games > 0).then_some(self.value)
    }

    pub(super) fn is_provisional(&self) -> bool {
        self.meetings.established_opponents.len() < OPPONENTS_FOR_A_RANK && self.uncertainty > CERTAIN_ENOUGH
    }

    pub(super) fn unproven(&self) -> f64 {
        self.meetings.unproven.iter().map(|(_, points)| points).sum()
    }

    /// What a rank goes by.
    pub(super) fn proven(&self) -> f64 {
        (self.value - self.unproven()).max(FLOOR)
    }

    fn met(&self) -> BTreeSet<PlayerId> {
        self.meetings.latest.iter().map(|(player, _)| *player).collect()
    }

    pub(super) fn last_played_at(&self) -> Option<Millis> {
        self.meetings.latest.first().map(|(_, at)| *at)
    }

    /// How many more opponents must count before the player is ranked.
    pub(super) fn opponents_needed(&self) -> usize {
        if self.is_provisional() { OPPONENTS_FOR_A_RANK - self.meetings.established_opponents.len() } else { 0 }
    }

    /// Those whom the player has met, and who would count towards their rank if they were no newcomers.
    pub(super) fn newcomers_met(&self) -> Vec<PlayerId> {
        self.met()
            .into_iter()
            .filter(|other| self.is_provisional() && !self.meetings.established_opponents.contains(other))
            .collect()
    }

    /// The newcomers whose later games could prove some of this rating, or bring its rank.
    pub(super) fn awaited(&self) -> BTreeSet<PlayerId> {
        let losers = self.meetings.unproven.iter().map(|(player, _)| *player).filter(|player| *player != NOBODY);
        losers.chain(self.newcomers_met()).collect()
    }

    /// Lets the games against any of `others` count, if they are newcomers no longer.
    pub(super) fn prove_by(&mut self, others: &[Rating]) {
        let own = self.player;
        let is_proven = |player: &PlayerId| others.iter().any(|it| it.player == *player && !it.is_newcomer_to(own));
        let established_opponents = self.newcomers_met().into_iter().filter(is_proven).take(self.opponents_needed());
        self.meetings.established_opponents.extend(established_opponents);
        self.meetings.unproven.retain(|(player, _)| !is_proven(player));
    }

    /// The opponents to whom the player was a newcomer `before`, and is none now.
    pub(super) fn proven_for(&self, before: &Rating) -> impl Iterator<Item = PlayerId> {
        self.met().into_iter().filter(|other| before.is_newcomer_to(*other) && !self.is_newcomer_to(*other))
    }

    fn is_newcomer_to(&self, opponent: PlayerId) -> bool {
        self.is_provisional() && self.met().iter().filter(|player| **player != opponent).count() < OTHERS_MET
    }

    /// Takes back the `change` that one game at that `table` made. What was unproven of it goes first.
    pub(super) fn without_game(&self, change: f64, table: &[PlayerId]) -> Rating {
        let mut after = Rating { value: (self.value - change).max(FLOOR), games: self.games - 1, ..self.clone() };
        let mut left = change.max(0.0);
        for (_, points) in
            after.meetings.unproven.iter_mut().rev().filter(|(loser, _)| *loser == NOBODY || table.contains(loser))
        {
            let taken = points.min(left);
            (*points, left) = (*points - taken, left - taken);
        }
        after.meetings.unproven.retain(|(_, points)| *points >= 0.5);
        after
    }

    fn has_often_met(&self, other: &Rating, now: Millis) -> bool {
        let is_recent = |(player, at): &&(PlayerId, Millis)| *player == other.player && now - at < REPEAT_SPAN;
        self.meetings.latest.iter().filter(is_recent).count() >= REPEATS
    }

    /// Makes the unproven points add up to `total`. Any that are new were won from `losers`.
    fn set_unproven(&mut self, total: f64, losers: &[PlayerId]) {
        let (before, unproven) = (self.unproven(), &mut self.meetings.unproven);
        if total < before {
            unproven.iter_mut().for_each(|(_, points)| *points *= total / before);
        } else {
            let losers = if losers.is_empty() { &[NOBODY] } else { losers };
            unproven.extend(losers.iter().map(|loser| (*loser, (total - before) / losers.len() as f64)));
        }
        unproven.retain(|(_, points)| *points > 0.01);
        while unproven.len() > REMEMBERED {
            let (_, oldest) = unproven.remove(0);
            unproven[0] = (NOBODY, unproven[0].1 + oldest);
        }
    }
}

/// What Weng-Lin makes of the player in `seat`, if they are taken to be rated `value`. It is the mean of a game against
/// each of the others, so a match is worth as much at any table.
fn rated_anew(table: &[Rating], places: &[u8], seat: usize, value: f64) -> WengLinRating {
    let own = WengLinRating::from((value, table[seat].uncertainty));
    let config = WengLinConfig { beta: SKILL_CLASS, ..WengLinConfig::new() };
    let against = |other: usize| {
        let outcome = match places[seat].cmp(&places[other]) {
            Ordering::Less => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Greater => Outcomes::LOSS,
        };
        weng_lin(&own, &(table[other].value, table[other].uncertainty).into(), &outcome, &config).0
    };
    let each = Vec::from_iter((0..table.len()).filter(|other| *other != seat).map(against));
    let mean = |of: fn(&WengLinRating) -> f64| each.iter().map(of).sum::<f64>() / each.len() as f64;
    WengLinRating { rating: mean(|it| it.rating).max(FLOOR), uncertainty: mean(|it| it.uncertainty) }
}

/// The ratings after a game. `places` are those of the same players, from 1.
pub fn after_game(table: &[Rating], places: &[u8], now: Millis) -> Vec<Rating> {
    (0..table.len()).map(|seat| one_after_game(table, places, seat, now)).collect()
}

fn one_after_game(table: &[Rating], places: &[u8], seat: usize, now: Millis) -> Rating {
    let own = &table[seat];
    let opponents: Vec<_> = table.iter().filter(|other| other.player != own.player).collect();
    let is_repeat = |other: &Rating| own.has_often_met(other, now) || other.has_often_met(own, now);
    let is_witness = |other: &Rating| !is_repeat(other) && !other.is_newcomer_to(own.player);
    let share = |counts: &dyn Fn(&Rating) -> bool| {
        opponents.iter().filter(|other| counts(other)).count() as f64 / opponents.len() as f64
    };

    let in_full = rated_anew(table, places, seat, own.value);
    let has_won = places[seat] == 1 && places.iter().any(|place| *place > 1);
    let value = if has_won { in_full.rating.max(own.value + 1.0) } else { in_full.rating };
    let uncertainty = own.uncertainty - (own.uncertainty - in_full.uncertainty) * share(&is_witness);
    let mut after = Rating { value, uncertainty, games: own.games + 1, ..own.clone() };

    // The proven part is rated separately, so that a loss cannot be absorbed by unproven points.
    let change = rated_anew(table, places, seat, own.proven()).rating - own.proven();
    let weight = if change > 0.0 { share(&is_witness) } else { share(&|other| !is_repeat(other)) };
    let doubtful = opponents.iter().filter(|other| !is_witness(other));
    let losers: Vec<_> = doubtful.map(|other| if is_repeat(other) { NOBODY } else { other.player }).collect();
    after.set_unproven((value - own.proven() - change * weight).max(0.0), &losers);

    let Meetings { latest, established_opponents, .. } = &mut after.meetings;
    for other in &opponents {
        latest.insert(0, (other.player, now));
        if is_witness(other)
            && established_opponents.len() < OPPONENTS_FOR_A_RANK
            && !established_opponents.contains(&other.player)
        {
            established_opponents.push(other.player);
        }
    }
    latest.truncate(REMEMBERED);
    after
}
