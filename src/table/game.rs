//! A game as it stands at one version.

use std::{
    any::Any,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Page, Setup,
    log::AbortReason,
    stored::{self, Blob},
};
use crate::{
    bots::Level,
    cards::Chance,
    clock::{Millis, SECOND},
    games::{Rules, Seat},
    id::{Id, InviteCode},
    problem::{Problem, Result},
};

pub type Version = i64;

/// How long the instance that committed a move has for the server's reply before any other may step in.
const FIRST_REFUSAL: Millis = 2 * SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Waiting,
    Active,
    Finished,
    Aborted,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Status::Finished | Status::Aborted)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    #[default]
    Nobody,
    Person {
        id: Id,
        name: String,
    },
    Bot(Level),
    /// Someone who has since deleted their account.
    Erased,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chair {
    pub occupant: Occupant,
    pub entropy: String,
}

/// The part that never changes.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    pub setup: Setup,
    pub(super) seed: [u8; 32],
    pub invite_code: InviteCode,
    pub created_at: Millis,
}

/// The part that seldom changes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seating {
    pub chairs: Vec<Chair>,
    pub rematch: Option<Id>,
    /// The mix of seed and entropy, fixed when play starts.
    pub(super) key: [u8; 32],
    /// The JSON that every view starts with, once it has been rendered.
    #[serde(skip)]
    pub(super) terms: OnceLock<Box<[u8]>>,
}

/// The part that changes with every move.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    pub status: Status,
    pub turn: Option<Seat>,
    pub winner: Option<Seat>,
    pub abort_reason: Option<AbortReason>,
    pub(super) state: Blob,
    pub moves: u32,
    /// The version that dealt the current cards.
    pub deal_began: Version,
    pub updated_at: Millis,
    pub expires_at: Millis,
    pub deadline: Option<Millis>,
    /// The clock has run out, and the server is partway through the turn.
    pub(super) overdue: bool,
    /// Each seat's expiries in a row.
    pub(super) missed: [u8; 8],
}

#[derive(Clone)]
pub struct Game {
    pub id: Id,
    pub version: Version,
    pub origin: Arc<Origin>,
    pub seating: Arc<Seating>,
    pub progress: Progress,
    /// The latest entries, up to and including this version's.
    pub recent: Page,
    /// The page before, if this instance filled it, so that watchers who are a little behind need no query.
    pub earlier: Option<Arc<Page>>,
    /// The engine's state, once it has been decoded.
    pub(super) state: OnceLock<Arc<dyn Any + Send + Sync>>,
    /// Who made this version by a move of their own. Not stored, so only the instance that took the move knows.
    pub mover: Option<Id>,
}

/// What the server owes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    BotTurn(Seat, Level),
    TimeOut(Seat),
    Expire,
}

impl Game {
    pub fn decode(id: Id, version: Version, origin: &[u8], seating: &[u8], progress: &[u8]) -> Result<Game> {
        let (origin, seating) = (stored::decode(origin)?, stored::decode(seating)?);
        let (progress, recent) = stored::decode(progress)?;
        Ok(Game::of_parts(id, version, origin, seating, progress, recent))
    }

    pub(super) fn of_parts(
        id: Id,
        version: Version,
        origin: Arc<Origin>,
        seating: Seating,
        progress: Progress,
        recent: Page,
    ) -> Game {
        let seating = seating.into();
        Game { id, version, origin, seating, progress, recent, earlier: None, state: OnceLock::new(), mover: None }
    }

    pub fn encode_origin(&self) -> Vec<u8> {
        stored::encode(&self.origin)
    }

    pub fn encode_seating(&self) -> Vec<u8> {
        stored::encode(&self.seating)
    }

    pub fn encode_progress(&self) -> Vec<u8> {
        stored::encode(&(&self.progress, &self.recent))
    }

    /// Whether this was drafted, step by step, from that very copy. One read from the database descends from none.
    pub fn descends_from(&self, earlier: &Game) -> bool {
        self.version > earlier.version && Arc::ptr_eq(&self.origin, &earlier.origin)
    }

    pub fn setup(&self) -> &Setup {
        &self.origin.setup
    }

    pub fn status(&self) -> Status {
        self.progress.status
    }

    /// The engine's state. `R` must be this game's kind, and play must have started.
    pub fn state<R: Rules>(&self) -> Result<&R> {
        if self.state.get().is_none() {
            self.state.set(Arc::new(self.progress.state.open::<R>()?)).ok();
        }
        self.state.get().and_then(|state| state.downcast_ref()).ok_or_else(Problem::unreadable)
    }

    pub fn has_started(&self) -> bool {
        !self.progress.state.0.is_empty()
    }

    pub(super) fn chance(&self) -> Chance<'_> {
        Chance { key: self.seating.key, stacked: &self.setup().decks }
    }

    pub fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.seating.chairs.iter().map(|chair| &chair.occupant).enumerate()
    }

    pub fn person_at(&self, seat: Seat) -> Option<Id> {
        match self.seating.chairs.get(seat)?.occupant {
            Occupant::Person { id, .. } => Some(id),
            _ => None,
        }
    }

    pub fn people(&self) -> impl Iterator<Item = (Seat, Id)> {
        (0..self.seating.chairs.len()).filter_map(|seat| Some((seat, self.person_at(seat)?)))
    }

    pub fn bots(&self) -> impl Iterator<Item = (Seat, Level)> {
        self.occupants()
            .filter_map(|(seat, who)| if let Occupant::Bot(level) = who { Some((seat, *level)) } else { None })
    }

    pub fn seat_of(&self, player: Id) -> Result<Seat> {
        self.people().find(|(_, id)| *id == player).map(|(seat, _)| seat).ok_or_else(Problem::no_such_game)
    }

    pub fn is_stacked(&self) -> bool {
        !self.setup().decks.is_empty()
    }

    pub fn is_rated(&self) -> bool {
        self.setup().quick_match && self.setup().plain && self.bots().next().is_none()
    }

    pub fn duty(&self, now: Millis) -> Option<Duty> {
        let progress = &self.progress;
        match (progress.turn, progress.deadline) {
            _ if progress.status.is_over() => None,
            (Some(seat), _) if let Occupant::Bot(level) = self.seating.chairs.get(seat)?.occupant => {
                Some(Duty::BotTurn(seat, level))
            }
            (Some(seat), Some(deadline)) => (deadline <= now).then_some(Duty::TimeOut(seat)),
            _ => (progress.expires_at <= now).then_some(Duty::Expire),
        }
    }

    /// When any instance should next look at this game.
    pub fn due_at(&self) -> Option<Millis> {
        let progress = &self.progress;
        match self.duty(progress.updated_at) {
            _ if progress.status.is_over() => None,
            Some(_) => Some(progress.updated_at + FIRST_REFUSAL),
            None => Some(progress.deadline.unwrap_or(progress.expires_at)),
        }
    }
}
