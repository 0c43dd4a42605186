//! The threads for long work, which are shared out fairly between players.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use talon_engine::bots::Haste;
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Actor;
use crate::common::error::{Error, Outage, Result};

/// With more decisions than this waiting for each thread, bots think less.
const UNHURRIED_BACKLOG: usize = 4;

/// Lanes queue apart and share the threads, so a flood of one cannot starve another.
#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    Turns,
    Hints,
    Records,
    /// A review is long, so it has threads of its own, which give way to all the others.
    Reviews,
}

/// Each lane's name, and for how many players it holds work.
const LANES: [(&str, usize); 4] = [("bot_turns", 4096), ("hints", 64), ("records", 64), ("reviews", 1024)];
/// Rather than wait for longer than this, a player is told when to come back.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// Only one job of each player queues for a thread, so players take turns however many jobs each has.
struct Queue {
    players: Mutex<HashMap<Actor, Arc<Semaphore>>>,
    threads: Arc<Semaphore>,
    pool: Handle,
    /// How long its latest jobs have taken, on average.
    pace: Arc<Mutex<Duration>>,
}

/// Keeps a player's entry in a queue alive for as long as one of their jobs needs it.
struct Claim<'a>(&'a Queue, Actor, Option<Arc<Semaphore>>);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        let mut players = self.0.players.lock();
        self.2 = None;
        if players.get(&self.1).is_some_and(|turn| Arc::strong_count(turn) == 1) {
            players.remove(&self.1);
        }
    }
}

pub struct ComputePool {
    pools: Vec<Runtime>,
    threads: usize,
    queues: [Queue; 4],
}

/// People's requests come first when cores are short. Only Linux sets priorities thread by thread.
fn lower_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    rustix::process::nice(_niceness).ok();
}

fn start_pool(name: &str, threads: usize, niceness: i32) -> std::io::Result<Runtime> {
    let lower = move || lower_priority(niceness);
    Builder::new_multi_thread().worker_threads(threads).thread_name(name).on_thread_start(lower).build()
}

impl Queue {
    fn on(pool: &Runtime) -> Queue {
        let threads = Semaphore::new(pool.metrics().num_workers()).into();
        Queue { players: Mutex::default(), threads, pool: pool.handle().clone(), pace: Arc::default() }
    }

    /// Says how long it will take to get through so many players.
    fn busy_with(&self, players: usize) -> Error {
        Error::Unavailable(Outage::Busy { seconds: self.time_for(players).as_secs() + 1 })
    }

    fn time_for(&self, players: usize) -> Duration {
        *self.pace.lock() * players as u32 / self.pool.metrics().num_workers() as u32
    }
}

impl ComputePool {
    pub fn start(threads: usize) -> std::io::Result<ComputePool> {
        let bots = start_pool("bot", threads, 10)?;
        let coaches = start_pool("coach", threads.div_ceil(2), 19)?;
        let queues = [&bots, &bots, &bots, &coaches].map(Queue::on);
        Ok(ComputePool { pools: vec![bots, coaches], threads, queues })
    }

