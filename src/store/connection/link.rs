//! A database connection that reconnects after a failure.

use std::time::{Duration, Instant};

use super::Conn;
use super::location::Location;
use super::postgres::{Server, ThisThread};
use crate::common::error::{Error, Outage, Result};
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

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        let outcome = work(self.conn.as_mut().ok_or(Outage::Database)?);
        if outcome.as_ref().is_err_and(Error::is_database_failure) {
            if let Some(server) = self.location.server().filter(|_| ThisThread::has_given_up()) {
                server.invalidate_connections();
            }
            self.disconnect();
        }
        outcome
    }

    /// A connection may have died while idle.
    fn attempt_twice<T>(&mut self, mut work: impl FnMut(&mut Conn) -> Result<T>) -> Result<T> {
        self.connect();
        match self.attempt(&mut work) {
            Err(error) if error.is_database_failure() => {
                self.connect();
                self.attempt(&mut work)
            }
            result => result,
        }
    }

    pub fn read<T>(&mut self, work: impl Fn(&mut Conn) -> Result<T>) -> Result<T> {
        if self.location.server().is_some_and(Server::is_pooled) {
            return self.attempt_twice(|conn| conn.reading(&work));
        }
        self.attempt_twice(work)
    }

    /// Begins a transaction and runs `work` in it, after which [`Link::commit`] must follow. `work` may fail only as the
    /// database does, which ends the transaction with the connection.
    pub(in crate::store) fn begin<T>(&mut self, mut work: impl FnMut(&mut Conn) -> Result<T>) -> Result<T> {
        self.attempt_twice(|conn| conn.run(&conn.beginning()).and_then(|()| work(conn)))
    }

    /// `last_statements` gives SQL to run first, each statement with its semicolon. A failed commit is never tried
    /// again, since it may have taken effect.
    pub(in crate::store) fn commit(&mut self, last_statements: impl FnOnce(&Conn) -> String) -> Result<()> {
        self.attempt(|conn| conn.run(&(last_statements(conn) + "COMMIT")))
    }
}
