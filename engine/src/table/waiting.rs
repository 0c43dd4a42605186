//! The callers of a quick match, while they wait.

use serde::{Deserialize, Serialize};

use super::log::AbortReason;
use super::{Draft, Fact, Game, Person, Setup, Status};
use crate::bots::Level;
use crate::error::Result;
use crate::id::{GameId, PlayerId};
use crate::refusal::Refusal;
use crate::stored::Blob;
use crate::time::Millis;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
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

    /// The other setups that they would accept.
    pub fn alternatives_of(&self, player: PlayerId) -> Vec<Setup> {
        let theirs = self.seating.alternatives.iter().filter(|(caller, _)| *caller == player);
        theirs.flat_map(|(_, setups)| setups).flat_map(Blob::open).collect()
    }

    /// Whether it waits, with someone who would accept another setup.
    pub fn has_flexible_caller(&self) -> bool {
        self.is_waiting_quick_match() && !self.seating.alternatives.is_empty()
    }

    /// This game's setup, and the others that they would accept.
    pub fn setups_accepted_by(&self, player: PlayerId) -> Vec<Setup> {
        [self.setup().clone()].into_iter().chain(self.alternatives_of(player)).collect()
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
    /// Seats a caller of a quick match, who would play any of `setups`.
    pub fn await_others(&mut self, wait: Wait, person: Person, entropy: &str, setups: &[Setup]) -> Result<()> {
        self.join(person, entropy, &[])?;
        self.note(wait);
        let own = self.game.setup().pool_key();
        let others = Vec::from_iter(setups.iter().filter(|setup| setup.pool_key() != own).map(Blob::of));
        let alternatives = &mut self.seating().alternatives;
        alternatives.retain(|(player, _)| *player != wait.player);
        alternatives.extend((!others.is_empty()).then_some((wait.player, others)));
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
        self.await_others(wait, person, &from.vacate(seat), &from.game.setups_accepted_by(wait.player))?;
        from.seating().alternatives.retain(|(player, _)| *player != wait.player);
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
