//! How a deal ends, and what it is worth.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Deal, Options, deal::Closing, options::FailedClose};
use crate::games::Seat;

pub const GOING_OUT: u8 = 66;
const HALF_WAY: u8 = 33;
const SNAPSZER_POINTS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DealReason)]
pub enum Reason {
    SixtySix,
    LastTrick,
    CloseMade,
    CloseFailed,
    SnapszerMade,
    SnapszerFailed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Seat,
    pub game_points: u8,
    pub reason: Reason,
}

impl Deal {
    pub fn value_of_beating(&self, seat: Seat) -> u8 {
        match self.points(seat) {
            0 => 3,
            1..HALF_WAY => 2,
            _ => 1,
        }
    }

    #[inline]
    pub(super) fn after_trick(&self, options: &Options, winner: Seat) -> Option<Outcome> {
        if self.hands[winner].is_empty() || self.breaks_undertaking(options, winner) {
            Some(self.cards_ran_out(options, winner))
        } else {
            (options.auto_claim && self.points(winner) >= GOING_OUT).then(|| self.gone_out(options, winner))
        }
    }

    pub(super) fn gone_out(&self, options: &Options, seat: Seat) -> Outcome {
        self.settle_undertaking(options, |undertaker| undertaker == seat).unwrap_or_else(|| self.sixty_six(seat))
    }

    pub(super) fn cards_ran_out(&self, options: &Options, last_trick: Seat) -> Outcome {
        let has_66 = |seat| self.points(seat) >= GOING_OUT;
        let made = |undertaker| has_66(undertaker) && !self.breaks_undertaking(options, last_trick);
        self.settle_undertaking(options, made).unwrap_or_else(|| match (has_66(0), has_66(1)) {
            (true, false) => self.sixty_six(0),
            (false, true) => self.sixty_six(1),
            _ => Outcome { winner: last_trick, game_points: 1, reason: Reason::LastTrick },
        })
    }

    /// Whether a trick for `taker` defeats the other player's snapszer or close outright.
    pub fn breaks_undertaking(&self, options: &Options, taker: Seat) -> bool {
        match (self.snapszer_by, self.closing) {
            (Some(declarer), _) => declarer != taker,
            (None, Some(closing)) => options.closer_takes_all && closing.by != taker,
            (None, None) => false,
        }
    }

    /// The outcome of a snapszer or, failing that, of a close; `None` if there is neither.
    fn settle_undertaking(&self, options: &Options, made: impl Fn(Seat) -> bool) -> Option<Outcome> {
        let (winner, game_points, reason) = match (self.snapszer_by, self.closing) {
            (Some(by), _) if made(by) => (by, SNAPSZER_POINTS, Reason::SnapszerMade),
            (Some(by), _) => (1 - by, SNAPSZER_POINTS, Reason::SnapszerFailed),
            (None, Some(Closing { by, stake })) if made(by) => (by, stake, Reason::CloseMade),
            (None, Some(Closing { by, stake })) => match options.failed_close {
                FailedClose::Stake => (1 - by, stake, Reason::CloseFailed),
                FailedClose::AtLeastTwo => (1 - by, stake.max(2), Reason::CloseFailed),
            },
            (None, None) => return None,
        };
        Some(Outcome { winner, game_points, reason })
    }

    fn sixty_six(&self, winner: Seat) -> Outcome {
        Outcome { winner, game_points: self.value_of_beating(1 - winner), reason: Reason::SixtySix }
    }
}
