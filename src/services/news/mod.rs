//! Telling players what happens, by streams and long polls.
//!
//! A change is put into the mailboxes of the [`Hub`], by its commit or, from another instance, by the relay. A feed
//! empties one mailbox and reads the rest from the database: a game's log, or a player's numbered notices.

mod access;
mod delivery;
mod emotes;
mod feed;
mod hub;
mod listener;
mod notices;
mod position;
mod presence;
mod relay;
pub mod routes;
mod switches;
mod tournaments;

use std::sync::Arc;

pub use hub::Hub;
pub use notices::{FriendStatus, Notice};
pub use presence::{GRACE, Presence};

use crate::auth::Authenticator;
use crate::games::Games;

pub struct News {
    pub games: Arc<Games>,
    pub authenticator: Arc<Authenticator>,
    pub hub: Arc<Hub>,
    pub presence: Arc<Presence>,
    /// Held while the switches are read, so that an older reading cannot replace a newer one.
    pub reading_switches: tokio::sync::Mutex<()>,
}
