//! A game's next version in the making, and the changes that concern its seats.

use std::sync::Arc;

use super::{
    Entry, Game, Note, Occupant, Page, Setup, Status,
    game::{Chair, Origin, Progress, Seating},
    log::AbortReason,
};
use crate::{
    bots::Level,
    clock::Millis,
    games::Seat,
    id::{Id, InviteCode},
    problem::{Problem, Result},
};

/// A caller who waits longer than this for a quick match has most likely gone.
const QUICK_MATCH_PATIENCE: Millis = 10 * 60 * 1000;

/// How long games may go on.
#[derive(Clone, Copy)]
pub struct Lifetimes {
    pub waiting: Millis,
    pub idle: Millis,
    pub moves: u32,
}

/// Works on a copy, so a refusal at any point changes nothing.
pub struct Draft {
    pub game: Game,
    pub(super) notes: Vec<Note>,
    pub(super) now: Millis,
    pub(super) lifetimes: Lifetimes,
}

/// A version ready to commit. With no notes, nothing changed.
pub struct Change {
    pub game: Arc<Game>,
    pub notes: Vec<Note>,
    pub full_page: Option<Arc<Page>>,
}

impl Draft {
    pub fn of(game: &Game, now: Millis, lifetimes: Lifetimes) -> Draft {
        Draft { game: Game { mover: None, ..game.clone() }, notes: Vec::new(), now, lifetimes }
    }

    /// An empty table.
    pub fn new(id: Id, setup: Setup, seed: [u8; 32], code: InviteCode, now: Millis, lifetimes: Lifetimes) -> Draft {
        let seating = Seating { chairs: vec![Chair::default(); setup.seats], ..Seating::default() };
        let patience = if setup.quick_match { lifetimes.waiting.min(QUICK_MATCH_PATIENCE) } else { lifetimes.waiting };
        let progress = Progress { expires_at: now + patience, ..Progress::default() };
        let origin = Origin { setup, seed, invite_code: code, created_at: now };
        Draft {
            game: Game::of_parts(id, 0, origin.into(), seating, progress, Page::starting_at(1)),
            notes: Vec::new(),
            now,
            lifetimes,
        }
    }

    pub fn seal(self) -> Change {
        let (mut game, entry) = (self.game, Entry { at: self.now, notes: self.notes });
        let mut full_page = None;
        if !entry.notes.is_empty() {
            game.version += 1;
            game.progress.updated_at = self.now;
            full_page = game.recent.push(game.version, &entry).map(Arc::new);
            game.earlier = full_page.clone().or(game.earlier);
        }
        Change { game: game.into(), notes: entry.notes, full_page }
    }

    pub(super) fn seating(&mut self) -> &mut Seating {
        let seating = Arc::make_mut(&mut self.game.seating);
        seating.terms.take();
        seating
    }

    fn empty_seats(&self) -> Vec<Seat> {
        self.game.occupants().filter(|(_, who)| **who == Occupant::Nobody).map(|(seat, _)| seat).collect()
    }

    fn unless_waiting(&self) -> Result<()> {
        match self.game.status() {
            Status::Waiting => Ok(()),
            _ if self.game.has_started() => Err(Problem::conflict("game_full", "Every seat of this game is taken.")),
            _ => Err(Problem::conflict("game_not_active", "This game was called off before it started.")),
        }
    }

    /// Seats a person in the first empty chair, and `bots` in the last ones.
    pub fn join(&mut self, player: Id, name: &str, entropy: &str, bots: &[Level]) -> Result<Seat> {
        self.unless_waiting()?;
        let seat = self.empty_seats()[0];
        let occupant = Occupant::Person { id: player, name: name.to_owned() };
        self.seating().chairs[seat] = Chair { occupant, entropy: entropy.to_owned() };
        self.notes.push(Note::Joined { seat, player });
        self.seat_bots(bots, "")?;
        Ok(seat)
    }

    /// `entropy` goes with the bots' seats: the only way for a lone player to add some after seeing the commitment.
    pub fn fill_with_bots(&mut self, by: Seat, level: Level, entropy: &str) -> Result<()> {
        self.unless_waiting()?;
        if self.game.people().next().is_none_or(|(host, _)| host != by) {
            return Err(Problem::conflict("not_the_creator", "Only the table's creator may fill it with bots."));
        }
        self.seat_bots(&vec![level; self.empty_seats().len()], entropy)
    }

    fn seat_bots(&mut self, bots: &[Level], entropy: &str) -> Result<()> {
        let empty = self.empty_seats();
        for (&seat, &level) in empty[empty.len() - bots.len()..].iter().zip(bots) {
            self.seating().chairs[seat] = Chair { occupant: Occupant::Bot(level), entropy: entropy.to_owned() };
            self.notes.push(Note::BotJoined { seat, level });
        }
        if empty.len() == bots.len() { self.start() } else { Ok(()) }
    }

    /// Leaves a table that is waiting. It is called off if its creator leaves, or the last caller of a quick match.
    pub(super) fn leave(&mut self, seat: Seat) {
        self.notes.push(Note::Left { seat });
        let calls_off = if self.game.setup().quick_match { self.game.people().count() == 1 } else { seat == 0 };
        if calls_off {
            self.abort(AbortReason::Cancelled);
        } else {
            self.seating().chairs[seat] = Chair::default();
        }
    }

    /// Renames or erases a player.
    pub fn replace(&mut self, player: Id, occupant: &Occupant) -> Result<()> {
        let seat = self.game.seat_of(player)?;
        if self.game.seating.chairs[seat].occupant != *occupant {
            self.seating().chairs[seat].occupant = occupant.clone();
            self.notes.push(Note::Renamed { seat });
        }
        Ok(())
    }

    pub fn offer_rematch(&mut self, seat: Seat, game: Id) {
        self.seating().rematch = Some(game);
        self.notes.push(Note::RematchOffered { seat, game });
    }

    pub fn expire(&mut self) {
        self.abort(if self.game.has_started() { AbortReason::Abandoned } else { AbortReason::NeverFilled });
    }

    pub(super) fn abort(&mut self, reason: AbortReason) {
        let progress = &mut self.game.progress;
        (progress.status, progress.abort_reason) = (Status::Aborted, Some(reason));
        (progress.turn, progress.deadline) = (None, None);
        self.notes.push(Note::Aborted { reason });
    }
}
