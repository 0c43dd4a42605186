//! Matches between two seats, played until one has won most of them. Each match is a game of its own.

use serde::{Deserialize, Serialize};

use super::{Draft, Fact, Game, ResignReason, Setup, Status};
use crate::error::Result;
use crate::id::Id;
use crate::refusal::Refusal;
use crate::rules::{Seat, sole_winner};

/// How a series stood when one of its matches was set up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Series {
    pub best_of: u8,
    wins: [u8; 2],
    pub(super) previous: Option<Id>,
}

/// What came of the series after a match.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Sequel {
    NextMatch(Id),
    GivenUpBy(Seat),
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
    previous_id: Option<Id>,
    /// The next match, once it has started.
    pub next_id: Option<Id>,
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
            None => (wins.iter().position(|wins| *wins > best_of / 2), None),
        };
        let is_over = winner.is_some() || self.status() == Status::Aborted;
        Some(SeriesView { best_of, wins, is_over, winner, previous_id: previous, next_id })
    }

    /// Whether this match is over, and its series goes on with one that has not yet started.
    pub fn awaits_next_match(&self) -> bool {
        self.status() == Status::Finished && self.series().is_some_and(|it| !it.is_over && it.next_id.is_none())
    }

    /// Everyone keeps their seat, and the other one deals first.
    pub fn setup_of_next_match(&self) -> Setup {
        let series = self.series().map(|it| Series { best_of: it.best_of, wins: it.wins, previous: Some(self.id) });
        let first_dealer = Some(1 - self.first_dealer());
        Setup { series, first_dealer, decks: Vec::new(), public: false, ..self.setup().clone() }
    }
}

impl Draft {
    /// `next` is committed along with this change.
    pub fn start_next_match(&mut self, next: Draft) {
        if self.game.awaits_next_match() {
            self.game.progress.sequel = Some(Sequel::NextMatch(next.game.id));
            self.facts.push(Fact::NextMatch { game: next.game.id });
            self.companions.push(next);
        }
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
