//! One connection to either database.

mod caching;
mod link;
mod location;
pub mod postgres;
mod volume;

use anyhow::Context;
pub use caching::Caching;
use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::result::DatabaseErrorKind;
pub use link::Link;
pub use location::Location;
use postgres::Server;
pub use volume::check_volume;

use crate::common::error::{Error, Outage, Result};

/// PostgreSQL takes 65,535 values in one statement.
pub const ROWS_AT_ONCE: usize = 2000;

impl From<diesel::result::Error> for Error {
    fn from(error: diesel::result::Error) -> Error {
        if let diesel::result::Error::DatabaseError(DatabaseErrorKind::UniqueViolation, _) = error {
            return Error::Conflict;
        }
        tracing::warn!(%error, "database error");
        Outage::Database.into()
    }
}

pub enum Conn {
    Sqlite(Caching<SqliteConnection>),
    Postgres(Caching<postgres::Connection>),
}

/// Runs one diesel expression on whichever database `conn` is. It is written once and type-checked for both.
macro_rules! on {
    ($conn:ident, $query:expr) => {
        match $crate::store::Conn::itself($conn) {
            $crate::store::Conn::Sqlite($conn) => $query,
            $crate::store::Conn::Postgres($conn) => $query,
        }
        .map_err($crate::common::error::Error::from)
    };
}
pub(crate) use on;

/// Inserts a `Vec` of rows: in one round trip on PostgreSQL, and with one cached statement on SQLite.
macro_rules! insert_all {
    ($conn:expr, $table:expr, $rows:expr) => {{
        let rows = $rows;
        match $crate::store::Conn::itself($conn) {
            $crate::store::Conn::Postgres(conn) if rows.len() > 1 => rows
                .chunks($crate::store::ROWS_AT_ONCE)
                .try_for_each(|rows| diesel::insert_into($table).values(rows).execute(conn).map(drop))
                .map_err($crate::common::error::Error::from),
            conn => rows
                .iter()
                .try_for_each(|row| on!(conn, diesel::insert_into($table).values(row).execute(conn)).map(drop)),
        }
    }};
}

pub(crate) use insert_all;

impl Location {
    pub fn server(&self) -> Option<&Server> {
        if let Location::Postgres(server) = self { Some(server) } else { None }
    }

    pub fn connect(&self) -> anyhow::Result<Conn> {
        match self {
            Location::Postgres(server) => Ok(Conn::Postgres(server.connect().context("cannot reach PostgreSQL")?)),
            Location::Sqlite(path) => {
                let cannot_open = || format!("cannot open {}", path.display());
                let mut conn = Caching::establish(&path.to_string_lossy()).with_context(cannot_open)?;
                // FULL syncs the log at every commit: an acknowledged move survives a power cut.
                let pragmas = "PRAGMA busy_timeout = 2000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                               PRAGMA secure_delete = FAST; PRAGMA wal_autocheckpoint = 4000";
                conn.batch_execute(pragmas).with_context(cannot_open)?;
                Ok(Conn::Sqlite(conn))
            }
        }
    }
}

impl Conn {
    /// Lets `on!` and `insert_all!` take a `Tx` as well as a `Conn`.
    pub fn itself(&mut self) -> &mut Conn {
        self
    }

    /// Whether its next transaction may go to another session.
    fn is_pooled(&self) -> bool {
        matches!(self, Conn::Postgres(conn) if !conn.keeps_statements())
    }

    pub fn run(&mut self, sql: &str) -> Result<()> {
        let conn = self;
        on!(conn, conn.batch_execute(sql))
    }

    /// The statement that deletes up to `limit` rows that are `unwanted` and not locked.
    pub fn deletion_of_some(&self, table: &str, key: &str, unwanted: &str, limit: usize) -> String {
        let skip = if matches!(self, Conn::Sqlite(_)) { "" } else { "FOR UPDATE SKIP LOCKED" };
        format!(
            "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {unwanted} LIMIT {limit} {skip})"
        )
    }

    /// SQLite takes its write lock at once, since waiting for it halfway through is not allowed.
    pub fn beginning(&self) -> String {
        match self {
            Conn::Sqlite(_) => "BEGIN IMMEDIATE".to_owned(),
            Conn::Postgres(conn) => postgres::begin_writing(conn),
        }
    }

    /// A transaction with no time limit, for maintenance.
    pub fn unlimited_transaction<T>(&mut self, work: impl FnOnce(&mut Conn) -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.run(&self.beginning())?;
        if matches!(self, Conn::Postgres(_)) {
            self.run(postgres::NO_TIME_LIMITS)?;
        }
        let value = work(self)?;
        Ok(self.run("COMMIT").map(|()| value)?)
    }

    /// Reads that must share a session, which behind a pooler only a transaction gives.
    pub fn reading<T>(&mut self, work: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        self.run(&if matches!(self, Conn::Sqlite(_)) { "BEGIN".to_owned() } else { postgres::begin_reading() })?;
        let outcome = work(self);
        self.run("COMMIT").and(outcome)
    }
}
