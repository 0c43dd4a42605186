//! The threads that talk to the database, and the queues that feed them.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use parking_lot::{Condvar, Mutex};

use super::connection::{Conn, Link, Location};
use super::signals::{self, Neighbours, listening, sqlite_file};
use super::transaction::{Work, commit_together};
use crate::common::error::{Outage, Result};

/// Room for every stream of a busy instance to come back at once, after a restart.
const QUEUE_CAPACITY: usize = 32_768;
/// The most writes that share one of SQLite's syncs. Moves wait for no more than these.
const SQLITE_GROUP: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    Urgent,
    Usual,
    Bulk,
}

type Read = Box<dyn FnOnce(&mut Link) + Send>;

/// Unlike a channel it never spins, and it hands over several items at once.
struct Queue<T> {
    items: Mutex<VecDeque<T>>,
    filled: Condvar,
}

impl<T> Queue<T> {
    fn new() -> Arc<Self> {
        Queue { items: Mutex::default(), filled: Condvar::new() }.into()
    }

    fn push(&self, item: T, priority: Priority) -> Result<()> {
        let mut items = self.items.lock();
        match priority {
            Priority::Urgent => items.push_front(item),
            _ if items.len() >= QUEUE_CAPACITY => return Err(Outage::Overload.into()),
            _ => items.push_back(item),
        }
        drop(items);
        self.filled.notify_one();
        Ok(())
    }

    /// Waits for items, then takes up to `most`.
    fn take(&self, most: usize) -> Vec<T> {
        let mut items = self.items.lock();
        self.filled.wait_while(&mut items, |items| items.is_empty());
        let count = items.len().min(most);
        items.drain(..count).collect()
    }

    fn depth(&self) -> usize {
        self.items.lock().len()
    }
}

/// Connections for use on the caller's thread. SQLite finds a row faster than a thread can be woken, and its readers
/// never wait for the writer.
pub struct InlineReaders {
    location: Location,
    idle: Mutex<Vec<Link>>,
}

impl InlineReaders {
    pub fn read<T>(&self, query: impl Fn(&mut Conn) -> Result<T>) -> Result<T> {
        let mut link = self.idle.lock().pop().unwrap_or_else(|| Link::new(&self.location));
        let result = link.read(query);
        self.idle.lock().push(link);
        result
    }
}

/// It gives the topics that it has changed.
#[cfg(test)]
pub type SimulatedWork = Box<dyn FnOnce(&mut Link) -> Vec<super::Topic> + Send>;
/// Replaces the database threads in a simulation, and decides when each piece of work runs. It returns whether the
/// caller gets the answer.
#[cfg(test)]
pub type Simulator = Box<dyn Fn(SimulatedWork) -> futures_util::future::BoxFuture<'static, bool> + Send + Sync>;

pub struct Threads {
    pub neighbours: Arc<Neighbours>,
    inline_readers: Option<InlineReaders>,
    sqlite_writer: Option<Arc<Mutex<Link>>>,
    reads: Arc<Queue<Read>>,
    bulk_reads: Arc<Queue<Read>>,
    writes: Arc<Queue<Box<dyn Work>>>,
    urgent_writes: Arc<Queue<Box<dyn Work>>>,
    #[cfg(test)]
    simulator: Option<Simulator>,
}

/// A process with one of these threads dead would refuse work for ever, so it stops, to be started afresh.
fn spawn(name: &str, mut step: impl FnMut() + Send + 'static) {
    let forever = move || {
        while catch_unwind(AssertUnwindSafe(&mut step)).is_ok() {}
        std::process::abort()
    };
    thread::Builder::new().name(name.to_owned()).spawn(forever).expect("a thread starts");
}

fn spawn_readers(count: usize, queue: &Arc<Queue<Read>>, location: &Location) {
    for _ in 0..count {
        let (queue, link) = (queue.clone(), Mutex::new(Link::new(location)));
        spawn("db-read", move || queue.take(1).into_iter().for_each(|read| read(&mut link.lock())));
    }
}

impl Threads {
    fn idle(neighbours: Arc<Neighbours>) -> Threads {
        Threads {
            neighbours,
            inline_readers: None,
            sqlite_writer: None,
            reads: Queue::new(),
            bulk_reads: Queue::new(),
            writes: Queue::new(),
            urgent_writes: Queue::new(),
            #[cfg(test)]
            simulator: None,
        }
    }

