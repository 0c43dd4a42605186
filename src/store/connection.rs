//! One connection to either database, which mends itself.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Context;
use diesel::{
    connection::SimpleConnection,
    prelude::*,
    result::{DatabaseErrorKind, Error},
};

use super::{StoreError, postgres};

/// After a failed attempt to connect, work fails at once for this long rather than queueing behind more attempts.
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Arc<postgres::Server>),
}

pub enum Conn {
    Sqlite(SqliteConnection),
    Postgres(Box<postgres::Connection>),
}

/// Runs one diesel expression on whichever database `conn` is. It is written once and type-checked for both.
macro_rules! on {
    ($conn:ident, $query:expr) => {
        match &mut *$conn {
            $crate::store::Conn::Sqlite($conn) => $query,
            $crate::store::Conn::Postgres(boxed) => {
                let $conn = &mut **boxed;
                $query
            }
        }
    };
}
pub(super) use on;

/// Inserts a `Vec` of rows: in one round trip on PostgreSQL, and with one cached statement on SQLite.
macro_rules! insert_all {
    ($conn:expr, $table:expr, $rows:expr) => {{
        let rows = $rows;
        match &mut *$conn {
            _ if rows.is_empty() => Ok(()),
            $crate::store::Conn::Postgres(conn) if rows.len() > 1 => {
                diesel::insert_into($table).values(rows).execute(&mut **conn).map(drop)
            }
            conn => rows
                .into_iter()
                .try_for_each(|row| on!(conn, diesel::insert_into($table).values(row).execute(conn)).map(drop)),
        }
    }};
}
pub(super) use insert_all;

impl Location {
    pub fn parse(text: &str) -> anyhow::Result<Location> {
        match text.split_once("://").map(|(scheme, path)| (scheme.to_ascii_lowercase(), path)) {
            Some((scheme, _)) if scheme.starts_with("postgres") => {
                Ok(Location::Postgres(postgres::Server::parse(text)?.into()))
            }
            Some((scheme, path)) if scheme == "sqlite" => Location::parse(path),
            Some((scheme, _)) => anyhow::bail!("{scheme}:// is not supported: give a SQLite file or a postgres:// URL"),
            None if matches!(text, "" | ":memory:") => {
                anyhow::bail!("games must be stored: give a file or a postgres:// URL")
            }
            None => Ok(Location::Sqlite(std::path::absolute(text)?)),
        }
    }

    pub fn connect(&self) -> anyhow::Result<Conn> {
        match self {
            Location::Postgres(server) => {
                Ok(Conn::Postgres(server.connect().context("cannot reach PostgreSQL")?.into()))
            }
            Location::Sqlite(path) => {
                let cannot_open = || format!("cannot open {}", path.display());
                let mut conn = SqliteConnection::establish(&path.to_string_lossy()).with_context(cannot_open)?;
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
    pub fn run(&mut self, sql: &str) -> QueryResult<()> {
        let conn = self;
        on!(conn, conn.batch_execute(sql))
    }

    /// SQLite takes its write lock at once, since waiting for it halfway through is not allowed.
    pub fn begin(&mut self) -> QueryResult<()> {
        self.run(if matches!(self, Conn::Sqlite(_)) { "BEGIN IMMEDIATE" } else { "BEGIN" })
    }
}

pub struct Link {
    location: Location,
    conn: Option<Conn>,
    failed_at: Option<Instant>,
}

impl Link {
    pub fn new(location: &Location) -> Link {
        Link { location: location.clone(), conn: None, failed_at: None }
    }

    fn conn(&mut self) -> Result<&mut Conn, StoreError> {
        if self.conn.is_none() && self.failed_at.is_none_or(|at| at.elapsed() > RECONNECT_PAUSE) {
            let attempt = self.location.connect().inspect_err(|error| tracing::warn!("{error:#}"));
            (self.failed_at, self.conn) = (attempt.is_err().then(Instant::now), attempt.ok());
        }
        self.conn.as_mut().ok_or(StoreError::Unavailable)
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Conn) -> QueryResult<T>) -> Result<T, StoreError> {
        work(self.conn()?).map_err(|error| {
            if matches!(error, Error::DatabaseError(DatabaseErrorKind::UniqueViolation, _)) {
                self.conn.take_if(|conn| conn.run("ROLLBACK").is_err());
                return StoreError::Duplicate;
            }
            tracing::warn!(%error, "database error");
            // Dropping the connection ends its transaction, whatever state it was in.
            self.conn = None;
            StoreError::Unavailable
        })
    }

    /// Tries twice: a connection may have died while idle, or lost a deadlock.
    pub fn read<T>(&mut self, work: impl Fn(&mut Conn) -> QueryResult<T>) -> Result<T, StoreError> {
        match self.attempt(&work) {
            Err(StoreError::Unavailable) => self.attempt(&work),
            result => result,
        }
    }

    /// Runs `work` in a transaction. A failed commit is never tried again, since it may have taken effect.
    pub fn write<T>(&mut self, work: impl Fn(&mut Conn) -> QueryResult<T>) -> Result<T, StoreError> {
        let value = self.read(|conn| conn.begin().and_then(|()| work(conn)))?;
        self.attempt(|conn| conn.run("COMMIT")).map(|()| value)
    }
}
