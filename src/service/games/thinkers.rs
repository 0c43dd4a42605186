//! The threads for long work, which are shared out fairly between players.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio::{
    runtime::{Builder, Handle, Runtime},
    sync::Semaphore,
};

use crate::{
    bots::Haste,
    error::{Outage, Result},
    id::Id,
};

/// Decisions that may wait for each thread before experts start to hurry.
const CALM: usize = 4;

/// Lanes queue apart and share the threads, so a flood of one cannot starve another.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Turns,
    Hints,
    Records,
}

/// Each lane's name, and for how many players it holds work.
const LANES: [(&str, usize); 3] = [("bot_turns", 4096), ("hints", 64), ("records", 64)];

/// Only one job of each player queues for a thread, so players take turns however many jobs each has.
struct Queue {
    players: Mutex<HashMap<Id, Arc<Semaphore>>>,
    threads: Arc<Semaphore>,
}

/// One job's claim on its player's entry in a queue.
struct Ticket<'a>(&'a Queue, Id, Option<Arc<Semaphore>>);

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut players = self.0.players.lock();
        self.2 = None;
        if players.get(&self.1).is_some_and(|turn| Arc::strong_count(turn) == 1) {
            players.remove(&self.1);
        }
    }
}

pub(super) struct Thinkers {
    pool: Handle,
    owner: Option<Runtime>,
    threads: usize,
    queues: [Queue; 3],
}

/// People's requests come first when cores are short. Only Linux sets priorities thread by thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}

impl Thinkers {
    pub fn start(threads: usize) -> std::io::Result<Thinkers> {
        let pool = Builder::new_multi_thread()
            .worker_threads(threads)
            .thread_name("bot")
            .on_thread_start(lower_priority)
            .build()?;
        let queues = LANES.map(|_| Queue { players: Mutex::default(), threads: Semaphore::new(threads).into() });
        Ok(Thinkers { pool: pool.handle().clone(), owner: Some(pool), threads, queues })
    }

    /// `work` is told how much to hurry: by the number of players who wait, or of its own player's jobs if that is
    /// more. So one player's backlog weakens only their own bots.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        player: Id,
        work: impl FnOnce(Haste) -> T + Send + 'static,
    ) -> Result<T> {
        let (queue, (_, most_players)) = (&self.queues[lane as usize], LANES[lane as usize]);
        let ticket = {
            let mut players = queue.players.lock();
            if players.len() >= most_players && !players.contains_key(&player) {
                return Err(Outage::Overload.into());
            }
            Ticket(queue, player, Some(players.entry(player).or_insert_with(|| Semaphore::new(1).into()).clone()))
        };
        let own = ticket.2.as_ref().expect("a ticket is held until it is dropped");
        let _turn = own.acquire().await;
        let thread = queue.threads.clone().acquire_owned().await;
        let waiting = queue.players.lock().len().div_ceil(self.threads).max(Arc::strong_count(own) - 1);
        let haste = waiting.div_ceil(CALM) as Haste;
        // The permit goes with the work, which runs on even if its caller hangs up.
        let running = self.pool.spawn(async move { (work(haste), drop(thread)).0 });
        Ok(running.await.map_err(|_| Outage::Shutdown)?)
    }

    pub fn queue_depths(&self) -> [(&'static str, usize); 3] {
        let jobs = |queue: &Queue| queue.players.lock().values().map(|turn| Arc::strong_count(turn) - 1).sum();
        [0, 1, 2].map(|lane| (LANES[lane].0, jobs(&self.queues[lane])))
    }
}

impl Drop for Thinkers {
    /// A runtime may not be dropped in the usual way from inside another.
    fn drop(&mut self) {
        self.owner.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn one_players_backlog_delays_another_by_one_job_and_hurries_only_their_own() {
        let (thinkers, order) = (Thinkers::start(1).unwrap(), Arc::new(Mutex::new(Vec::new())));
        let (release, held) = std::sync::mpsc::channel::<()>();
        let job = |player| {
            let order = order.clone();
            thinkers.run(Lane::Turns, Id(player), move |haste| order.lock().push((player, haste)))
        };
        let first = thinkers.run(Lane::Turns, Id(1), move |_| held.recv());
        let rest = join_all([1; 20].into_iter().chain([2]).map(job));
        tokio::join!(biased; first, rest, async { drop(release) }).0.ok();
        assert_eq!(order.lock()[..2], [(2, 1), (1, 5)]);
        assert_eq!(thinkers.queue_depths()[0], ("bot_turns", 0));
    }
}
