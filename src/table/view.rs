//! What a player, or a passer-by, may see of a game.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::{Game, Occupant, Status, log::AbortReason};
use crate::{
    bots::Level,
    clock::Time,
    games::{Kind, Moves, Rules, Seat, with_rules},
    id::Id,
    problem::Result,
};

/// A game as the caller sees it.
#[derive(Serialize, ToSchema)]
pub struct GameView<'a> {
    id: Id,
    game: Kind,
    preset: &'a str,
    #[schema(value_type = Object)]
    options: &'a RawValue,
    status: Status,
    /// Starts at 1, and grows with every change.
    version: i64,
    /// Only while waiting.
    invite_code: Option<String>,
    /// The game was created with `decks`.
    stacked: bool,
    /// The caller's.
    seat: usize,
    seats: Vec<SeatView<'a>>,
    /// Null unless active.
    turn: Option<usize>,
    /// The caller's: complete, each once, the ordinary ones first.
    #[schema(value_type = Vec<Object>)]
    legal_moves: Box<RawValue>,
    winner: Option<usize>,
    /// Null until play starts.
    #[schema(value_type = Option<Object>)]
    state: Option<Box<RawValue>>,
    turn_seconds: Option<u32>,
    /// When the current turn's clock runs out.
    deadline: Option<Time>,
    hints: bool,
    rated: bool,
    abort_reason: Option<AbortReason>,
    /// The game that someone has offered as a rematch.
    rematch_id: Option<Id>,
    /// SHA-256 of the secret seed, in hexadecimal.
    commitment: &'a str,
    updated_at: Time,
}

/// An empty seat has only nulls, as has the seat of a deleted account.
#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
pub struct SeatView<'a> {
    seat: usize,
    pub(super) name: Option<&'a str>,
    pub(super) player_id: Option<Id>,
    pub(super) bot: Option<Level>,
}

impl<'a> SeatView<'a> {
    pub(super) fn of((seat, occupant): (Seat, &'a Occupant)) -> Self {
        let empty = SeatView { seat, name: None, player_id: None, bot: None };
        match occupant {
            Occupant::Nobody | Occupant::Erased => empty,
            Occupant::Person { id, name } => SeatView { name: Some(name), player_id: Some(*id), ..empty },
            Occupant::Bot(level) => {
                let name = ["Novice bot", "Regular bot", "Expert bot"][*level as usize];
                SeatView { name: Some(name), bot: Some(*level), ..empty }
            }
        }
    }
}

fn json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("views and moves are plain data")
}

impl<'a> GameView<'a> {
    pub fn of(game: &'a Game, seat: Seat) -> Result<Self> {
        let (setup, progress) = (game.setup(), &game.progress);
        let (legal_moves, state) = with_rules!(setup.kind, R => {
            let state = game.has_started().then(|| game.state::<R>()).transpose()?;
            let playing = state.as_ref().filter(|_| progress.status == Status::Active);
            (json(&playing.map_or_else(Moves::new, |state| state.legal_moves(seat))), state.map(|state| json(&state.view(seat))))
        });
        Ok(GameView {
            id: game.id,
            game: setup.kind,
            preset: &setup.preset,
            options: &game.derived.options,
            status: progress.status,
            version: game.version,
            invite_code: (progress.status == Status::Waiting).then(|| game.origin.invite_code.to_string()),
            stacked: game.is_stacked(),
            seat,
            seats: game.occupants().map(SeatView::of).collect(),
            turn: progress.turn,
            legal_moves,
            winner: progress.winner,
            state,
            turn_seconds: setup.turn_seconds,
            deadline: progress.deadline.map(Time),
            hints: setup.hints,
            rated: game.is_rated(),
            abort_reason: progress.abort_reason,
            rematch_id: game.seating.rematch,
            commitment: &game.derived.commitment,
            updated_at: Time(progress.updated_at),
        })
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        out.reserve(2048);
        serde_json::to_writer(out, self).expect("a view is plain data");
    }
}

/// A public table that is waiting for players.
#[derive(Serialize, ToSchema)]
pub struct OpenTable<'a> {
    id: Id,
    game: Kind,
    preset: &'a str,
    #[schema(value_type = Object)]
    options: &'a RawValue,
    invite_code: String,
    stacked: bool,
    hints: bool,
    seats: Vec<SeatView<'a>>,
    turn_seconds: Option<u32>,
    /// SHA-256 of the secret seed, in hexadecimal.
    commitment: &'a str,
    created_at: Time,
}

impl<'a> OpenTable<'a> {
    pub fn of(game: &'a Game) -> Self {
        OpenTable {
            id: game.id,
            game: game.setup().kind,
            preset: &game.setup().preset,
            options: &game.derived.options,
            invite_code: game.origin.invite_code.to_string(),
            stacked: game.is_stacked(),
            hints: game.setup().hints,
            seats: game.occupants().map(SeatView::of).collect(),
            turn_seconds: game.setup().turn_seconds,
            commitment: &game.derived.commitment,
            created_at: Time(game.origin.created_at),
        }
    }
}
