//! Players' blocks and reports, and what the operator may see and do.

mod actions;
mod blocking;
mod games;
mod overview;
mod player_files;
mod queries;
mod reports;
pub mod routes;
mod staff;
mod switches;

use std::sync::Arc;

pub use overview::FinishedGames;
#[cfg(test)]
pub use player_files::Suspension;
pub use reports::ReportMessage;

use crate::auth::Authenticator;
use crate::base::Base;
use crate::management::accounts::Accounts;

use crate::features::friends::Friends;
use crate::features::tournaments::Tournaments;
use crate::games::Games;
use crate::services::outbox::Outbox;
use crate::services::ratings::Ratings;

pub struct Moderation {
    pub base: Base,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub authenticator: Arc<Authenticator>,
    pub friends: Arc<Friends>,
    pub tournaments: Arc<Tournaments>,
    pub outbox: Arc<Outbox>,
    pub ratings: Arc<Ratings>,
}
