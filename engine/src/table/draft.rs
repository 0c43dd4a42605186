//! A game's next version in the making.

use std::sync::Arc;

use super::game::Seating;
use super::log::AbortReason;
use super::series::Sequel;
use super::{Entry, Fact, Game, Status, Version};
use crate::id::PlayerId;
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
    /// The version that the game was at when this change was asked for.
    pub asked_at: Version,
    pub now: Millis,
    pub(super) lifetimes: Lifetimes,
}

impl Draft {
    pub fn of(before: Arc<Game>, now: Millis, lifetimes: Lifetimes) -> Draft {
        let game = Game { latest: None, ..Game::clone(&before) };
        // Instances' clocks differ, but a log's times never go back.
        let now = now.max(game.progress.updated_at);
        Draft { asked_at: game.version, before, game, facts: Vec::new(), now, lifetimes }
    }

    /// Ends the drafting, and returns the game's next version. `None` if nothing has happened.
    pub fn seal(mut self) -> Option<Game> {
        if self.facts.is_empty() {
            return None;
        }
        self.game.version += 1;
        self.settle_offer();
        let Draft { mut game, facts, now, .. } = self;
        let entry = Entry { at: now, facts: facts.into() };
        let idle = &mut game.progress.versions_without_play;
        *idle = if entry.only_gives_time() { idle.saturating_add(1) } else { 0 };
        if let Some(full) = game.progress.recent.push(game.version, &entry) {
            game.earlier = Some(full.into());
        }
        (game.progress.updated_at, game.latest) = (now, Some(entry));
        Some(game)
    }

    pub fn starts_play(&self) -> bool {
        !self.before.has_started() && self.game.has_started()
    }

    /// Those who take a seat in this change.
    pub fn newcomers(&self) -> impl Iterator<Item = PlayerId> {
        self.game.player_ids().filter(|player| self.before.seat_of(*player).is_err())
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

    /// Only a game with a result can be voided. Doing so again changes nothing.
    pub fn void(&mut self) {
        if self.game.status() == Status::Finished && !std::mem::replace(&mut self.game.progress.is_void, true) {
            self.facts.push(Fact::Voided);
        }
    }

    /// Ends the game, and any series that it is part of, with no result.
    pub fn call_off(&mut self) {
        if !self.game.status().is_over() {
            self.abort(AbortReason::Cancelled);
        } else if self.game.awaits_next_match() {
            self.game.progress.sequel = Some(Sequel::CalledOff);
            self.facts.push(Fact::SeriesCalledOff);
        }
    }

    pub(super) fn abort(&mut self, reason: AbortReason) {
        let progress = &mut self.game.progress;
        (progress.status, progress.abort_reason) = (Status::Aborted, Some(reason));
        (progress.turn, progress.deadline) = (None, None);
        self.facts.push(Fact::Aborted { reason });
    }
}
