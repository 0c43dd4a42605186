//! How a deal ends, and what it is worth.

use serde::{Deserialize, Serialize};

use super::deal::{Deal, Team};
use crate::cards::hungarian::Rank;
use crate::games::snapszer::{GOING_OUT, SNAPSZER_POINTS, value_of_beating};
use crate::rules::Seat;

const THROW_IN_POINTS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesReason))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    SixtySix,
    LastTrick,
    SnapszerMade,
    SnapszerFailed,
    ThrownIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealOutcome {
    pub winners: Team,
    /// What each winner scores.
    pub game_points: i32,
    pub reason: Reason,
}

impl Deal {
    /// Looks at the cards won rather than the points, because a trick of nines is worth nothing.
    fn has_trick(&self, team: Team) -> bool {
        team.iter().any(|seat| !self.won[seat].is_empty())
    }

    pub fn points(&self, team: Team) -> u8 {
        if self.has_trick(team) { team.iter().map(|seat| self.tally[seat]).sum() } else { 0 }
    }

    fn outcome(&self, winners: Team, value: u8, reason: Reason) -> DealOutcome {
        DealOutcome { winners, game_points: i32::from(value) << self.doubles, reason }
    }

    fn won_by(&self, winners: Team, reason: Reason) -> DealOutcome {
        let losers = self.other_side(winners);
        self.outcome(winners, value_of_beating(self.has_trick(losers), self.points(losers)), reason)
    }

    pub(super) fn thrown_in(&self) -> DealOutcome {
        let has_ace = self.hands[self.caller].into_iter().any(|card| card.rank() == Rank::Ace);
        let value = THROW_IN_POINTS << u8::from(self.seats == 3 && has_ace);
        self.outcome(self.other_side(self.callers()), value, Reason::ThrownIn)
    }

    /// Nobody goes out while the partner is a secret, since that would show the sides.
    pub(super) fn gone_out(&self, team: Team) -> Option<DealOutcome> {
        (self.are_sides_known && self.points(team) >= GOING_OUT).then(|| match self.snapszer_by {
            Some(_) => self.outcome(team, SNAPSZER_POINTS, Reason::SnapszerMade),
            None => self.won_by(team, Reason::SixtySix),
        })
    }

    pub(super) fn after_trick(&self, winner: Seat) -> Option<DealOutcome> {
        let takers = self.team_of(winner);
        if self.snapszer_by.is_some() && takers != self.callers() {
            return Some(self.outcome(takers, SNAPSZER_POINTS, Reason::SnapszerFailed));
        }
        let ran_out = || self.hands[winner].is_empty().then(|| self.won_by(takers, Reason::LastTrick));
        self.gone_out(takers).or_else(|| self.gone_out(self.other_side(takers))).or_else(ran_out)
    }
}
