//! The callers of a quick match, while they wait.

use serde::{Deserialize, Serialize};

use super::log::AbortReason;
use super::{Draft, Fact, Game, Person, Status};
use crate::bots::Level;
use crate::error::Result;
use crate::id::{GameId, PlayerId};
use crate::refusal::Refusal;
use crate::time::Millis;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Wait {
    pub player: PlayerId,
    pub since: Millis,
    /// When they would rather play bots than wait on, and which.
    pub bots: Option<(Millis, Level)>,
    /// The table that the matchmaker took them to.
    moved_to: Option<GameId>,
}

impl Wait {
    pub fn new(player: PlayerId, since: Millis, bots: Option<(Millis, Level)>) -> Wait {
        Wait { player, since, bots, moved_to: None }
    }
}

impl Game {
    pub fn is_waiting_quick_match(&self) -> bool {
        self.status() == Status::Waiting && self.setup().quick_match
    }

    /// One for each person seated.
    pub fn waits(&self) -> impl Iterator<Item = Wait> {
        self.player_ids().map(|player| self.wait_of(player))
    }

    /// They may have left since.
    pub fn wait_of(&self, player: PlayerId) -> Wait {
        let known = self.seating.waits.iter().find(|wait| wait.player == player);
        known.copied().unwrap_or(Wait::new(player, self.origin.created_at, None))
    }

    /// For that player, this game's id now stands for that one.
    pub fn forwarding(&self, player: PlayerId) -> Option<GameId> {
        let wait = self.seating.waits.iter().find(|wait| wait.player == player)?;
        wait.moved_to.filter(|_| self.seat_of(player).is_err())
    }

    pub(super) fn bots_due(&self) -> Option<(Millis, Level)> {
        self.is_waiting_quick_match().then(|| self.waits().filter_map(|wait| wait.bots).min_by_key(|bots| bots.0))?
    }
}

impl Draft {
    /// Seats a caller of a quick match.
    pub fn await_others(&mut self, wait: Wait, person: Person, entropy: &str) -> Result<()> {
        self.join(person, entropy, &[])?;
        self.note(wait);
        if let Some((_, level)) = self.game.bots_due().filter(|(at, _)| *at <= self.now) {
            self.give_up_waiting(level, "");
        }
        Ok(())
    }

    fn note(&mut self, wait: Wait) {
        self.seating().waits.retain(|earlier| earlier.player != wait.player);
        self.seating().waits.push(wait);
    }

    /// Brings a caller over from another table, whose change must be stored along with this one.
    pub fn take_over(&mut self, wait: Wait, from: &mut Draft) -> Result<()> {
        let seat = from.game.seat_of(wait.player)?;
        let person = from.game.person(seat).ok_or(Refusal::NoSeat)?;
        self.await_others(wait, person, &from.vacate(seat))?;
        from.note(Wait { moved_to: Some(self.game.id), ..wait });
        from.facts.push(Fact::Left { seat });
        if from.game.people().next().is_none() {
            from.abort(AbortReason::Cancelled);
        }

        Ok(())
    }

    /// Ends a caller's wait, if they are still waiting here.
    pub fn stop_waiting(&mut self, player: PlayerId) {
        if let (Ok(seat), Status::Waiting) = (self.game.seat_of(player), self.game.status()) {
            self.leave(seat);
        }
    }
}
