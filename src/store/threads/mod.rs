//! The threads that talk to the database.

use std::sync::atomic::Ordering::Relaxed;

use super::signals::{listening, sqlite_file};

mod committer;
mod messages;
mod queue;
mod traffic;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use committer::{BATCH, CommitReceipt, Committer, Queued};
use diesel::QueryResult;
pub use messages::Messages;
use parking_lot::Mutex;
use queue::{Answer, Gathering, Queue};
use tokio::sync::{mpsc, oneshot};

use super::commit::{Commit, Landing};
use super::connection::{Conn, Link, Location};
use super::schema::GameRow;
use super::signals::{Neighbours, Signal, Topic, announce};
use super::{StoreError, games};

/// How long a request waits for the database before it is told to come back.
const PATIENCE: Duration = Duration::from_secs(4);

type Task = Box<dyn FnOnce(&mut Link) + Send>;

pub enum Fetched {
    Missing,
    /// The caller's copy is still the stored one.
    Unchanged,
    Row(Box<GameRow>),
}

enum Fetcher {
    Inline(Readers),
    /// Games are fetched many at a time. Other short queries have threads of their own, so that none waits for a long one.
    Batched {
        games: Arc<Queue<(i64, Answer<Option<GameRow>>)>>,
        look_ups: Arc<Queue<Task>>,
    },
}

/// Connections for use on the caller's thread. SQLite finds a row faster than a thread can be woken, and its readers
/// never wait for the writer.
struct Readers {
    location: Location,
    idle: Mutex<Vec<Link>>,
}

impl Readers {
    fn read<T>(&self, query: impl Fn(&mut Conn) -> QueryResult<T>) -> Result<T, StoreError> {
        let mut link = self.idle.lock().pop().unwrap_or_else(|| Link::new(&self.location));
        let result = link.read(query);
        self.idle.lock().push(link);
        result
    }
}

pub struct Store {
    reads: Arc<Queue<Task>>,
    writes: Arc<Queue<Task>>,
    commits: Arc<Queue<Queued>>,
    /// For readiness checks, which must not wait behind players' work.
    checks: Arc<Queue<Task>>,
    fetcher: Fetcher,
    neighbours: Arc<Neighbours>,
}

/// A process with one of these threads dead would refuse work for ever, so it stops, to be started afresh.
fn spawn(name: &str, mut step: impl FnMut() + Send + 'static) {
    let forever = move || {
        while catch_unwind(AssertUnwindSafe(&mut step)).is_ok() {}
        std::process::abort()
    };
    thread::Builder::new().name(name.to_owned()).spawn(forever).expect("a thread starts");
}

async fn await_answer<J, T>(
    gathering: Option<Gathering<'_, J>>,
    answer: oneshot::Receiver<Result<T, StoreError>>,
) -> Result<T, StoreError> {
    if let Some(gathering) = gathering {
        gathering.finish().await;
    }
    tokio::time::timeout(PATIENCE, answer).await.ok().and_then(Result::ok).unwrap_or(Err(StoreError::Unavailable))
}

impl Store {
    /// Starts the threads. The receiver hears of changes that this instance did not make, or cannot be sure of.
    /// `direct` leads to the same PostgreSQL database past any pooler, for listening.
    pub fn start(location: &Location, direct: Option<&Location>) -> (Store, mpsc::UnboundedReceiver<Signal>) {
        let new_link = || Arc::new(Mutex::new(Link::new(location)));
        let (neighbours, signals) = Neighbours::new();
        let (reads, writes, commits) = (Arc::new(Queue::new()), Arc::new(Queue::new()), Arc::new(Queue::new()));
        let serve = |name, tasks: &Arc<Queue<Task>>, link: Arc<Mutex<Link>>| {
            let tasks = tasks.clone();
            spawn(name, move || tasks.take(1).into_iter().for_each(|task| task(&mut link.lock())));
        };
        let checks = Arc::new(Queue::new());
        let (writer, heard) = (new_link(), neighbours.clone());
        let fetcher = match location.clone() {
            Location::Sqlite(file) => {
                // SQLite has one writer at a time, so all writes take turns on one connection.
                serve("db-write", &writes, writer.clone());
                serve("db-check", &checks, writer.clone());
                (0..2).for_each(|_| serve("db-read", &reads, new_link()));
                let writer = writer.clone();
                spawn("db-signals", move || sqlite_file::watch(&file, &writer, &heard));
                Fetcher::Inline(Readers { location: location.clone(), idle: Mutex::default() })
            }
            Location::Postgres(server) => {
                (0..3).for_each(|_| serve("db-write", &writes, new_link()));
                (0..2).for_each(|_| serve("db-read", &reads, new_link()));
                let look_ups = Arc::new(Queue::new());
                (0..3).for_each(|_| serve("db-look-up", &look_ups, new_link()));
                serve("db-check", &checks, new_link());
                let server = if let Some(Location::Postgres(direct)) = direct { direct.clone() } else { server };
                let probes = checks.clone();
                let probe = move || {
                    let probe = |link: &mut Link| link.read(|conn| announce(conn, [])).unwrap_or_default();
                    probes.push(Box::new(probe)).ok();
                };
                spawn("db-signals", move || listening::listen(&server, &heard, &probe));
                let (fetches, mut link) = (Arc::new(Queue::new()), Link::new(location));
                let queue = fetches.clone();
                spawn("db-fetch", move || fetch_batch(&mut link, queue.take(BATCH)));
                Fetcher::Batched { games: fetches, look_ups }
            }
        };
        let mut committer = Committer {
            queue: commits.clone(),
            link: writer,
            neighbours: neighbours.clone(),
            traffic: Default::default(),
        };
        spawn("db-commit", move || committer.commit_next_batch());
        (Store { reads, writes, commits, checks, fetcher, neighbours }, signals)
    }