    #[cfg(test)]
    pub fn simulated(simulator: Simulator, neighbours: Arc<Neighbours>) -> Threads {
        Threads { simulator: Some(simulator), ..Threads::idle(neighbours) }
    }

    pub fn start(location: &Location, direct: Option<&Location>, neighbours: Arc<Neighbours>) -> Threads {
        let mut threads = Threads::idle(neighbours.clone());
        let new_link = || Arc::new(Mutex::new(Link::new(location)));
        spawn_readers(2, &threads.bulk_reads, location);
        match location.clone() {
            Location::Sqlite(file) => {
                // SQLite has one writer at a time, so all writes take turns on one connection.
                let writer = new_link();
                threads.spawn_writer(&threads.writes, writer.clone(), SQLITE_GROUP);
                threads.urgent_writes = threads.writes.clone();
                threads.sqlite_writer = Some(writer.clone());
                threads.inline_readers = Some(InlineReaders { location: location.clone(), idle: Mutex::default() });
                spawn("db-signals", move || sqlite_file::watch(&file, &writer, &neighbours));
            }
            Location::Postgres(server) => {
                spawn_readers(4, &threads.reads, location);
                (0..3).for_each(|_| threads.spawn_writer(&threads.writes, new_link(), 1));
                (0..2).for_each(|_| threads.spawn_writer(&threads.urgent_writes, new_link(), 1));
                let server = if let Some(Location::Postgres(direct)) = direct { direct.clone() } else { server };
                let reads = threads.reads.clone();
                let probe = move || {
                    let probe = |link: &mut Link| link.read(|conn| conn.run(&signals::probe())).unwrap_or_default();
                    reads.push(Box::new(probe), Priority::Urgent).ok();
                };
                spawn("db-signals", move || listening::listen(&server, &neighbours, &probe));
            }
        }
        threads
    }

    fn spawn_writer(&self, queue: &Arc<Queue<Box<dyn Work>>>, link: Arc<Mutex<Link>>, group_size: usize) {
        let (queue, neighbours) = (queue.clone(), self.neighbours.clone());
        spawn("db-write", move || {
            let group = queue.take(group_size);
            commit_together(&mut link.lock(), group, &neighbours);
        });
    }

    pub fn close(&self) {
        if let Some(mut writer) = self.sqlite_writer.as_ref().map(|writer| writer.lock()) {
            sqlite_file::empty_log(&mut writer);
            // It stays locked, so that nothing is added to the log before the process ends.
            std::mem::forget(writer);
        }
    }

    pub fn inline_readers(&self) -> Option<&InlineReaders> {
        self.inline_readers.as_ref()
    }

    pub async fn read(&self, priority: Priority, read: Read) -> Result<()> {
        #[cfg(test)]
        if let Some(simulator) = &self.simulator {
            let read = |link: &mut Link| {
                read(link);
                Vec::new()
            };
            return simulator(Box::new(read)).await.then_some(()).ok_or(Outage::Database.into());
        }
        if priority == Priority::Bulk { &self.bulk_reads } else { &self.reads }.push(read, priority)
    }

    pub async fn write(&self, priority: Priority, work: Box<dyn Work>) -> Result<()> {
        #[cfg(test)]
        if let Some(simulator) = &self.simulator {
            let neighbours = self.neighbours.clone();
            let write = move |link: &mut Link| commit_together(link, vec![work], &neighbours);
            return simulator(Box::new(write)).await.then_some(()).ok_or(Outage::Database.into());
        }
        if priority == Priority::Urgent { &self.urgent_writes } else { &self.writes }.push(work, priority)
    }

    pub fn queue_depths(&self) -> [(&'static str, usize); 2] {
        [("reads", self.reads.depth() + self.bulk_reads.depth()), ("writes", self.writes.depth())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_sheds_all_but_urgent_work_until_some_is_taken() {
        let queue = Queue::new();
        assert!((0..QUEUE_CAPACITY).all(|item| queue.push(item, Priority::Usual).is_ok()));
        assert_eq!(queue.push(0, Priority::Usual), Err(Outage::Overload.into()));
        assert!(queue.push(7, Priority::Urgent).is_ok());
        assert_eq!(queue.take(3), [7, 0, 1]);
        assert!(queue.push(0, Priority::Usual).is_ok());
    }
}
