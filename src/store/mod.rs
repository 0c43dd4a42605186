//! The database: SQLite or PostgreSQL, through diesel. Queries are plain blocking functions of a [`Conn`], which
//! [`Store`] runs on its own threads. Those that several features share are here, and the rest in each feature's folder.
//!
//! So that no two transactions wait for each other, each locks any tournament first, its players next and its games
//! last, in order of id. Background work skips rows that are locked, rather than waiting.

pub mod blocks;
pub mod boards;
mod commit;
mod connection;
pub mod games;
pub mod maintenance;
mod migration;
pub mod notices;
pub mod players;
pub mod replies;
pub mod schema;
pub mod settings;
mod signals;
mod threads;
pub mod tournaments;

pub use commit::{Advance, Commit, GameWrite, Landing, use_up};
pub use connection::{Conn, Location, check_volume, unless_changed};
pub(crate) use connection::{insert_all, on};
pub use migration::stay_private;
pub use signals::{Signal, Topic};
pub use threads::{Fetched, Messages, Store};

use crate::error::{Error, Outage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the database is unavailable")]
    Unavailable,
    #[error("too much work is waiting for the database")]
    Overloaded,
    #[error("a unique value was taken, or a row was changed, in the meantime")]
    Conflict,
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        match error {
            StoreError::Unavailable => Outage::Database.into(),
            StoreError::Overloaded | StoreError::Conflict => Outage::Overload.into(),
        }
    }
}
