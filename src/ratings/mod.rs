//! Wins, losses, ratings and leaderboards.

mod formula;
mod queries;
mod ranks;
mod results;
pub mod routes;
mod standings;

use std::sync::Arc;

pub use formula::Rating;
use ranks::Ranks;
pub use results::recount_against_bots;
use talon_engine::games::Kind;

use crate::base::Base;

/// It counts each finished game, as one of its consequences.
pub struct Ratings {
    base: Base,
    ranks: Vec<Arc<Ranks>>,
}

impl Ratings {
    pub fn new(base: Base) -> Ratings {
        Ratings { ranks: Kind::ALL.iter().map(|kind| Ranks::new(base.clone(), *kind)).collect(), base }
    }
}