    /// Whether no other instance has shown itself, so that a cached game is very likely current.
    pub fn seems_alone(&self) -> bool {
        !self.neighbours.may_exist.load(Relaxed)
    }

    /// An instance does not hear its own signals.
    pub fn tell_self(&self, signal: Signal) {
        self.neighbours.pass_on(signal);
    }

    pub fn is_hearing(&self) -> bool {
        !self.neighbours.is_deaf.load(Relaxed)
    }

    async fn run<T: Send + 'static>(
        queue: &Queue<Task>,
        work: impl FnOnce(&mut Link) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (answer, answered) = oneshot::channel();
        queue.push(Box::new(move |link| {
            if !answer.is_closed() {
                answer.send(work(link)).ok();
            }
        }))?;
        await_answer::<Task, T>(None, answered).await
    }

    pub async fn read<T: Send + 'static>(
        &self,
        query: impl Fn(&mut Conn) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        Store::run(&self.reads, |link| link.read(query)).await
    }

    /// Like [`Store::read`], for a query that reads only a few rows by index.
    pub async fn look_up<T: Send + 'static>(
        &self,
        query: impl Fn(&mut Conn) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        match &self.fetcher {
            Fetcher::Inline(readers) => readers.read(query),
            Fetcher::Batched { look_ups, .. } => Store::run(look_ups, |link| link.read(query)).await,
        }
    }

    /// Runs `work` in one transaction.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Conn) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        Store::run(&self.writes, |link| link.write(work)).await
    }

    /// Like [`Store::write`], ahead of all other work.
    pub async fn check(&self, work: impl Fn(&mut Conn) -> QueryResult<()> + Send + 'static) -> Result<(), StoreError> {
        Store::run(&self.checks, |link| link.write(work)).await
    }

    /// Like [`Store::write`], and signals `topics` to every instance, even if the caller has stopped waiting.
    pub async fn write_to<T: Send + 'static>(
        &self,
        topics: Vec<Topic>,
        work: impl Fn(&mut Conn) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let neighbours = self.neighbours.clone();
        let write = move |link: &mut Link| {
            let result =
                link.write(|conn| work(conn).and_then(|value| announce(conn, topics.iter().copied()).map(|()| value)));
            topics.into_iter().for_each(|topic| neighbours.pass_on(Signal::Changed(topic)));
            result
        };
        Store::run(&self.writes, write).await
    }

    /// Like [`Store::write`], and sends the messages that `work` leaves, in the same transaction.
    pub async fn write_and_tell<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Conn, &mut Messages) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let neighbours = self.neighbours.clone();
        let write = move |link: &mut Link| {
            let inboxes = RefCell::new(Vec::new());
            let result = link.write(|conn| {
                let mut messages = Messages::default();
                let value = work(conn, &mut messages)?;
                inboxes.replace(messages.send(conn)?);
                Ok(value)
            });
            inboxes.take().into_iter().for_each(|topic| neighbours.pass_on(Signal::Changed(topic)));
            result
        };
        Store::run(&self.writes, write).await
    }

    /// `known` is the version and the stamp of the copy that the caller has.
    pub async fn fetch_game(&self, id: i64, known: Option<(i64, i64)>) -> Result<Fetched, StoreError> {
        let row = match &self.fetcher {
            Fetcher::Inline(readers) if known.is_some() && readers.read(|conn| games::identity(conn, id))? == known => {
                return Ok(Fetched::Unchanged);
            }
            Fetcher::Inline(readers) => readers.read(|conn| games::find(conn, id))?,
            Fetcher::Batched { games: queue, .. } => {
                let (answer, answered) = oneshot::channel();
                await_answer(queue.push((id, answer))?, answered).await?
            }
        };
        Ok(match row {
            None => Fetched::Missing,
            Some(row) if Some((row.version, row.stamp)) == known => Fetched::Unchanged,
            Some(row) => Fetched::Row(row.into()),
        })
    }

    /// Answers once `commit` is durable or has lost.
    pub async fn commit(&self, commit: Box<Commit>) -> Result<Landing, StoreError> {
        let (answer, answered) = oneshot::channel();
        await_answer(self.commits.push(Queued { commit, answer })?, answered).await.map(CommitReceipt::read)
    }

    pub fn queue_depths(&self) -> [(&'static str, usize); 3] {
        let fetches =
            if let Fetcher::Batched { games, look_ups } = &self.fetcher { games.depth() + look_ups.depth() } else { 0 };
        [("reads", self.reads.depth() + fetches), ("writes", self.writes.depth()), ("commits", self.commits.depth())]
    }
}

fn fetch_batch(link: &mut Link, batch: Vec<(i64, Answer<Option<GameRow>>)>) {
    let ids: Vec<i64> = batch.iter().map(|(id, _)| *id).collect();
    let rows = link.read(|conn| games::find_all(conn, &ids));
    for (id, answer) in batch {
        let row = rows.as_ref().map(|rows| rows.iter().find(|row| row.id == id).cloned());
        answer.send(row.map_err(|error| *error)).ok();
    }
}
