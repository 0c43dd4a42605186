//! House rules and presets.

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::rules::format_1::{Field, Fields};

pub const PRESETS: &[&str] = &["hungarian", "friendly", "classic", "schnapsen"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SnapszerOptions))]
pub struct Options {
    /// Snapszer may be declared.
    pub snapszer: bool,
    /// The closer must take every trick until they go out.
    pub closer_takes_all: bool,
    /// What a close that fails costs.
    pub failed_close: FailedClose,
    /// Beat the lead if able, once the talon is closed or used up.
    pub must_head: bool,
    /// Face-down cards needed for the exchange.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 9))]
    pub exchange_min_talon: i32,
    /// The server goes out for a player who has 66.
    pub auto_claim: bool,
    /// Game points that win the match.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 99))]
    pub match_points: i32,
}

/// What a failed close gives the opponent: the stake, the larger of the stake and 2, or always 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum FailedClose {
    Stake,
    AtLeastTwo,
    One,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            snapszer: true,
            closer_takes_all: true,
            failed_close: FailedClose::Stake,
            must_head: false,
            exchange_min_talon: 3,
            auto_claim: true,
            match_points: 7,
        }
    }
}

impl Options {
    pub fn preset(name: &str) -> Options {
        let hungarian = Options::default();
        match name {
            "friendly" => Options { closer_takes_all: false, ..hungarian },
            "classic" => Options { closer_takes_all: false, must_head: true, ..hungarian },
            "schnapsen" => Options {
                snapszer: false,
                closer_takes_all: false,
                failed_close: FailedClose::AtLeastTwo,
                must_head: true,
                exchange_min_talon: 1,
                ..hungarian
            },
            _ => hungarian,
        }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        Refusal::require_within("/options/exchange_min_talon", self.exchange_min_talon, 1..=9)?;
        Refusal::require_within("/options/match_points", self.match_points, 1..=99)
    }
}

/// The options that format 1 stored, in its order. Stored games depend on this list, so it must never change.
pub const FORMAT_1: Fields = &[
    ("snapszer", Field::Flag),
    ("closer_takes_all", Field::Flag),
    ("failed_close", Field::OneOf(&["stake", "at_least_two"])),
    ("must_head", Field::Flag),
    ("exchange_min_talon", Field::Number),
    ("auto_claim", Field::Flag),
    ("match_points", Field::Number),
];
