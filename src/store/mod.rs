//! The database: SQLite or PostgreSQL, through diesel. Queries are plain blocking functions of a [`Conn`], which
//! [`Store`] runs on its own threads.
//!
//! So that no two transactions wait for each other, each takes its rows in one order: table by table as `commit` and
//! `accounts` do, and by key within a table. Background work skips rows that are locked, rather than waiting.

pub mod accounts;
mod advance;
pub mod affairs;
pub mod blocks;
mod commit;
mod committer;
mod connection;
pub mod devices;
pub mod emotes;
pub mod games;
pub mod identities;
mod listening;
mod location;
pub mod maintenance;
mod migration;
pub mod moderation;
mod notices;
pub mod outages;
pub mod outbox;
mod postgres;
pub mod presence;
mod privacy;
mod queue;
pub mod replies;
pub mod retention;
pub mod schedule;
pub mod schema;
mod sqlite_file;
pub mod standings;
pub mod walkouts;
mod workers;

pub use advance::Advance;
pub use commit::{Commit, GameWrite, Landing};
pub use connection::Conn;
use connection::{insert_all, on, unless_changed};
pub use location::Location;
pub use notices::Notice;
pub use workers::{Fetched, Store};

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
