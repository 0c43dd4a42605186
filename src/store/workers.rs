//! The threads that talk to the database.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
    time::Duration,
};

use diesel::QueryResult;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use super::{
    Commit, Conn, Landing, Location, Notice, StoreError,
    committer::{BATCH, Committer, Queued},
    connection::Link,
    games, listening,
    notices::{self, Neighbours},
    queue::{Answer, Gathering, Queue},
    schema::GameRow,
    sqlite_file,
};

/// How long a request waits for the database before it is told to come back.
const PATIENCE: Duration = Duration::from_secs(4);

type Task = Box<dyn FnOnce(&mut Link) + Send>;

pub enum Fetched {
    Missing,
    /// Still at the version that the caller has.
    Unchanged,
    Row(Box<GameRow>),
}

enum Fetcher {
    Inline(Readers),
    Batched(Arc<Queue<(i64, Answer<Option<GameRow>>)>>),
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
    pub fn start(location: &Location, direct: Option<&Location>) -> (Store, mpsc::UnboundedReceiver<Notice>) {
        let new_link = || Arc::new(Mutex::new(Link::new(location)));
        let (neighbours, notices) = Neighbours::new();
        let (reads, writes, commits) = (Arc::new(Queue::new()), Arc::new(Queue::new()), Arc::new(Queue::new()));
        let serve = |name, tasks: &Arc<Queue<Task>>, link: Arc<Mutex<Link>>| {
            let tasks = tasks.clone();
            spawn(name, move || tasks.take(1).into_iter().for_each(|task| task(&mut link.lock())));
        };
        let (writer, heard) = (new_link(), neighbours.clone());
        let fetcher = match location.clone() {
            Location::Sqlite(file) => {
                // SQLite has one writer at a time, so all writes take turns on one connection.
                serve("db-write", &writes, writer.clone());
                (0..2).for_each(|_| serve("db-read", &reads, new_link()));
                let writer = writer.clone();
                spawn("db-notices", move || sqlite_file::watch(&file, &writer, &heard));
                Fetcher::Inline(Readers { location: location.clone(), idle: Mutex::default() })
            }
            Location::Postgres(server) => {
                (0..3).for_each(|_| serve("db-write", &writes, new_link()));
                (0..4).for_each(|_| serve("db-read", &reads, new_link()));
                let server = if let Some(Location::Postgres(direct)) = direct { direct.clone() } else { server };
                let probes = writes.clone();
                let probe = move || {
                    let announce = |link: &mut Link| link.read(|conn| notices::announce(conn, [].into_iter()));
                    probes.push(Box::new(move |link| announce(link).unwrap_or_default())).ok();
                };
                spawn("db-notices", move || listening::listen(&server, &heard, &probe));
                let (fetches, mut link) = (Arc::new(Queue::new()), Link::new(location));
                let queue = fetches.clone();
                spawn("db-fetch", move || fetch_batch(&mut link, queue.take(BATCH)));
                Fetcher::Batched(fetches)
            }
        };
        let committer = Committer { queue: commits.clone(), link: writer, neighbours: neighbours.clone() };
        spawn("db-commit", move || committer.commit_next_batch());
        (Store { reads, writes, commits, fetcher, neighbours }, notices)
    }

    /// Whether no other instance has shown itself, so that a cached game is very likely current.
    pub fn seems_alone(&self) -> bool {
        !self.neighbours.may_exist()
    }

    /// An instance does not hear its own notices.
    pub fn tell_self(&self, notice: Notice) {
        self.neighbours.pass_on(notice);
    }

    pub fn is_hearing(&self) -> bool {
        !self.neighbours.is_deaf()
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
            Fetcher::Batched(_) => self.read(query).await,
        }
    }

    /// Runs `work` in one transaction.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Conn) -> QueryResult<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.write_then(work, || {}).await
    }

    /// `then` follows any attempt at the transaction, even if the caller has stopped waiting.
    pub async fn write_then<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Conn) -> QueryResult<T> + Send + 'static,
        then: impl FnOnce() + Send + 'static,
    ) -> Result<T, StoreError> {
        Store::run(&self.writes, |link| {
            let result = link.write(work);
            then();
            result
        })
        .await
    }

    pub async fn fetch_game(&self, id: i64, known_version: Option<i64>) -> Result<Fetched, StoreError> {
        let row = match &self.fetcher {
            Fetcher::Inline(readers) => match readers.read(|conn| games::find_unless_at(conn, id, known_version))? {
                Err(games::Unchanged) => return Ok(Fetched::Unchanged),
                Ok(row) => row,
            },
            Fetcher::Batched(queue) => {
                let (answer, answered) = oneshot::channel();
                await_answer(queue.push((id, answer))?, answered).await?
            }
        };
        Ok(match row {
            None => Fetched::Missing,
            Some(row) if Some(row.version) == known_version => Fetched::Unchanged,
            Some(row) => Fetched::Row(row.into()),
        })
    }

    /// Answers once `commit` is durable or has lost. `on_commit` runs even if the caller has stopped waiting.
    pub fn commit<F: FnOnce() + Send + 'static>(
        &self,
        commit: Box<Commit>,
        on_commit: F,
    ) -> impl Future<Output = Result<Landing, StoreError>> + use<'_, F> {
        let (answer, answered) = oneshot::channel();
        let queued = self.commits.push(Queued { commit, on_commit: Box::new(on_commit), answer });
        async { await_answer(queued?, answered).await }
    }

    pub fn queue_depths(&self) -> [(&'static str, usize); 3] {
        let fetches = if let Fetcher::Batched(queue) = &self.fetcher { queue.depth() } else { 0 };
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