    /// `work` is told how much to hurry: by the number of players who wait, or of its own player's jobs if that is
    /// more. So one player's backlog weakens only their own bots.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        payer: impl Into<Actor>,
        work: impl FnOnce(Haste) -> T + Send + 'static,
    ) -> Result<T> {
        // A simulation has one thread, so that its order repeats, and no time for deep thought.
        #[cfg(test)]
        if crate::common::random::Seeded::if_any().is_some() {
            return Ok(work(Haste::MAX));
        }
        let player = payer.into();
        let queue = &self.queues[lane as usize];
        let (_, most_players) = LANES[lane as usize];
        let claim = {
            let mut players = queue.players.lock();
            let is_full =
                players.len() >= most_players || lane != Lane::Turns && queue.time_for(players.len()) > LONGEST_WAIT;
            if is_full && !players.contains_key(&player) {
                return Err(queue.busy_with(players.len()));
            }
            Claim(queue, player, Some(players.entry(player).or_insert_with(|| Semaphore::new(1).into()).clone()))
        };
        let own = claim.2.as_ref().expect("a claim is held until it is dropped");
        let _turn = own.acquire().await;
        // The wait has a timeout, since a sudden crowd is admitted before the queue's pace is known. A bot's turn has
        // none, because no client would retry it.
        let longest_wait = if lane == Lane::Turns { Duration::MAX } else { LONGEST_WAIT };
        let thread = timeout(longest_wait, queue.threads.clone().acquire_owned())
            .await
            .map_err(|_| queue.busy_with(queue.players.lock().len()))?;
        let waiting = queue.players.lock().len().div_ceil(self.threads).max(Arc::strong_count(own) - 1);
        let haste = waiting.div_ceil(UNHURRIED_BACKLOG) as Haste;
        // The permit goes with the work, which runs on even if its caller hangs up.
        let pace = queue.pace.clone();
        let running = queue.pool.spawn(async move {
            let (started, _thread) = (Instant::now(), thread);
            let done = work(haste);
            let mut pace = pace.lock();
            *pace = if pace.is_zero() { started.elapsed() } else { (*pace * 7 + started.elapsed()) / 8 };
            done
        });
        Ok(running.await.map_err(|_| Outage::Shutdown)?)
    }

    pub fn queue_depths(&self) -> [(&'static str, usize); 4] {
        let jobs = |queue: &Queue| queue.players.lock().values().map(|turn| Arc::strong_count(turn) - 1).sum();
        std::array::from_fn(|lane| (LANES[lane].0, jobs(&self.queues[lane])))
    }
}

impl Drop for ComputePool {
    /// A runtime may not be dropped in the usual way from inside another.
    fn drop(&mut self) {
        self.pools.drain(..).for_each(Runtime::shutdown_background);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use talon_engine::id::PlayerId;

    use super::*;

    #[tokio::test]
    async fn one_players_backlog_delays_another_by_one_job_and_hurries_only_their_own() {
        let (compute_pool, order) = (ComputePool::start(1).unwrap(), Arc::new(Mutex::new(Vec::new())));
        let (release, held) = std::sync::mpsc::channel::<()>();
        let job = |player| {
            let order = order.clone();
            compute_pool.run(Lane::Turns, PlayerId(player), move |haste| order.lock().push((player, haste)))
        };
        let first = compute_pool.run(Lane::Turns, PlayerId(1), move |_| held.recv());
        let rest = join_all([1; 20].into_iter().chain([2]).map(job));
        tokio::join!(biased; first, rest, async { drop(release) }).0.ok();
        assert_eq!(order.lock()[..2], [(2, 1), (1, 5)]);
        assert_eq!(compute_pool.queue_depths()[0], ("bot_turns", 0));
    }

    #[tokio::test]
    async fn whoever_would_wait_too_long_is_told_how_long_the_queue_needs() {
        let (compute_pool, (release, held)) = (ComputePool::start(1).unwrap(), std::sync::mpsc::channel::<()>());
        *compute_pool.queues[Lane::Reviews as usize].pace.lock() = Duration::from_secs(6);
        let first = compute_pool.run(Lane::Reviews, PlayerId(0), move |_| held.recv());
        let rest = join_all((1..=4).map(|player| compute_pool.run(Lane::Reviews, PlayerId(player), |_| ())));
        let (_, rest, ()) = tokio::join!(biased; first, rest, async { drop(release) });
        assert_eq!(rest, [Ok(()), Ok(()), Ok(()), Err(Outage::Busy { seconds: 25 }.into())]);
    }

    #[tokio::test]
    async fn a_bot_takes_its_turn_while_every_review_thread_is_busy() {
        let (compute_pool, (release, held)) = (ComputePool::start(1).unwrap(), std::sync::mpsc::channel());
        let (started, has_started) = tokio::sync::oneshot::channel();
        let review = compute_pool.run(Lane::Reviews, PlayerId(1), move |_| {
            started.send(()).ok();
            held.recv_timeout(std::time::Duration::from_secs(60))
        });
        let turn = async {
            has_started.await.ok();
            compute_pool.run(Lane::Turns, PlayerId(1), move |_| release.send("moved")).await.ok();
        };
        assert_eq!(tokio::join!(review, turn).0.ok(), Some(Ok("moved")));
    }
}
