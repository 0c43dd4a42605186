//! Runs the jobs of `store/jobs.rs` as they fall due: with one lease, one rule for retries, and one log line for failure.
//!
//! Every instance does this. A job stays in its table until it has succeeded, so none is lost with an instance.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use parking_lot::Mutex;
use talon_engine::id::PlayerId;
use talon_engine::time::{Millis, SECOND};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::base::Base;
use crate::common::error::{Error, Result};
use crate::common::random;
use crate::store::jobs::{self, Job, Update};
use crate::store::schema::JobRow;

/// An instance renews it while it works. If the instance dies, another takes the job up after this long.
const LEASE: Millis = 5 * SECOND;
/// The seconds to wait after each failure. The last one repeats.
pub const RETRY_SECONDS: [i64; 10] = [1, 5, 30, 120, 600, 1800, 3600, 7200, 18_000, 36_000];
/// Of each kind, in one round.
const BATCH: usize = 128;
/// Between rounds, so that many jobs share each write.
const ROUND_PAUSE: Duration = Duration::from_millis(20);
const IDLE_PAUSE: Duration = Duration::from_millis(250);

pub enum JobResult {
    Done,
    /// It is not due until then.
    Later(Millis),
    /// Count this as an attempt, and run it again at that time. A push uses this while its player seems connected.
    Again(Millis),
    /// The other server returned an error, perhaps with a number of seconds to wait.
    Failed {
        cause: String,
        least_seconds: i64,
    },
}

/// Runs each kind of job. `server/loops.rs` implements it.
pub trait Worker: Send + Sync + 'static {
    /// How many of that kind may run at once. Each kind has its own room, so that a slow one holds up no other.
    fn room_for(&self, kind: &str) -> usize;
    /// `attempts` is how many there have been before.
    fn run(self: Arc<Self>, job: Job, attempts: usize) -> impl Future<Output = Result<JobResult>> + Send;
}

type JobKey = (String, i64, PlayerId);

fn key_of(row: &JobRow) -> JobKey {
    (row.kind.clone(), row.subject_id, row.player_id)
}

#[derive(Default)]
struct RunningJobs {
    /// Each as it is stored, with its lease.
    running: BTreeMap<JobKey, JobRow>,
    /// The results of finished jobs, until they are written to the database.
    ended: Vec<Update>,
}

pub struct Runner {
    base: Base,
    running_jobs: Arc<Mutex<RunningJobs>>,
}

impl Runner {
    pub fn new(base: Base) -> Arc<Runner> {
        Runner { base, running_jobs: Arc::default() }.into()
    }

    pub async fn run_for_ever(self: Arc<Self>, worker: Arc<impl Worker>) {
        let alarm = self.base.store.alarm();
        loop {
            alarm.next_look.store(self.base.clock.now() + IDLE_PAUSE.as_millis() as Millis, SeqCst);
            // The store logs why a round fails. Its leases then lapse, and its jobs are done again.
            let started = self.round(&worker).await.map_or(0, |tasks| tasks.len());
            if started < BATCH {
                sleep(ROUND_PAUSE).await;
                timeout(IDLE_PAUSE - ROUND_PAUSE, alarm.bell.notified()).await.ok();
            }
        }
    }

    /// In one write, it stores what has ended, renews the leases of what still runs, and takes up what is due.
    pub async fn round(self: &Arc<Self>, worker: &Arc<impl Worker>) -> Result<Vec<JoinHandle<()>>> {
        let (store, now) = (&self.base.store, self.base.clock.now());
        let due_kinds = store.read(move |conn| jobs::kinds_due(conn, now)).await?;
        let (updates, rooms) = {
            let mut running_jobs = self.running_jobs.lock();
            let running = |kind: &str| running_jobs.running.values().filter(|row| row.kind == kind).count();
            let room = |kind: String| (worker.room_for(&kind).saturating_sub(running(&kind)).min(BATCH), kind);
            let rooms: Vec<_> = due_kinds.into_iter().map(room).filter(|(room, _)| *room > 0).collect();
            (running_jobs.take_updates(now), rooms)
        };
        if updates.is_empty() && rooms.is_empty() {
            return Ok(Vec::new());
        }
        let running_jobs = self.running_jobs.clone();
        let clock = self.base.clock.clone();
        let lease = random::within(1..i64::MAX);
        let claim = store.write(move |tx| {
            jobs::update_all(tx, &updates)?;
            let (mut claims, now) = (Vec::new(), clock.now());
            for (room, kind) in &rooms {
                let due = jobs::due(tx, kind, now, *room)?.into_iter();
                let idle = due.filter(|row| !running_jobs.lock().running.contains_key(&key_of(row)));
                claims.extend(idle.map(|row| Update { row, due_at: Some(now + LEASE), lease }));
            }
            jobs::update_all(tx, &claims)?;
            Ok(Vec::from_iter(claims.into_iter().map(|claim| JobRow { due_at: now + LEASE, lease, ..claim.row })))
        });
        let start = |row: JobRow| {
            self.running_jobs.lock().running.insert(key_of(&row), row.clone());
            tokio::spawn(self.clone().run_one(worker.clone(), row))
        };
        Ok(claim.await?.into_iter().map(start).collect())
    }

    async fn run_one(self: Arc<Self>, worker: Arc<impl Worker>, mut row: JobRow) {
        let (job, attempts) = (Job::of(&row), row.attempts as usize);
        // A task of its own, so that a panic ends only that.
        let running = tokio::spawn(async move { worker.run(job.ok_or(Error::damaged("a job"))?, attempts).await });
        let failed = |cause| JobResult::Failed { cause, least_seconds: 0 };
        let outcome = match running.await {
            Ok(Ok(outcome)) => outcome,
            // The store has logged it, and it says nothing against this job.
            Ok(Err(error)) if error.is_unavailable() => JobResult::Later(self.base.clock.now() + SECOND),
            Ok(Err(error)) => failed(error.loggable()),
            Err(panic) => failed(panic.to_string()),
        };
        let due_at = match outcome {
            JobResult::Done => None,
            JobResult::Later(time) => Some(time),
            JobResult::Again(time) => {
                row.attempts = row.attempts.max(1);
                Some(time)
            }
            JobResult::Failed { cause, least_seconds } => {
                let seconds = RETRY_SECONDS[attempts.min(RETRY_SECONDS.len() - 1)].max(least_seconds);
                let job = row.kind.as_str();
                let id = format!("{:016x}", if row.subject_id == 0 { row.player_id.0 } else { row.subject_id });
                tracing::warn!(job, id, cause, seconds, "a job failed, and will be tried again");
                row.attempts += 1;
                // The jitter keeps the retries of one outage from arriving together.
                Some(self.base.clock.now() + seconds * random::within(SECOND..SECOND * 5 / 4))
            }
        };
        let mut running_jobs = self.running_jobs.lock();
        running_jobs.running.remove(&key_of(&row));
        running_jobs.ended.push(Update { row, due_at, lease: 0 });
        self.base.store.alarm().bell.notify_one();
    }
}

impl RunningJobs {
    fn take_updates(&mut self, now: Millis) -> Vec<Update> {
        let mut updates = std::mem::take(&mut self.ended);
        for row in self.running.values_mut().filter(|row| row.due_at - now < LEASE / 2) {
            row.due_at = now + LEASE;
            updates.push(Update { row: row.clone(), due_at: Some(row.due_at), lease: row.lease });
        }
        updates
    }
}
