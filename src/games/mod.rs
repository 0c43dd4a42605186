//! The rules of the games, as pure functions of options, chance and moves.

pub mod chinchon;
#[cfg(test)]
pub mod conformance;
pub mod format_1;
mod input;
mod refusal;
mod register;
mod rules;
pub mod snapszer;
mod stored_options;

pub use input::{EachOptionOverrides, EachPresetName, EachSeatCount, MoveInput, by_name, read_decks, read_options};
pub use refusal::{Refusal, Unknown, pick, pointer_step};
pub use rules::{EventSink, Moves, Reentry, Rules, ScoreLine, Scores, Seat, Unheard, Viewer, score_sheet};
pub use stored_options::StoredOptions;

// Stored games hold a position in this list, so new games go last.
register::games!($ snapszer::Snapszer, chinchon::Chinchon);

impl Kind {
    pub fn name(self) -> &'static str {
        with_rules!(self, R => R::NAME)
    }

    pub fn parse(text: &str) -> Result<Kind, Refusal> {
        pick("/game", text, Kind::ALL, Kind::name).map_err(Refusal::UnknownGame)
    }
}
