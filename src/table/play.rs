//! The changes that go through the engine: starting, moving, timing out and resigning.

use std::sync::{Arc, OnceLock};

use super::{Draft, Game, Note, ResignReason, Status, log::AbortReason, stored::Blob};
use crate::{
    cards::Chance,
    clock::SECOND,
    games::{MoveInput, Refusal, Rules, Seat, with_rules},
    limits,
    problem::{Problem, Result},
};

impl Game {
    pub fn unless_active(&self) -> Result<()> {
        match self.status() {
            Status::Active => Ok(()),
            Status::Waiting => Err(Problem::conflict("game_not_active", "This game is still waiting for players.")),
            Status::Finished | Status::Aborted => Err(Refusal::not_active().into()),
        }
    }

    pub fn unless_over(&self) -> Result<()> {
        self.status()
            .is_over()
            .then_some(())
            .ok_or_else(|| Problem::conflict("game_not_over", "Wait for the game to end."))
    }
}

impl Draft {
    pub(super) fn start(&mut self) -> Result<()> {
        let entropy = self.game.seating.chairs.iter().map(|chair| chair.entropy.as_str());
        self.seating().key = Chance::key(&self.game.origin.seed, entropy);
        let (setup, chance) = (self.game.setup(), self.game.chance());
        let dealer = setup.first_dealer.unwrap_or_else(|| chance.first_dealer(setup.seats));
        self.notes.push(Note::Started { dealer });
        with_rules!(setup.kind, R => {
            let mut facts = Vec::new();
            let state = R::start(setup.options.open()?, setup.seats, dealer, &chance, &mut facts);
            self.game.progress.status = Status::Active;
            self.adopt(state, 0, &facts, true);
        });
        Ok(())
    }

    /// A move by the seat's own player, person or bot.
    pub fn play(&mut self, seat: Seat, input: &MoveInput) -> Result<()> {
        (self.game.progress.missed[seat], self.game.progress.overdue) = (0, false);
        self.game.mover = self.game.person_at(seat);
        self.apply(seat, input)
    }

    /// The seat's clock has run out: the server makes `input` for them, or they resign.
    pub fn time_out(&mut self, seat: Seat, input: &MoveInput) -> Result<()> {
        let progress = &mut self.game.progress;
        if !std::mem::replace(&mut progress.overdue, true) {
            progress.missed[seat] += 1;
            self.notes.push(Note::TimedOut { seat, in_a_row: progress.missed[seat] });
        }
        if progress.missed[seat] >= limits::MISSED_TURNS {
            self.resign(seat, ResignReason::Timeouts)
        } else {
            self.apply(seat, input)
        }
    }

    fn apply(&mut self, seat: Seat, input: &MoveInput) -> Result<()> {
        self.game.unless_active()?;
        with_rules!(self.game.setup().kind, R => {
            let (mut state, mut facts) = (self.game.state::<R>()?.clone(), Vec::new());
            let (action, deal) = (R::read_move(state.options(), input)?, state.deal_number());
            state.apply(seat, action, &self.game.chance(), &mut facts)?;
            self.notes.push(Note::Moved { seat, action: R::spell_move(action).into() });
            self.game.progress.moves += 1;
            self.adopt(state, deal, &facts, R::ends_turn(action));
        });
        Ok(())
    }

    pub fn resign(&mut self, seat: Seat, reason: ResignReason) -> Result<()> {
        if self.game.status() == Status::Waiting {
            self.leave(seat);
            return Ok(());
        }
        self.game.unless_active()?;
        with_rules!(self.game.setup().kind, R => {
            let (mut state, mut facts) = (self.game.state::<R>()?.clone(), Vec::new());
            let deal = state.deal_number();
            state.resign(seat, &self.game.chance(), &mut facts)?;
            self.notes.push(Note::Resigned { seat, reason });
            self.adopt(state, deal, &facts, false);
        });
        Ok(())
    }

    /// Takes over the engine's new state, and ends the game or starts a turn as it requires.
    fn adopt<R: Rules>(&mut self, state: R, deal_before: u32, facts: &[R::Fact], turn_ended: bool) {
        if !facts.is_empty() {
            self.notes.push(Note::Facts(Blob::of(&facts)));
        }
        let clock = self
            .game
            .setup()
            .turn_seconds
            .filter(|_| state.turn().is_some_and(|seat| self.game.person_at(seat).is_some()));
        let progress = &mut self.game.progress;
        let new_deal = state.deal_number() != deal_before;
        if new_deal {
            progress.deal_began = self.game.version + 1;
        }
        progress.state = Blob::of(&state);
        progress.expires_at = self.now + self.lifetimes.idle;
        let turn_before = std::mem::replace(&mut progress.turn, state.turn());
        if let Some(winner) = state.winner() {
            (progress.status, progress.winner, progress.deadline) = (Status::Finished, Some(winner), None);
            self.notes.push(Note::Finished { winner, scores: state.scores().to_vec() });
        } else if progress.moves >= self.lifetimes.moves {
            self.abort(AbortReason::MoveLimit);
        } else if let Some(seat) = state.turn().filter(|seat| turn_ended || new_deal || Some(*seat) != turn_before) {
            progress.deadline = clock.map(|seconds| self.now + i64::from(seconds) * SECOND);
            progress.overdue = false;
            self.notes.push(Note::Turn { seat, deadline: progress.deadline });
        }
        self.game.state = OnceLock::from(Arc::new(state) as Arc<_>);
    }
}
