//! One connection to either database, which mends itself.

use std::time::{Duration, Instant};

use anyhow::Context;
use diesel::{
    connection::SimpleConnection,
    prelude::*,
    result::{DatabaseErrorKind, Error},
};

use super::{
    Location, StoreError,
    postgres::{self, Server, ThisThread},
};

/// After a failed attempt to connect, work fails at once for this long rather than queueing behind more attempts.
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);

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

/// Undoes the transaction, as a [`StoreError::Conflict`], unless what it has read still holds.
pub(super) fn unless_changed(is_unchanged: bool) -> QueryResult<()> {
    is_unchanged.then_some(()).ok_or(Error::RollbackTransaction)
}

impl Location {
    pub(super) fn server(&self) -> Option<&Server> {
        if let Location::Postgres(server) = self { Some(server) } else { None }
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

    /// Deletes up to `limit` rows that are `expired` and not locked, and says whether there may be more.
    pub(super) fn delete_some(&mut self, table: &str, key: &str, expired: &str, limit: usize) -> QueryResult<bool> {
        let (skip, conn) = (if matches!(self, Conn::Sqlite(_)) { "" } else { "FOR UPDATE SKIP LOCKED" }, self);
        let some = format!("SELECT {key} FROM {table} WHERE {expired} LIMIT {limit} {skip}");
        Ok(on!(conn, diesel::sql_query(format!("DELETE FROM {table} WHERE ({key}) IN ({some})")).execute(conn))?
            == limit)
    }

    /// SQLite takes its write lock at once, since waiting for it halfway through is not allowed.
    pub fn begin(&mut self) -> QueryResult<()> {
        self.run(if matches!(self, Conn::Sqlite(_)) { "BEGIN IMMEDIATE" } else { postgres::BEGIN })
    }

    /// A transaction with no time limit, for maintenance.
    pub fn at_length<T>(&mut self, work: impl FnOnce(&mut Conn) -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.begin()?;
        if matches!(self, Conn::Postgres(_)) {
            self.run("SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '10min'")?;
        }
        let value = work(self)?;
        Ok(self.run("COMMIT").map(|()| value)?)
    }

    /// Reads that must share a session, which behind a pooler only a transaction gives.
    pub fn reading<T>(&mut self, work: impl FnOnce(&mut Conn) -> QueryResult<T>) -> QueryResult<T> {
        self.run("BEGIN")?;
        let value = work(self)?;
        self.run("COMMIT").map(|()| value)
    }
}

pub struct Link {
    location: Location,
    conn: Option<Conn>,
    generation: u64,
    failed_at: Option<Instant>,
}

impl Link {
    pub fn new(location: &Location) -> Link {
        Link { location: location.clone(), conn: None, generation: 0, failed_at: None }
    }

    /// This ends the connection's transaction, whatever state it was in.
    fn disconnect(&mut self) {
        if let Some(Conn::Postgres(conn)) = self.conn.take() {
            drop(conn);
            ThisThread::hang_up_now();
        }
    }

    fn connect(&mut self) {
        let generation = self.location.server().map_or(0, Server::generation);
        if std::mem::replace(&mut self.generation, generation) != generation {
            self.disconnect();
        }
        if self.conn.is_none() && self.failed_at.is_none_or(|at| at.elapsed() > RECONNECT_PAUSE) {
            let attempt = self.location.connect().inspect_err(|error| tracing::warn!("{error:#}"));
            (self.failed_at, self.conn) = (attempt.is_err().then(Instant::now), attempt.ok());
        }
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Conn) -> QueryResult<T>) -> Result<T, StoreError> {
        work(self.conn.as_mut().ok_or(StoreError::Unavailable)?).map_err(|error| {
            let is_conflict = matches!(
                error,
                Error::RollbackTransaction | Error::DatabaseError(DatabaseErrorKind::UniqueViolation, _)
            );
            if is_conflict && self.conn.as_mut().is_some_and(|conn| conn.run("ROLLBACK").is_ok()) {
                return StoreError::Conflict;
            }
            tracing::warn!(%error, "database error");
            if let Some(server) = self.location.server().filter(|_| ThisThread::has_given_up()) {
                server.doubt_connections();
            }
            self.disconnect();
            StoreError::Unavailable
        })
    }

    /// A connection may have died while idle.
    fn attempt_twice<T>(&mut self, work: impl Fn(&mut Conn) -> QueryResult<T>) -> Result<T, StoreError> {
        self.connect();
        match self.attempt(&work) {
            Err(StoreError::Unavailable) => {
                self.connect();
                self.attempt(&work)
            }
            result => result,
        }
    }

    pub fn read<T>(&mut self, work: impl Fn(&mut Conn) -> QueryResult<T>) -> Result<T, StoreError> {
        if self.location.server().is_some_and(Server::is_pooled) {
            return self.attempt_twice(|conn| conn.reading(&work));
        }
        self.attempt_twice(work)
    }

    /// Runs `work` in a transaction. A failed commit is never tried again, since it may have taken effect.
    pub fn write<T>(&mut self, work: impl Fn(&mut Conn) -> QueryResult<T>) -> Result<T, StoreError> {
        let value = self.attempt_twice(|conn| conn.begin().and_then(|()| work(conn)))?;
        self.attempt(|conn| conn.run("COMMIT")).map(|()| value)
    }
}
