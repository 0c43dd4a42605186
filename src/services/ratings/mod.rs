//! Wins, losses, ratings and leaderboards.

mod boards;
mod formula;
mod queries;
mod results;
pub mod routes;
#[cfg(test)]
mod simulation;
mod standings;
mod voiding;

pub use formula::Rating;
pub use results::{count_rated_results, ratings_of, recount_against_bots, recount_tallies_and_streaks, rerank};
pub use standings::Stats;

use crate::base::Base;

/// It counts each finished game, as one of its consequences.
pub struct Ratings {
    pub base: Base,
}
