//! Players' own accounts: signing in, their profiles, and their deletion.

mod apple_revocation;
mod deletion;
mod identities;
mod profile;
mod queries;
mod recovery;
pub mod routes;
mod sign_in;
mod sign_up;

use std::sync::Arc;

pub use profile::{Player, ProfileChange};

use crate::auth::{Apple, Gate};
use crate::base::Base;
use crate::friends::Friends;
use crate::games::Games;
use crate::tournaments::Tournaments;

pub struct Accounts {
    pub base: Base,
    pub gate: Arc<Gate>,
    pub games: Arc<Games>,
    pub friends: Arc<Friends>,
    pub tournaments: Arc<Tournaments>,
    pub apple: Option<Apple>,
}
