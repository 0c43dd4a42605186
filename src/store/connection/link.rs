//! A database connection that reconnects after a failure.

use std::time::{Duration, Instant};

use super::Conn;
use super::location::Location;
use super::postgres::{Server, ThisThread};
use crate::common::error::{Error, Outage, Result};

/// After two failed attempts to connect, work fails at once for this long rather than queueing behind more attempts.
const RECONNECT_PAUSE: Duration = Duration::from_millis(200);

pub struct Link {
    location: Location,
    conn: Option<Conn>,
    generation: u64,
    /// When to connect again, if the last attempt failed.
    retry_at: Option<Instant>,
}

impl Link {
    pub fn new(location: &Location) -> Link {
        Link { location: location.clone(), conn: None, generation: 0, retry_at: None }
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
        if self.conn.is_some() || self.retry_at.is_some_and(|at| Instant::now() < at) {
            return;
        }
        self.conn = self.location.connect().inspect_err(|error| tracing::warn!("{error:#}")).ok();
        // One connection that was cut as it was being made does not mean that the database is down.
        let has_failed_before = self.retry_at.is_some();
        let pause = if has_failed_before { RECONNECT_PAUSE } else { Duration::ZERO };
        self.retry_at = self.conn.is_none().then(|| Instant::now() + pause);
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

    /// A connection may have died while idle, or while it was being made.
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
        self.attempt_twice(|conn| if conn.is_pooled() { conn.reading(&work) } else { work(conn) })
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

#[cfg(test)]
mod tests {
    use std::net::TcpListener;
    use std::sync::mpsc;
    use std::thread;

    use super::*;

    #[test]
    fn a_connection_that_is_cut_as_it_is_being_made_is_tried_again_at_once() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let location = Location::parse(&format!("postgres://talon@{}/talon", listener.local_addr().unwrap())).unwrap();
        let (count_attempt, attempts) = mpsc::channel();
        thread::spawn(move || listener.incoming().try_for_each(|_cut_when_dropped| count_attempt.send(())));
        assert_eq!(Link::new(&location).read(|_| Ok(())), Err(Outage::Database.into()));
        assert_eq!(attempts.try_iter().count(), 2);
    }
}
