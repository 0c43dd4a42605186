//! The games. Each is a folder with its rules, refusals, words and bots, and a line in the list below.

#[cfg(test)]
mod bot_tests;
pub mod chinchon;
#[cfg(test)]
pub(crate) mod conformance;
mod input;
mod register;
pub mod snapszer;
pub mod snapszer_sides;
mod stored_options;

pub use input::{
    EachOptionOverrides, EachPresetName, EachSeatCount, by_name, can_be_off, read_decks, read_options,
    read_recorded_options,
};
pub(crate) use stored_options::StoredOptions;

use crate::bots::{Level, Tactics};
use crate::refusal::{Refusal, pick};
use crate::rules::Rules;

// Stored games hold a position in this list, so new games go last.
register::games! { $
    Snapszer in snapszer { Snapszer = "snapszer" }
    Chinchon in chinchon { Chinchon = "chinchon" }
    Sides in snapszer_sides { Snapszer3 = "snapszer-3", Snapszer4 = "snapszer-4" }
}

impl Kind {
    pub fn name(self) -> &'static str {
        with_rules!(self, R => R::NAME)
    }

    /// The sizes of table that the game can be played at.
    pub fn seats(self) -> std::ops::RangeInclusive<usize> {
        with_rules!(self, R => R::SEATS)
    }

    /// The game's smallest table, which is also its default.
    pub fn fewest_seats(self) -> usize {
        *self.seats().start()
    }

    pub fn parse(text: &str) -> Result<Kind, Refusal> {
        pick("/game", text, Kind::ALL, Kind::name).map_err(Refusal::UnknownGame)
    }

    /// How strong a bot is at this game, on the players' scale.
    pub fn rating_of(self, level: Level) -> i32 {
        with_rules!(self, R => R::RATINGS[level as usize])
    }

    pub fn bot_nearest_to(self, rating: f64) -> Level {
        let gap = |level: &Level| self.rating_of(*level).abs_diff(rating as i32);
        Level::ALL.into_iter().min_by_key(gap).unwrap_or(Level::Regular)
    }
}
