//! A connection that mends itself.

use std::time::{Duration, Instant};

use diesel::QueryResult;
use diesel::result::{DatabaseErrorKind, Error};

use super::Conn;
use super::location::Location;
use super::postgres::{Server, ThisThread};
use crate::store::StoreError;
/// After a failed attempt to connect, work fails at once for this long rather than queueing behind more attempts.
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);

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
