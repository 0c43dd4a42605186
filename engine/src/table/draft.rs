//! A game's next version in the making.

use std::sync::Arc;

use super::game::Seating;
use super::log::AbortReason;
use super::{Entry, Fact, Game, Status, Version};
use crate::table::Change;
use crate::time::Millis;

/// How long games may go on.
#[derive(Clone, Copy)]
pub struct Lifetimes {
    pub waiting: Millis,
    pub idle: Millis,
    pub moves: u32,
}

/// Works on a copy, so a refusal at any point changes nothing.
pub struct Draft {
    pub before: Arc<Game>,
    pub game: Game,
    /// What has happened in this change. With none, there is no change.
    pub facts: Vec<Fact>,
    /// Other games that are created or changed along with this one.
    pub companions: Vec<Draft>,
    /// The version that the game was at when this change was asked for.
    pub asked_at: Version,
    pub now: Millis,
    pub(super) lifetimes: Lifetimes,
}

impl Draft {
    pub fn of(before: Arc<Game>, now: Millis, lifetimes: Lifetimes) -> Draft {
        let game = Game { mover: None, latest: None, ..Game::clone(&before) };
        // Instances' clocks differ, but a log's times never go back.
        let now = now.max(game.progress.updated_at);
        Draft { asked_at: game.version, before, game, facts: Vec::new(), companions: Vec::new(), now, lifetimes }
    }

    /// Ends the drafting. Each game to which something happened becomes its next version: this one first, then its companions.
    pub fn seal(mut self) -> Vec<Change> {
        if self.facts.is_empty() {
            return Vec::new();
        }
        self.game.version += 1;
        self.settle_offer();
        let Draft { before, mut game, facts, companions, now, .. } = self;
        let entry = Entry { at: now, facts: facts.into() };
        if let Some(full) = game.progress.recent.push(game.version, &entry) {
            game.earlier = Some(full.into());
        }
        (game.progress.updated_at, game.latest) = (now, Some(entry));
        [Change { before, game: game.into() }].into_iter().chain(companions.into_iter().flat_map(Draft::seal)).collect()
    }

    /// The game that this change is about: one that it creates on the side, or else its own.
    pub fn outcome(&self) -> &Draft {
        self.companions.iter().find(|companion| companion.before.version == 0).unwrap_or(self)
    }

    pub(super) fn seating(&mut self) -> &mut Seating {
        Arc::make_mut(&mut self.game.seating)
    }

    pub fn expire(&mut self) {
        self.abort(if self.game.has_started() { AbortReason::Abandoned } else { AbortReason::NeverFilled });
    }

    pub fn abort_by_operator(&mut self) {
        if !self.game.status().is_over() {
            self.abort(AbortReason::ByOperator);
        }
    }

    pub fn call_off(&mut self) {
        if !self.game.status().is_over() {
            self.abort(AbortReason::Cancelled);
        }
    }

    pub(super) fn abort(&mut self, reason: AbortReason) {
        let progress = &mut self.game.progress;
        (progress.status, progress.abort_reason) = (Status::Aborted, Some(reason));
        (progress.turn, progress.deadline) = (None, None);
        self.facts.push(Fact::Aborted { reason });
    }
}
