//! The database: SQLite or PostgreSQL, through diesel. Queries are plain blocking functions of a [`Conn`], which
//! [`Store`] runs on its own threads.

pub mod accounts;
mod advance;
mod commit;
mod connection;
pub mod games;
pub mod maintenance;
mod notices;
pub mod outbox;
mod postgres;
mod queue;
pub mod replies;
pub mod schema;
pub mod standings;
mod workers;

pub use advance::Advance;
pub use commit::{GameWrite, Save};
pub use connection::{Conn, Location};
use connection::{insert_all, on};
pub use notices::Notice;
pub use workers::{Fetched, Store};

use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the database is unavailable")]
    Unavailable,
    #[error("too much work is waiting for the database")]
    Overloaded,
    #[error("a unique value was taken in the meantime")]
    Duplicate,
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        match error {
            StoreError::Unavailable => Problem::unavailable("The database is away: try again in a moment."),
            StoreError::Overloaded | StoreError::Duplicate => Problem::overloaded(),
        }
    }
}
