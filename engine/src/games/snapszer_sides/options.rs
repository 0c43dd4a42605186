//! House rules.

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesOptions))]
pub struct Options {
    /// How often a deal's value may be doubled.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 7))]
    pub max_doubles: i32,
    /// Game points that win the match.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 99))]
    pub match_points: i32,
}

impl Default for Options {
    fn default() -> Options {
        Options { max_doubles: 3, match_points: 7 }
    }
}

impl Options {
    pub fn check(&self) -> Result<(), Refusal> {
        Refusal::require_within("/options/max_doubles", self.max_doubles, 0..=7)?;
        Refusal::require_within("/options/match_points", self.match_points, 1..=99)
    }
}
