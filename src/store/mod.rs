//! The database: SQLite or PostgreSQL, through diesel. There are two ways in, [`Store::read`] and [`Store::write`].
//!
//! Queries are plain blocking functions of a [`Conn`]. Those that several features share are here, and the rest in each
//! feature's folder.

pub mod blocks;
pub mod boards;
mod connection;
pub mod days;
pub mod friends;
pub mod games;
mod in_use;
pub mod jobs;
pub mod keys;
mod locks;
pub mod maintenance;
mod migration;
pub mod moves;
pub mod notices;
pub mod players;
pub mod schema;
pub mod settings;
mod signals;
mod threads;
pub mod time;
pub mod tournaments;
mod transaction;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub use connection::{Conn, Location, ROWS_AT_ONCE, check_volume};
#[cfg(test)]
pub use connection::{Link, postgres::ThisThread};
pub(crate) use connection::{insert_all, on};
pub use locks::Lock;
pub use migration::until_superseded;
use signals::Neighbours;
pub use signals::{Signal, Topic};
use talon_engine::id::PlayerId;
#[cfg(test)]
pub use threads::SimulatedWork;
use threads::{Priority, Threads};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::oneshot;
use tokio::time::timeout;
pub use transaction::Tx;
use transaction::Write;

use crate::common::error::{Outage, Result};

/// How long a request waits for the database before it is told to come back.
pub const QUEUE_TIMEOUT: Duration = Duration::from_secs(4);

#[derive(Clone)]
pub struct Store {
    threads: Arc<Threads>,
    priority: Priority,
}

impl Store {
    /// Starts the threads. The receiver hears of changes that streams may be waiting on.
    /// `direct` leads to the same PostgreSQL database past any pooler, for listening.
    pub fn start(location: &Location, direct: Option<&Location>) -> (Store, UnboundedReceiver<Signal>) {
        let (neighbours, signals) = Neighbours::new();
        (Store { threads: Threads::start(location, direct, neighbours).into(), priority: Priority::Usual }, signals)
    }

    #[cfg(test)]
    pub fn simulated(simulator: threads::Simulator, is_alone: bool) -> (Store, UnboundedReceiver<Signal>) {
        let (neighbours, signals) = Neighbours::new();
        neighbours.may_exist.store(!is_alone, Relaxed);
        (Store { threads: Threads::simulated(simulator, neighbours).into(), priority: Priority::Usual }, signals)
    }

    pub async fn read<T: Send + 'static>(&self, query: impl Fn(&mut Conn) -> Result<T> + Send + 'static) -> Result<T> {
        if let Some(readers) = self.threads.inline_readers().filter(|_| self.priority != Priority::Bulk) {
            return readers.read(query);
        }
        let (answer, answered) = oneshot::channel();
        let read = move |link: &mut connection::Link| {
            if !answer.is_closed() {
                answer.send(link.read(query)).ok();
            }
        };
        await_answer(self.threads.read(self.priority, Box::new(read)), answered).await
    }

    /// Runs `work` in a transaction, and answers once that is durable. Any error, a refusal included, undoes all of it.
    /// `work` is run again if it has raced with another transaction.
    pub async fn write<T: Send + 'static>(&self, work: impl Fn(&mut Tx) -> Result<T> + Send + 'static) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        await_answer(self.threads.write(self.priority, Write::boxed(work, answer)), answered).await
    }

    /// The same store, for writes that must not wait behind others: moves, and checks of health.
    pub fn urgent(&self) -> Store {
        Store { priority: Priority::Urgent, ..self.clone() }
    }

    /// The same store, for reads of many rows, which must not hold up the others.
    pub fn bulk(&self) -> Store {
        Store { priority: Priority::Bulk, ..self.clone() }
    }

    /// Whether no other instance has shown itself, so that a cached game is very likely current.
    pub fn seems_alone(&self) -> bool {
        !self.threads.neighbours.may_exist.load(Relaxed)
    }

    pub fn is_hearing(&self) -> bool {
        !self.threads.neighbours.misses_signals.load(Relaxed)
    }

    pub fn tell_self(&self, signal: Signal) {
        self.threads.neighbours.pass_on(signal);
    }

    /// A counter that grows whenever the account may have changed. Read it before caching anything about the account:
    /// the cached value is valid for as long as the counter stays the same.
    pub fn account_changes(&self, player: PlayerId) -> u64 {
        self.threads.neighbours.account_changes(player).load(std::sync::atomic::Ordering::SeqCst)
    }

    /// How often the database may have gone back in time. A version that was read before that may now name another state.
    pub fn rewinds(&self) -> u64 {
        self.threads.neighbours.rewinds.load(Relaxed)
    }

    /// Takes no more writes, and leaves a SQLite database whole in its one file.
    pub fn close(&self) {
        self.threads.close();
    }

    /// It is set by each job that this instance enqueues.
    pub fn alarm(&self) -> &jobs::Alarm {
        &self.threads.neighbours.alarm
    }

    pub fn queue_depths(&self) -> [(&'static str, usize); 2] {
        self.threads.queue_depths()
    }
}

async fn await_answer<T>(
    handing_over: impl Future<Output = Result<()>>,
    answer: oneshot::Receiver<Result<T>>,
) -> Result<T> {
    handing_over.await?;
    timeout(QUEUE_TIMEOUT, answer).await.ok().and_then(Result::ok).ok_or(Outage::Database)?
}
