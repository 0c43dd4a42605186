//! The threads that talk to the database.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use diesel::QueryResult;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use super::{
    Conn, Location, Notice, Save, StoreError,
    commit::commit_all,
    connection::Link,
    games, notices,
    queue::{Gathering, Queue},
    schema::GameRow,
};

/// How long a request waits for the database before it is told to come back.
const PATIENCE: Duration = Duration::from_secs(4);
/// Small enough for one notice to name every game of a batch.
const BATCH: usize = 256;
/// Under load, commits start at least this far apart for each move of the last one, within these bounds, so that
/// many moves share the cost of each sync.
const SPACING_FOR_EACH: Duration = Duration::from_micros(100);
const SPACING: (Duration, Duration) = (Duration::from_millis(1), Duration::from_millis(3));

type Answer<T> = oneshot::Sender<Result<T, StoreError>>;
type Task = Box<dyn FnOnce(&mut Link) + Send>;

struct Commit {
    save: Box<Save>,
    answer: Answer<bool>,
    on_commit: Box<dyn FnOnce() + Send>,
}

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
    commits: Arc<Queue<Commit>>,
    fetcher: Fetcher,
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
    pub fn start(location: &Location) -> (Store, mpsc::UnboundedReceiver<Notice>) {
        let new_link = || Arc::new(Mutex::new(Link::new(location)));
        let (notify, notices) = mpsc::unbounded_channel();
        let (reads, writes, commits) = (Arc::new(Queue::new()), Arc::new(Queue::new()), Arc::new(Queue::new()));
        let serve = |name, tasks: &Arc<Queue<Task>>, link: Arc<Mutex<Link>>| {
            let tasks = tasks.clone();
            spawn(name, move || tasks.take(1).into_iter().for_each(|task| task(&mut link.lock())));
        };
        let (writer, heard) = (new_link(), notify.clone());
        let fetcher = match location.clone() {
            Location::Sqlite(_) => {
                // SQLite has one writer at a time, so all writes take turns on one connection.
                serve("db-write", &writes, writer.clone());
                (0..2).for_each(|_| serve("db-read", &reads, new_link()));
                let (writer, mut seen) = (writer.clone(), None);
                spawn("db-notices", move || notices::watch_file(&writer, &mut seen, &heard));
                Fetcher::Inline(Readers { location: location.clone(), idle: Mutex::default() })
            }
            Location::Postgres(server) => {
                (0..3).for_each(|_| serve("db-write", &writes, new_link()));
                (0..4).for_each(|_| serve("db-read", &reads, new_link()));
                spawn("db-notices", move || notices::listen(&server, &heard));
                let (fetches, mut link) = (Arc::new(Queue::new()), Link::new(location));
                let queue = fetches.clone();
                spawn("db-fetch", move || fetch_batch(&mut link, queue.take(BATCH)));
                Fetcher::Batched(fetches)
            }
        };
        let queue = commits.clone();
        spawn("db-commit", move || {
            let mut batch: Vec<Commit> = queue.take(BATCH);
            let (started, size) = (Instant::now(), batch.len());
            batch.retain(|commit| !commit.answer.is_closed());
            commit_batch(&writer, batch, &notify);
            if size < BATCH && size + queue.depth() > 2 {
                let spacing = (SPACING_FOR_EACH * size as u32).clamp(SPACING.0, SPACING.1);
                thread::sleep(spacing.saturating_sub(started.elapsed()));
            }
        });
        (Store { reads, writes, commits, fetcher }, notices)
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
        self.write_then(work, |_| {}).await
    }

    /// `then` follows any attempt at the transaction, even if the caller has stopped waiting.
    pub async fn write_then<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Conn) -> QueryResult<T> + Send + 'static,
        then: impl FnOnce(&Result<T, StoreError>) + Send + 'static,
    ) -> Result<T, StoreError> {
        Store::run(&self.writes, |link| {
            let result = link.write(work);
            then(&result);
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

    /// True once `save` is durable; false if another change came first. `on_commit` runs even if the caller has
    /// stopped waiting.
    pub fn save<F: FnOnce() + Send + 'static>(
        &self,
        save: Save,
        on_commit: F,
    ) -> impl Future<Output = Result<bool, StoreError>> + use<'_, F> {
        let (answer, answered) = oneshot::channel();
        let queued = self.commits.push(Commit { save: Box::new(save), answer, on_commit: Box::new(on_commit) });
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

/// One transaction and one sync for the whole batch. A duplicate spoils only its own save: the halves are tried apart.
fn commit_batch(link: &Mutex<Link>, mut batch: Vec<Commit>, notify: &mpsc::UnboundedSender<Notice>) {
    let saves: Vec<&Save> = batch.iter().map(|commit| &*commit.save).collect();
    let result = link.lock().write(|conn| commit_all(conn, &saves));
    let outcomes = match result {
        Ok(saved) => saved.into_iter().map(Ok).collect(),
        Err(StoreError::Duplicate) if batch.len() > 1 => {
            let second_half = batch.split_off(batch.len() / 2);
            return [batch, second_half].into_iter().for_each(|half| commit_batch(link, half, notify));
        }
        Err(StoreError::Duplicate) => vec![Ok(false)],
        Err(error) => {
            // The commit may have gone through all the same.
            notify.send(Notice::Anything).ok();
            vec![Err(error); batch.len()]
        }
    };
    for (commit, outcome) in batch.into_iter().zip(outcomes) {
        if outcome == Ok(true) {
            (commit.on_commit)();
        }
        commit.answer.send(outcome).ok();
    }
}
