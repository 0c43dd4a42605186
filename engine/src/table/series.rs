//! Matches between two seats, played until one has won most of them. Each match is a game of its own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Draft, Fact, Game, Lifetimes, ResignReason, Setup, Status};
use crate::cards::Chance;
use crate::error::Result;
use crate::id::{GameId, InviteCode};
use crate::refusal::Refusal;
use crate::rules::{Seat, sole_winner};
use crate::time::Millis;

/// More than any series has matches. `docs/fair-deals.md` has this number, so it never changes.
const SEEDS: usize = 16;

/// How a series stood when one of its matches was set up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Series {
    pub best_of: u8,
    wins: [u8; 2],
    pub(super) previous: Option<GameId>,
}

/// What came of the series after a match.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Sequel {
    NextMatch(GameId),
    GivenUpBy(Seat),
    CalledOff,
}

/// A series, as of this match.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Series))]
pub struct SeriesView {
    best_of: u8,
    /// By seat. This match counts once it is finished.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>))]
    pub wins: [u8; 2],
    /// No match follows this one. That is so too if this one is called off.
    pub is_over: bool,
    /// The seat that has won the series.
    pub winner: Option<usize>,
    pub previous_id: Option<GameId>,
    /// The next match, once it has started.
    pub next_id: Option<GameId>,
}

/// A secret, its SHA-256, the SHA-256 of that, and so on. The matches of a series take these as their seeds, from the
/// last. So the first match's commitment binds the server for all, and a seed that is opened reveals no later one.
fn seeds(secret: [u8; 32]) -> impl Iterator<Item = [u8; 32]> {
    std::iter::successors(Some(secret), |seed| Some(Chance::commitment(seed))).take(SEEDS + 1)
}

pub(super) fn first_seed(secret: [u8; 32]) -> [u8; 32] {
    seeds(secret).last().unwrap_or(secret)
}

impl Series {
    /// `None` for a single match.
    pub(super) fn read(best_of: Option<u8>, seats: usize) -> Result<Option<Series>> {
        match best_of {
            None | Some(1) => Ok(None),
            Some(best_of @ (3 | 5 | 7 | 9)) if seats == 2 => Ok(Some(Series::of(best_of))),
            Some(_) => Err(Refusal::WrongSeries.into()),
        }
    }

    pub(super) fn of(best_of: u8) -> Series {
        Series { best_of, wins: [0; 2], previous: None }
    }
}

impl Game {
    pub fn series(&self) -> Option<SeriesView> {
        let Series { best_of, mut wins, previous } = self.setup().series?;
        if let Some(seat) = self.places().ok().flatten().as_deref().and_then(sole_winner) {
            wins[seat] += 1;
        }
        let (winner, next_id) = match self.progress.sequel {
            Some(Sequel::GivenUpBy(seat)) => (Some(1 - seat), None),
            Some(Sequel::NextMatch(id)) => (None, Some(id)),
            Some(Sequel::CalledOff) => (None, None),
            None => (wins.iter().position(|wins| *wins > best_of / 2), None),
        };
        let is_over =
            winner.is_some() || self.status() == Status::Aborted || self.progress.sequel == Some(Sequel::CalledOff);
        Some(SeriesView { best_of, wins, is_over, winner, previous_id: previous, next_id })
    }

    /// Whether this match is over, and its series goes on with one that has not yet started.
    pub fn awaits_next_match(&self) -> bool {
        self.status() == Status::Finished && self.series().is_some_and(|it| !it.is_over && it.next_id.is_none())
    }

    /// The empty table of the next match, at which the other seat deals first. `spare_secret` is for a series that has
    /// no seed left, as one from an earlier release.
    pub fn blank_next_match(
        &self,
        id: GameId,
        spare_secret: [u8; 32],
        code: InviteCode,
        now: Millis,
        lifetimes: Lifetimes,
    ) -> Game {
        let series = self.series().map(|it| Series { best_of: it.best_of, wins: it.wins, previous: Some(self.id) });
        let (first_dealer, rated) = (Some(1 - self.first_dealer()), self.is_rated());
        let setup = Setup { series, first_dealer, rated, decks: Vec::new(), public: false, ..self.setup().clone() };
        let mut next = Game::blank(id, setup, spare_secret, code, now, lifetimes);
        let secret = self.origin.series_secret;
        let seed =
            secret.and_then(|secret| seeds(secret).skip(1).find(|seed| Chance::commitment(seed) == self.origin.seed));
        if let Some((origin, seed)) = Arc::get_mut(&mut next.origin).zip(seed) {
            (origin.seed, origin.series_secret) = (seed, secret);
        }
        next
    }
}

impl Draft {
    /// `next` must be stored along with this change.
    pub fn start_next_match(&mut self, next: GameId) {
        self.game.progress.sequel = Some(Sequel::NextMatch(next));
        self.facts.push(Fact::NextMatch { game: next });
    }

    /// Resigns this match, unless it is finished, and all that would follow it.
    pub fn resign_series(&mut self, seat: Seat, reason: ResignReason) -> Result<()> {
        if !self.game.awaits_next_match() {
            self.resign(seat, reason)?;
        }
        if self.game.awaits_next_match() {
            self.game.progress.sequel = Some(Sequel::GivenUpBy(seat));
            self.facts.push(Fact::SeriesResigned { seat });
        }
        Ok(())
    }
}
