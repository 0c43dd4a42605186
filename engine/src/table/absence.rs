//! What happens when a clock runs out: because its player is away, or because the server was.

use super::log::AbortReason;
use super::{Draft, Fact, Game, ResignReason};
use crate::error::Result;
use crate::games::with_rules;
use crate::refusal::Refusal;
use crate::rules::{MoveInput, Rules, Seat};
use crate::table::limits;
use crate::time::{Millis, SECOND};

impl Game {
    /// The table's own, or else those of the clock that a player has started.
    fn clock_seconds(&self) -> Option<u32> {
        self.setup().turn_seconds.or(self.progress.player_started_clock.map(|(seconds, _)| seconds))
    }

    pub(super) fn clock_of(&self, seat: Seat) -> Option<u32> {
        let is_on = self.progress.player_started_clock.is_none_or(|(_, seats)| seats & (1 << seat) != 0);
        self.clock_seconds().filter(|_| is_on && self.person_at(seat).is_some() && self.bot_at(seat).is_none())
    }

    /// Whether the person in that seat has lost on time, or never came.
    pub fn has_gone(&self, seat: Seat) -> bool {
        self.is_no_show(seat) || self.progress.missed[seat] >= limits::MISSED_TURNS
    }

    /// An outage after this time extends the clock of the player whose turn it is.
    pub fn clock_runs_since(&self) -> Option<Millis> {
        let progress = &self.progress;
        let span = Millis::from(self.clock_seconds()?) * SECOND;
        Some(progress.made_up_until.max(progress.deadline.filter(|_| !progress.overdue)? - span))
    }

    fn has_everyone_gone(&self) -> Result<bool> {
        let contenders = with_rules!(self.kind(), R => self.state::<R>()?.contenders());
        Ok(contenders.iter().all(|seat| self.progress.missed[*seat] > 0))
    }
}

impl Draft {
    /// At a table with no clock, starts one on the person to move. It stays on them until the end of a turn in which they move. Its
    /// length follows the pace of the game. Until that shows, it is long enough for someone who plays a move a day.
    pub fn start_clock(&mut self, by: Seat) -> Result<()> {
        self.game.require_active()?;
        let (game, progress) = (&self.game, &self.game.progress);
        if !game.person_at(by).is_some_and(|player| game.is_open_for(player)) {
            return Err(Refusal::AlreadyOut.into());
        }
        let seat = progress.turn.filter(|seat| *seat != by && game.person_to_move().is_some());
        let seat = seat.ok_or(Refusal::NobodyToWaitFor)?;
        if progress.deadline.is_some() {
            return Ok(());
        }
        let pace = (progress.updated_at - game.origin.created_at) / SECOND / i64::from(progress.moves.max(1));
        let (least, most) = limits::STARTED_CLOCK_SECONDS.into_inner();
        let least = if progress.moves < limits::MOVES_THAT_SHOW_THE_PACE { 24 * 3600 } else { least };
        let seconds = (pace * limits::STARTED_CLOCK_PACE).clamp(least, most);
        let progress = &mut self.game.progress;
        let deadline = Some(self.now + seconds * SECOND);
        let seats = progress.player_started_clock.map_or(0, |(_, seats)| seats) | 1 << seat;
        (progress.player_started_clock, progress.deadline) = (Some((seconds as u32, seats)), deadline);
        self.facts.push(Fact::Turn { seat, deadline });
        Ok(())
    }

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
            self.miss_first_turn(seat, input)?;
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
