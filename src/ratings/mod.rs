//! Wins, losses, ratings and leaderboards.

mod formula;
mod queries;
mod results;
pub mod routes;
mod standings;

use std::sync::Arc;

pub use formula::Rating;
pub use results::recount_against_bots;

use crate::store::Store;

/// It counts each finished game, as one of its consequences.
pub struct Ratings(pub Arc<Store>);
