//! Wins, losses, ratings and leaderboards.

mod boards;
mod formula;
mod queries;
mod results;
pub mod routes;
#[cfg(test)]
mod simulation;
mod standings;
mod streaks;
mod voiding;

pub use formula::Rating;
pub use results::{count_rated_results, ratings_of, recount_against_bots, recount_tallies, rerank};
pub use standings::Stats;
pub use streaks::recount_streaks;

use crate::base::Base;

/// It counts each finished game, as one of its consequences.
pub struct Ratings {
    pub base: Base,
}
