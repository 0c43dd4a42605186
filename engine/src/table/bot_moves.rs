//! The moves that bots make at a table.

use super::{Entry, Game, Version, engine_facts};
use crate::bots::{Haste, Level, Sight, Strategy, Tactics, choose_in_haste};
use crate::error::{Error, Result};
use crate::games::with_rules;
use crate::refusal::Refusal;
use crate::rules::{MoveInput, Rules, Seat};
use crate::time::Millis;

impl Game {
    /// The version before the current deal began. A bot needs the log from there on.
    pub fn before_deal(&self) -> Version {
        self.progress.deal_began - 1
    }

    pub(super) fn sight<R: Rules>(&self, deal: &[(Version, Entry)], seat: Seat) -> Result<Sight<R>> {
        Ok(Sight::of(self.state::<R>()?, &engine_facts::<R>(deal)?, seat))
    }

    pub(super) fn why_no_move(&self, seat: Seat) -> Error {
        match Refusal::require_turn(self.progress.turn, seat) {
            Err(refusal) => refusal.into(),
            Ok(()) => Error::damaged("the seat to move has no move"),
        }
    }

    /// Complete, each once, the ordinary ones first.
    pub fn legal_moves(&self, seat: Seat) -> Result<Vec<MoveInput<'static>>> {
        self.require_active()?;
        with_rules!(self.kind(), R => Ok(self.state::<R>()?.legal_moves(seat).into_iter().map(R::spell_move).collect()))
    }

    /// See [`Tactics::MOVE_TIME_STEP`].
    pub fn bot_move_time_step(&self) -> Option<Millis> {
        with_rules!(self.kind(), R => R::MOVE_TIME_STEP)
    }

    /// What a bot of that level does in `seat`. `deal` is the log of the current deal.
    pub fn bot_move(
        &self,
        deal: &[(Version, Entry)],
        seat: Seat,
        level: Level,
        seed: u64,
        haste: Haste,
    ) -> Result<MoveInput<'static>> {
        // In a stacked game the same moves get the same replies, so that a lesson can be scripted.
        let (seed, haste) = if self.is_stacked() { (self.progress.moves.into(), 1) } else { (seed, haste) };
        let chosen = with_rules!(self.kind(), R => {
            choose_in_haste(Strategy::Bot(level), &self.sight::<R>(deal, seat)?, seed, haste).map(R::spell_move)
        });
        chosen.ok_or_else(|| self.why_no_move(seat))
    }
}
