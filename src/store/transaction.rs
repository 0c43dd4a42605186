//! One transaction: its rows, the notices and jobs that are committed with it, and what runs afterwards.

use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};

use talon_engine::time::Millis;
use tokio::sync::oneshot;

use super::connection::{Conn, Link};
use super::jobs::{self, Job};
use super::locks::{Lock, Locks};
use super::schema::{JobRow, NoticeRow};
use super::signals::{Neighbours, Signal, Topic, announcement};
use super::{notices, settings};
use crate::common::error::{Error, RequestError, Result};

/// How often a transaction is retried. Each conflict means that another succeeded, so this many in a row is overload.
const ATTEMPTS: usize = 16;

/// A transaction under way. It serves as a [`Conn`] for queries.
pub struct Tx<'a> {
    conn: &'a mut Conn,
    locks: &'a mut Locks,
    notices: Vec<NoticeRow>,
    jobs: Vec<JobRow>,
    settings: Vec<(&'static str, Vec<u8>)>,
    after_commit: AfterCommit,
}

/// What is left to do once a transaction is durable.
#[derive(Default)]
pub struct AfterCommit {
    topics: Vec<Topic>,
    hooks: Vec<Box<dyn FnOnce() + Send>>,
    /// When the first of its jobs is due.
    jobs_due_at: Option<Millis>,
}

impl Deref for Tx<'_> {
    type Target = Conn;

    fn deref(&self) -> &Conn {
        self.conn
    }
}

impl DerefMut for Tx<'_> {
    fn deref_mut(&mut self) -> &mut Conn {
        self.conn
    }
}

impl Tx<'_> {
    /// Until the transaction ends. Lock something before reading what a rule relies on.
    pub fn lock(&mut self, wanted: impl IntoIterator<Item = impl Into<Lock>>) -> Result<()> {
        self.locks.take(self.conn, wanted.into_iter().map(Into::into))
    }

    /// It is read once for the whole transaction, and is empty if it has never been set.
    pub fn setting(&mut self, name: &'static str) -> Result<&[u8]> {
        let known = self.settings.iter().position(|(read, _)| *read == name);
        if known.is_none() {
            self.settings.push((name, settings::find(self.conn, name)?.unwrap_or_default()));
        }
        Ok(&self.settings[known.unwrap_or(self.settings.len() - 1)].1)
    }

    /// Adds to a player's inbox.
    pub fn notify(&mut self, notice: NoticeRow) {
        self.notices.push(notice);
    }

    /// Adds a job. If the same one is already waiting or running, it is rescheduled.
    pub fn enqueue(&mut self, job: Job, due_at: Millis) {
        self.jobs.push(job.row(due_at));
    }

    /// Tells every instance that this has changed.
    pub fn announce(&mut self, topic: Topic) {
        self.after_commit.topics.push(topic);
    }

    /// The hook is skipped if the instance dies, so it may only speed up work that a job would do anyway.
    pub fn after_commit(&mut self, hook: impl FnOnce() + Send + 'static) {
        self.after_commit.hooks.push(Box::new(hook));
    }

    /// Writes what has been gathered, each kind with as few statements as it takes.
    fn flush(mut self) -> Result<AfterCommit> {
        let told: Vec<_> = self.notices.iter().map(|notice| notice.player_id).collect();
        self.lock(told.iter().copied())?;
        notices::add_all(self.conn, self.notices.iter())?;
        self.after_commit.topics.extend(told.into_iter().map(Topic::Inbox));
        self.after_commit.jobs_due_at = self.jobs.iter().map(|job| job.due_at).min();
        jobs::add_all(self.conn, std::mem::take(&mut self.jobs))?;
        Ok(self.after_commit)
    }
}

/// A queued write, with the type of its result erased.
pub trait Work: Send {
    fn is_wanted(&self) -> bool;
    fn run(&mut self, tx: &mut Tx) -> Result<()>;
    fn answer(self: Box<Self>, outcome: Result<()>);
}

pub struct Write<F, T> {
    work: F,
    value: Option<T>,
    answer: oneshot::Sender<Result<T>>,
}

impl<F: Fn(&mut Tx) -> Result<T> + Send + 'static, T: Send + 'static> Write<F, T> {
    pub fn boxed(work: F, answer: oneshot::Sender<Result<T>>) -> Box<dyn Work> {
        Box::new(Write { work, value: None, answer })
    }
}

