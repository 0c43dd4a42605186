//! What happens when a clock runs out: because its player is away, or because the server was.

use super::log::AbortReason;
use super::{Draft, Fact, Game, ResignReason};
use crate::error::Result;
use crate::games::with_rules;
use crate::rules::{MoveInput, Rules, Seat};
use crate::table::limits;
use crate::time::{Millis, SECOND};

impl Game {
    /// Outages since then are owed to the player whose turn it is.
    pub fn clock_runs_since(&self) -> Option<Millis> {
        let (progress, span) = (&self.progress, Millis::from(self.setup().turn_seconds?) * SECOND);
        Some(progress.made_up_until.max(progress.deadline.filter(|_| !progress.overdue)? - span))
    }

    fn has_everyone_gone(&self) -> Result<bool> {
        let contenders = with_rules!(self.kind(), R => self.state::<R>()?.contenders());
        Ok(contenders.iter().all(|seat| self.progress.missed[*seat] > 0))
    }
}

impl Draft {
    /// The seat's deadline has passed. They are given back any time that was `lost`; failing that, the server makes
    /// `input` for them, or ends their game.
    pub fn time_out(&mut self, seat: Seat, input: &MoveInput, lost: Millis) -> Result<()> {
        let progress = &mut self.game.progress;
        if let deadline @ Some(_) = progress.deadline.map(|at| at + lost).filter(|at| *at > self.now) {
            (progress.deadline, progress.made_up_until) = (deadline, self.now);
            self.facts.push(Fact::Turn { seat, deadline });
            return Ok(());
        }
        if !std::mem::replace(&mut progress.overdue, true) {
            progress.missed[seat] += 1;
            self.facts.push(Fact::TimedOut { seat, in_a_row: progress.missed[seat] });
        }
        if progress.yet_to_move & (1 << seat) != 0 {
            self.abort(AbortReason::NoShow);
        } else if progress.missed[seat] < limits::MISSED_TURNS {
            self.apply(seat, input)?;
        } else if self.game.has_everyone_gone()? {
            self.abort(AbortReason::Abandoned);
        } else {
            self.resign(seat, ResignReason::Timeouts)?;
        }
        Ok(())
    }
}
