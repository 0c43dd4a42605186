//! A match that is held in memory, and needs no server.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Draft, Duty, Entry, Event, Game, GameChange, GameLine, GameView, Hint, Lifetimes, Names, NewGame, Person, Profile,
    Record, ResignReason, Review, ScoreSheet, Version, format_3, read_entropy,
};
use crate::cards::Chance;
use crate::error::Result;
use crate::id::{GameId, InviteCode, PlayerId};
use crate::refusal::Refusal;
use crate::rules::{MoveInput, Seat, Viewer};
use crate::stored::{Blob, Stored, Upgrade};
use crate::time::Millis;

/// Nobody else is kept waiting, so only an endless match is called off.
const LIFETIMES: Lifetimes = Lifetimes { waiting: Millis::MAX / 2, idle: Millis::MAX / 2, moves: 20_000 };

/// The same table that the server keeps, with its whole log. No turn is ever timed out.
pub struct LocalMatch {
    game: Arc<Game>,
    log: Vec<(Version, Entry)>,
    /// What views and events call the people and the bots.
    pub names: Names,
    /// The time that the next change is given.
    pub now: Millis,
}

/// Its parts have versions of their own, as on a server, so a match that was saved opens in any later release.
#[derive(Serialize, Deserialize)]
struct SavedMatch {
    id: GameId,
    origin: Blob,
    seating: Blob,
    progress: Blob,
    log: Vec<Blob>,
    /// By seat.
    people: Vec<String>,
}

impl Stored for SavedMatch {
    const UPGRADES: &[Upgrade] = &[format_3::saved_match_with_names];
}

fn player_in(seat: Seat) -> PlayerId {
    PlayerId(seat as i64 + 1)
}

fn names_of(people: &[impl ToString]) -> Names {
    let profile = |name: &dyn ToString| Arc::new(Profile { name: name.to_string(), ..Profile::default() });
    Names {
        people: people.iter().enumerate().map(|(seat, name)| (player_in(seat), profile(name))).collect(),
        ..Names::default()
    }
}

impl LocalMatch {
    /// Seats `people` in order, and the request's bots after them. `seed` decides every deal, so it should be random.
    pub fn start(request: &NewGame, people: &[&str], seed: [u8; 32], now: Millis) -> Result<LocalMatch> {
        let (setup, bots) = request.settle()?;
        let entropy = read_entropy(request.entropy.as_deref())?;
        let wanted = setup.seats - bots.len();
        Refusal::require_within("/people", people.len(), wanted..=wanted)?;
        let id = GameId(i64::from_be_bytes(Chance::commitment(&seed).as_chunks().0[0]));
        let game = Game::blank(id, setup, seed, InviteCode(0), now, LIFETIMES).into();
        let mut local = LocalMatch { game, log: Vec::new(), names: names_of(people), now };
        for seat in 0..people.len() {
            let (entropy, bots) = if seat == 0 { (entropy, &bots[..]) } else { ("", &[][..]) };
            local.change(|draft| draft.join(Person::unrated(player_in(seat)), entropy, bots))?;
        }
        Ok(local)
    }

    /// The bytes hold every hidden card.
    pub fn save(&self) -> Vec<u8> {
        let Game { id, origin, seating, progress, .. } = &*self.game;
        let log = self.log.iter().map(|(_, entry)| Blob::of(entry)).collect();
        SavedMatch {
            id: *id,
            origin: Blob::of(&**origin),
            seating: Blob::of(&**seating),
            progress: Blob::of(progress),
            log,
            people: self.names.people.values().map(|profile| profile.name.clone()).collect(),
        }
        .encode()
    }

    pub fn resume(saved: &[u8], now: Millis) -> Result<LocalMatch> {
        let SavedMatch { id, origin, seating, progress, log, people } = SavedMatch::decode(saved)?;
        let log: Vec<_> = (1..).zip(log).map(|(version, entry)| Ok((version, entry.open()?))).collect::<Result<_>>()?;
        let game = Game::decode(id, log.len() as Version, &origin.0, &seating.0, &progress.0)?.into();
        Ok(LocalMatch { game, log, names: names_of(&people), now })
    }

    fn change(&mut self, edit: impl FnOnce(&mut Draft) -> Result<()>) -> Result<()> {
        let mut draft = Draft::of(self.game.clone(), self.now, LIFETIMES);
        edit(&mut draft)?;
        if let Some(game) = draft.seal() {
            self.log.extend(game.latest.clone().map(|entry| (game.version, entry)));
            self.game = game.into();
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
        while self.play_for_bot()? {}
        Ok(self.game.progress.turn)
    }

    pub fn is_bots_turn(&self) -> bool {
        matches!(self.game.duty(self.now), Some(Duty::BotTurn(..)))
    }

    /// Makes one move if it is a bot's turn, and says whether it was.
    pub fn play_for_bot(&mut self) -> Result<bool> {
        let Some(Duty::BotTurn(seat, level)) = self.game.duty(self.now) else { return Ok(false) };
        // Hashed, so that how a bot plays tells nothing of the deals.
        let digest =
            Sha256::new_with_prefix(self.game.origin.seed).chain_update(self.game.version.to_be_bytes()).finalize();
        let action = self.game.bot_move(self.deal(), seat, level, u64::from_be_bytes(digest.as_chunks().0[0]), 1)?;
        self.change(|draft| draft.take_turn(seat, &action)).map(|()| true)
    }

    pub fn view(&self, seat: Seat) -> Result<GameView<'_>> {
        self.check_seat(seat)?;
        self.game.view(seat, &self.names)
    }

    pub fn line(&self, seat: Seat) -> Result<GameLine<'_>> {
        self.game.line(player_in(seat), self.now, &self.names)
    }

    /// For the views of an earlier version.
    pub fn as_at(&self, version: Version) -> Result<Game> {
        self.game.as_at(&self.log, version)
    }

    /// What `seat` may know of the versions after `after`.
    pub fn events(&self, seat: Seat, after: Version) -> Result<Vec<Event<'_>>> {
        self.check_seat(seat)?;
        self.game.events(self.log_after(after), Viewer::Seat(seat), &self.names)
    }

    /// The chief thing that happened to `seat` in those versions.
    pub fn change_after(&self, seat: Seat, after: Version) -> GameChange {
        GameChange::of(self.log_after(after), self.game.progress.turn == Some(seat))
    }

    pub fn scores(&self) -> Result<ScoreSheet> {
        ScoreSheet::of(&self.game, &self.log)
    }

    pub fn hint(&self, seat: Seat) -> Result<Hint> {
        self.check_seat(seat).and_then(|()| self.game.require_hints_on())?;
        Hint::of(&self.game, self.deal(), seat)
    }

    pub fn review(&self, seat: Seat) -> Result<Review> {
        self.check_seat(seat).and_then(|()| self.game.require_over())?;
        Review::of(&self.game, &self.log, seat, &self.names)
    }

    pub fn record(&self) -> Result<Record> {
        self.game.require_over()?;
        Record::of(&self.game, &self.log, &self.names)
    }

    fn log_after(&self, after: Version) -> &[(Version, Entry)] {
        &self.log[after.clamp(0, self.game.version) as usize..]
    }

    fn deal(&self) -> &[(Version, Entry)] {
        self.log_after(self.game.before_deal())
    }

    /// A bot's hand is as secret here as on a server.
    fn check_seat(&self, seat: Seat) -> Result<()> {
        self.game.person_at(seat).map(drop).ok_or_else(|| Refusal::NoSeat.into())
    }
}
