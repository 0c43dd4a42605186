//! How a deal ends, and what it is worth.

use serde::{Deserialize, Serialize};

use super::options::FailedClose;
use super::{Deal, Options};
use crate::rules::Seat;

pub const GOING_OUT: u8 = 66;
const HALF_WAY: u8 = 33;
pub const SNAPSZER_POINTS: u8 = 6;

/// The game points for beating an opponent who has `points`, and has or has not taken a trick.
pub fn value_of_beating(has_trick: bool, points: u8) -> u8 {
    match points {
        _ if !has_trick => 3,
        ..HALF_WAY => 2,
        _ => 1,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = DealReason))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    SixtySix,
    LastTrick,
    CloseMade,
    CloseFailed,
    SnapszerMade,
    SnapszerFailed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealOutcome {
    pub winner: Seat,
    pub game_points: u8,
    pub reason: Reason,
}

/// Why a deal paid what it did. The first three tell how far the loser had come or, after a close, how far the
/// closer's opponent had come at the close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = DealBasis))]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    NoTrick,
    #[serde(rename = "under_33")]
    Under33,
    #[serde(rename = "at_least_33")]
    AtLeast33,
    FailedCloseMinimum,
    FailedCloseFixed,
    LastTrick,
    Snapszer,
}

impl DealOutcome {
    pub fn basis(&self, options: &Options) -> Basis {
        match (self.reason, self.game_points) {
            (Reason::SnapszerMade | Reason::SnapszerFailed, _) => Basis::Snapszer,
            (Reason::LastTrick, _) => Basis::LastTrick,
            (Reason::CloseFailed, 2) if options.failed_close == FailedClose::AtLeastTwo => Basis::FailedCloseMinimum,
            (Reason::CloseFailed, _) if options.failed_close == FailedClose::One => Basis::FailedCloseFixed,
            (_, 3) => Basis::NoTrick,
            (_, 2) => Basis::Under33,
            _ => Basis::AtLeast33,
        }
    }
}

impl Deal {
    /// The game points for making the snapszer or the close, and those that the opponent gets if it fails. If there is
    /// neither, they are for a close by `seat` now.
    pub fn stakes(&self, options: &Options, seat: Seat) -> (u8, u8) {
        let stake = self.closing.map_or_else(|| self.value_of_beating(1 - seat), |closing| closing.stake);
        match options.failed_close {
            _ if self.snapszer_by.is_some() => (SNAPSZER_POINTS, SNAPSZER_POINTS),
            FailedClose::Stake => (stake, stake),
            FailedClose::AtLeastTwo => (stake, stake.max(2)),
            FailedClose::One => (stake, 1),
        }
    }

    pub fn value_of_beating(&self, seat: Seat) -> u8 {
        value_of_beating(!self.won[seat].is_empty(), self.tally[seat])
    }

    #[inline]
    pub(super) fn after_trick(&self, options: &Options, winner: Seat) -> Option<DealOutcome> {
        if self.hands[winner].is_empty() || self.breaks_undertaking(options, winner) {
            Some(self.cards_ran_out(options, winner))
        } else {
            (options.auto_claim && self.points(winner) >= GOING_OUT).then(|| self.gone_out(options, winner))
        }
    }

    pub(super) fn gone_out(&self, options: &Options, seat: Seat) -> DealOutcome {
        self.settle_undertaking(options, |undertaker| undertaker == seat).unwrap_or_else(|| self.sixty_six(seat))
    }

    pub(super) fn cards_ran_out(&self, options: &Options, last_trick: Seat) -> DealOutcome {
        let has_66 = |seat| self.points(seat) >= GOING_OUT;
        let made = |undertaker| has_66(undertaker) && !self.breaks_undertaking(options, last_trick);
        self.settle_undertaking(options, made).unwrap_or_else(|| match (has_66(0), has_66(1)) {
            (true, false) => self.sixty_six(0),
            (false, true) => self.sixty_six(1),
            _ => DealOutcome { winner: last_trick, game_points: 1, reason: Reason::LastTrick },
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
    fn settle_undertaking(&self, options: &Options, made: impl Fn(Seat) -> bool) -> Option<DealOutcome> {
        let (by, success, failure) = match (self.snapszer_by, self.closing) {
            (Some(by), _) => (by, Reason::SnapszerMade, Reason::SnapszerFailed),
            (None, closing) => (closing?.by, Reason::CloseMade, Reason::CloseFailed),
        };
        let (won, lost) = self.stakes(options, by);
        let (winner, game_points, reason) = if made(by) { (by, won, success) } else { (1 - by, lost, failure) };
        Some(DealOutcome { winner, game_points, reason })
    }

    fn sixty_six(&self, winner: Seat) -> DealOutcome {
        DealOutcome { winner, game_points: self.value_of_beating(1 - winner), reason: Reason::SixtySix }
    }
}
