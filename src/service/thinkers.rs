//! The threads on which bots think.

use tokio::{
    runtime::{Builder, Runtime},
    sync::Semaphore,
};

use crate::problem::{Problem, Result};

const WAITING_TURNS: usize = 2048;
const WAITING_HINTS: usize = 64;

/// Turns and hints queue apart and share the threads, so a flood of one cannot starve the other.
pub(super) struct Lane {
    size: usize,
    waiting: Semaphore,
    running: Semaphore,
}

pub(super) struct Thinkers {
    pool: Runtime,
    pub turns: Lane,
    pub hints: Lane,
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
        let lane = |size| Lane { size, waiting: Semaphore::new(size), running: Semaphore::new(threads) };
        Ok(Thinkers { pool, turns: lane(WAITING_TURNS), hints: lane(WAITING_HINTS) })
    }

    pub async fn think<T: Send + 'static>(
        &self,
        lane: &'static Lane,
        thought: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _waiting = lane.waiting.try_acquire().map_err(|_| Problem::overloaded())?;
        let running = lane.running.acquire().await;
        // The permit goes with the work, which runs on even if its caller hangs up.
        let work = self.pool.spawn(async move { (thought(), drop(running)).0 });
        work.await.map_err(|_| Problem::unavailable("The bot could not decide: try again."))
    }

    pub fn queue_depths(&self) -> [(&'static str, usize); 2] {
        [("bot_turns", &self.turns), ("hints", &self.hints)]
            .map(|(name, lane)| (name, lane.size - lane.waiting.available_permits()))
    }
}
