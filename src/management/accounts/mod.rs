//! Players' own accounts: signing in, their profiles, and their deletion.

mod apple_revocation;
mod deletion;
mod identities;
mod messages;
mod profile;
mod queries;
mod recovery;
pub mod routes;
mod sign_in;
mod sign_up;

use std::sync::Arc;

pub use messages::{PlayerMessage, on_sign_up};
pub use profile::ProfileChange;
pub use recovery::replace_recovery_code;

use crate::auth::{Apple, Authenticator};
use crate::base::Base;
use crate::features::friends::Friends;
use crate::features::tournaments::Tournaments;
use crate::games::Games;
use crate::services::outbox::Outbox;

pub struct Accounts {
    pub base: Base,
    pub authenticator: Arc<Authenticator>,
    pub games: Arc<Games>,
    pub friends: Arc<Friends>,
    pub tournaments: Arc<Tournaments>,
    pub outbox: Arc<Outbox>,
    pub apple: Option<Apple>,
}
