//! The result of each deal or round, in the same form for every game.

use serde::{Deserialize, Serialize};

use super::Rules;

/// One line of a score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct ScoreLine {
    /// The deal or round, from 1.
    pub number: u32,
    /// Who won the deal, or ended the round. Of a side that won, its lowest seat: `added` shows them all.
    pub seat: usize,
    /// How it ended: a Snapszer result's `reason`, or `close` or `chinchon`.
    pub reason: String,
    /// The change in each seat's total.
    pub added: Vec<i32>,
    /// By seat, after this deal or round.
    pub totals: Vec<i32>,
    /// Who came back into the match after this round. The next line adds to these scores, not to their `totals`.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub reentries: Vec<Reentry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Reentry {
    pub seat: usize,
    pub score: i32,
}

pub fn score_sheet<R: Rules>(facts: &[R::Fact]) -> Vec<ScoreLine> {
    let mut sheet = Vec::new();
    facts.iter().for_each(|fact| R::score(fact, &mut sheet));
    sheet
}
