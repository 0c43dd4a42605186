//! A match that is held in memory, and needs no server.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{
    Draft, Duty, Entry, Event, Game, GameView, Hint, Lifetimes, NewGame, Record, ResignReason, Review, Version,
    read_entropy,
};
use crate::error::Result;
use crate::id::{Id, InviteCode};
use crate::refusal::Refusal;
use crate::rules::{MoveInput, Seat, Viewer};
use crate::time::Millis;
use crate::words::Language;

/// Nobody else is kept waiting, so only an endless match is called off.
const LIFETIMES: Lifetimes = Lifetimes { waiting: Millis::MAX / 2, idle: Millis::MAX / 2, moves: 20_000 };

/// The same table that the server keeps, with its whole log. No turn is ever timed out.
pub struct LocalMatch {
    game: Arc<Game>,
    log: Vec<(Version, Entry)>,
    /// What views and events call the bots.
    pub language: &'static Language,
    /// The time that the next change is given.
    pub now: Millis,
}

impl LocalMatch {
    /// Seats `people` in order, and the request's bots after them. `seed` decides every deal, so it should be random.
    pub fn start(request: &NewGame, people: &[&str], seed: [u8; 32], now: Millis) -> Result<LocalMatch> {
        let ((setup, bots), entropy) = (request.settle()?, read_entropy(request.entropy.as_deref())?);
        let wanted = setup.seats - bots.len();
        Refusal::unless_within("/people", people.len(), wanted..=wanted)?;
        let game = Game::blank(Id(0), setup, seed, InviteCode(0), now, LIFETIMES).into();
        let mut local = LocalMatch { game, log: Vec::new(), language: Language::english(), now };
        for (seat, name) in people.iter().enumerate() {
            let (entropy, bots) = if seat == 0 { (entropy, &bots[..]) } else { ("", &[][..]) };
            local.change(|draft| draft.join(Id(seat as i64 + 1), name, entropy, bots))?;
        }
        Ok(local)
    }

    fn change(&mut self, edit: impl FnOnce(&mut Draft) -> Result<()>) -> Result<()> {
        let mut draft = Draft::of(self.game.clone(), self.now, LIFETIMES);
        edit(&mut draft)?;
        for change in draft.seal() {
            self.log.extend(change.game.latest.clone().map(|entry| (change.game.version, entry)));
            self.game = change.game;
        }
        Ok(())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A refused move changes nothing.
    pub fn play(&mut self, seat: Seat, input: &MoveInput) -> Result<()> {
        self.check_seat(seat)?;
        self.change(|draft| draft.play(seat, input))
    }

    pub fn resign(&mut self, seat: Seat) -> Result<()> {
        self.check_seat(seat)?;
        self.change(|draft| draft.resign(seat, ResignReason::Choice))
    }

    /// Plays the bots' turns, and returns the person who is then to move. `None` once the match is over.
    pub fn next_turn(&mut self) -> Result<Option<Seat>> {
        while let Some(Duty::BotTurn(seat, level)) = self.game.duty(self.now) {
            // Hashed, so that how a bot plays tells nothing of the deals.
            let digest =
                Sha256::new_with_prefix(self.game.origin.seed).chain_update(self.game.version.to_be_bytes()).finalize();
            let action =
                self.game.bot_move(self.deal(), seat, level, u64::from_be_bytes(digest.as_chunks().0[0]), 1)?;
            self.change(|draft| draft.play(seat, &action))?;
        }
        Ok(self.game.progress.turn)
    }

    pub fn view(&self, seat: Seat) -> Result<GameView<'_>> {
        self.check_seat(seat)?;
        self.game.view(seat, &self.language.bots)
    }

    /// What `seat` may know of the versions after `after`.
    pub fn events(&self, seat: Seat, after: Version) -> Result<Vec<Event<'_>>> {
        self.check_seat(seat)?;
        let log = &self.log[after.clamp(0, self.game.version) as usize..];
        self.game.events(log, Viewer::Seat(seat), &self.language.bots)
    }

    pub fn hint(&self, seat: Seat) -> Result<Hint> {
        self.check_seat(seat)?;
        Hint::of(&self.game, self.deal(), seat)
    }

    pub fn review(&self, seat: Seat) -> Result<Review> {
        self.check_seat(seat).and_then(|()| self.game.unless_over())?;
        Review::of(&self.game, &self.log, seat, &self.language.bots)
    }

    pub fn record(&self) -> Result<Record> {
        Record::of(&self.game, &self.log, &self.language.bots)
    }

    fn deal(&self) -> &[(Version, Entry)] {
        &self.log[self.game.before_deal() as usize..]
    }

    /// A bot's hand is as secret here as on a server.
    fn check_seat(&self, seat: Seat) -> Result<()> {
        self.game.person_at(seat).map(drop).ok_or_else(|| Refusal::NoSeat.into())
    }
}