impl<F: Fn(&mut Tx) -> Result<T> + Send, T: Send> Work for Write<F, T> {
    fn is_wanted(&self) -> bool {
        !self.answer.is_closed()
    }

    fn run(&mut self, tx: &mut Tx) -> Result<()> {
        (self.work)(tx).map(|value| self.value = Some(value))
    }

    fn answer(self: Box<Self>, outcome: Result<()>) {
        let Write { value, answer, .. } = *self;
        answer.send(outcome.map(|()| value.expect("work that has succeeded has a value"))).ok();
    }
}

/// Runs `work` until it meets no conflict. `undo` is the SQL that takes back one attempt.
fn attempt(conn: &mut Conn, work: &mut dyn Work, undo: &str) -> Result<AfterCommit> {
    let mut locks = Locks::default();
    for _ in 0..ATTEMPTS {
        let outcome = locks.take_again(conn).and_then(|()| {
            let mut tx = Tx {
                conn,
                locks: &mut locks,
                notices: Vec::new(),
                jobs: Vec::new(),
                settings: Vec::new(),
                after_commit: AfterCommit::default(),
            };
            // A fault in one request must not stop the thread that serves them all.
            let outcome =
                catch_unwind(AssertUnwindSafe(|| work.run(&mut tx))).unwrap_or(Err(RequestError::Internal.into()));
            outcome.and_then(|()| tx.flush())
        });
        match outcome {
            Err(Error::Conflict) => conn.run(undo)?,
            Err(refusal) if !refusal.is_database_failure() => return conn.run(undo).and(Err(refusal)),
            outcome => return outcome,
        }
    }
    Err(Error::Conflict)
}

/// Runs a group of writes in one transaction, so that they share its sync. Each succeeds or is undone by itself.
/// Returns the topics that have changed.
pub fn commit_together(link: &mut Link, mut group: Vec<Box<dyn Work>>, neighbours: &Neighbours) -> Vec<Topic> {
    group.retain(|work| work.is_wanted());
    if group.is_empty() {
        return Vec::new();
    }
    let run_all = |conn: &mut Conn| {
        // A savepoint costs a round trip on PostgreSQL, and a copy of each changed page on SQLite.
        if let [only] = &mut group[..] {
            let start_again = format!("ROLLBACK; {}", conn.beginning());
            return Ok(vec![propagate_database_failure(attempt(conn, &mut **only, &start_again))?]);
        }
        let each = |work: &mut Box<dyn Work>| {
            conn.run("SAVEPOINT work")?;
            let outcome = propagate_database_failure(attempt(conn, &mut **work, "ROLLBACK TO work"))?;
            conn.run("RELEASE work").map(|()| outcome)
        };
        group.iter_mut().map(each).collect()
    };
    let committed = link.begin(run_all).and_then(|outcomes| {
        let topics = outcomes.iter().flatten().flat_map(|after_commit| after_commit.topics.iter().copied());
        // In one round trip with the commit.
        link.commit(|conn| announcement(conn, topics)).map(|()| outcomes)
    });
    let outcomes = committed.unwrap_or_else(|error| {
        // The commit may have gone through all the same.
        neighbours.pass_on(Signal::Missed);
        group.iter().map(|_| Err(error.clone())).collect()
    });
    let mut changed = Vec::new();
    for (work, outcome) in group.into_iter().zip(outcomes) {
        work.answer(outcome.map(|AfterCommit { topics, hooks, jobs_due_at }| {
            // Games are left out, since the code that changes one hands it to this instance's streams directly.
            let others = topics.iter().filter(|topic| !matches!(topic, Topic::Game(_)));
            others.for_each(|topic| neighbours.pass_on(Signal::Changed(*topic)));
            jobs_due_at.into_iter().for_each(|time| neighbours.alarm.set(time));
            hooks.into_iter().for_each(|hook| hook());
            changed.extend(topics);
        }));
    }
    changed
}

/// A failure of the database ends the whole group. Any other error is one write's own.
fn propagate_database_failure<T>(outcome: Result<T>) -> Result<Result<T>> {
    match outcome {
        Err(error) if error.is_database_failure() => Err(error),
        outcome => Ok(outcome),
    }
}
