//! What a player, or a passer-by, may see of a game.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::{Game, Occupant, Status, log::AbortReason};
use crate::{
    bots::Level,
    cards::Chance,
    clock::Time,
    games::{Kind, Moves, Rules, Seat, with_rules},
    id::Id,
    problem::{Problem, Result},
};

/// The fields of a view that no move changes. They are the same for every seat, and are rendered once.
#[derive(Serialize, ToSchema)]
pub struct Terms<'a> {
    id: Id,
    game: Kind,
    preset: &'a str,
    #[schema(value_type = Object)]
    options: Box<RawValue>,
    /// The game was created with `decks`.
    stacked: bool,
    seats: Vec<SeatView<'a>>,
    turn_seconds: Option<u32>,
    hints: bool,
    rated: bool,
    /// The game that someone has offered as a rematch.
    rematch_id: Option<Id>,
    /// SHA-256 of the secret seed, in hexadecimal.
    commitment: String,
    created_at: Time,
}

/// A game as the caller sees it.
// In the JSON and in the schema, these fields stand between those of `Terms` and `Play`.
#[derive(Serialize, ToSchema)]
pub struct GameView {
    status: Status,
    /// Starts at 1, and grows with every change.
    version: i64,
    updated_at: Time,
    /// Only while waiting.
    invite_code: Option<String>,
    /// The caller's.
    seat: usize,
    /// Null unless active.
    turn: Option<usize>,
    /// When the current turn's clock runs out.
    deadline: Option<Time>,
    winner: Option<usize>,
    abort_reason: Option<AbortReason>,
}

/// A public table that is waiting for players.
// These fields follow those of `Terms`.
#[derive(Serialize, ToSchema)]
pub struct OpenTable {
    invite_code: String,
}

/// The part of a view that comes from the engine.
#[derive(Serialize)]
struct Play<R: Rules> {
    legal_moves: Moves<R::Move>,
    state: Option<R::View>,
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

/// Adds the fields of a struct to the JSON object that `out` ends with.
fn extend_object(out: &mut Vec<u8>, fields: &impl Serialize) {
    out.pop();
    let joint = out.len();
    serde_json::to_writer(&mut *out, fields).expect("views are plain data");
    out[joint] = b',';
}

impl Game {
    pub(super) fn options_json(&self) -> Result<Box<RawValue>> {
        let setup = self.setup();
        with_rules!(setup.kind, R => to_raw_value(&setup.options.open::<<R as Rules>::Options>()?))
            .map_err(|_| Problem::unreadable())
    }

    pub(super) fn commitment(&self) -> String {
        hex::encode(Chance::commitment(&self.origin.seed))
    }

    fn terms(&self) -> Result<&[u8]> {
        if let Some(json) = self.seating.terms.get() {
            return Ok(json);
        }
        let setup = self.setup();
        let terms = Terms {
            id: self.id,
            game: setup.kind,
            preset: &setup.preset,
            options: self.options_json()?,
            stacked: self.is_stacked(),
            seats: self.occupants().map(SeatView::of).collect(),
            turn_seconds: setup.turn_seconds,
            hints: setup.hints,
            rated: self.is_rated(),
            rematch_id: self.seating.rematch,
            commitment: self.commitment(),
            created_at: Time(self.origin.created_at),
        };
        Ok(self.seating.terms.get_or_init(|| serde_json::to_vec(&terms).expect("views are plain data").into()))
    }

    /// Appends the JSON of `seat`'s view.
    pub fn write_view(&self, seat: Seat, out: &mut Vec<u8>) -> Result<()> {
        let progress = &self.progress;
        out.reserve(2048);
        out.extend_from_slice(self.terms()?);
        let view = GameView {
            status: progress.status,
            version: self.version,
            updated_at: Time(progress.updated_at),
            invite_code: (progress.status == Status::Waiting).then(|| self.origin.invite_code.to_string()),
            seat,
            turn: progress.turn,
            deadline: progress.deadline.map(Time),
            winner: progress.winner,
            abort_reason: progress.abort_reason,
        };
        extend_object(out, &view);
        with_rules!(self.setup().kind, R => {
            let state = self.has_started().then(|| self.state::<R>()).transpose()?;
            let playing = state.filter(|_| progress.status == Status::Active);
            let legal_moves = playing.map_or_else(Moves::new, |state| state.legal_moves(seat));
            extend_object(out, &Play::<R> { legal_moves, state: state.map(|state| state.view(seat)) });
        });
        Ok(())
    }

    pub fn view(&self, seat: Seat) -> Result<Vec<u8>> {
        let mut json = Vec::new();
        self.write_view(seat, &mut json).map(|()| json)
    }

    pub fn as_open_table(&self) -> Result<Vec<u8>> {
        let mut json = self.terms()?.to_vec();
        extend_object(&mut json, &OpenTable { invite_code: self.origin.invite_code.to_string() });
        Ok(json)
    }
}
