//! The threads on which bots think.

use std::sync::Arc;

use tokio::{
    runtime::{Builder, Handle, Runtime},
    sync::Semaphore,
};

use crate::error::{Outage, Result};

/// Turns and hints queue apart and share the threads, so a flood of one cannot starve the other.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Turns,
    Hints,
}

/// Each lane's name, and how many may wait in it.
const LANES: [(&str, usize); 2] = [("bot_turns", 2048), ("hints", 64)];

pub(super) struct Thinkers {
    pool: Handle,
    owner: Option<Runtime>,
    waiting: [Semaphore; 2],
    running: [Arc<Semaphore>; 2],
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
        let waiting = LANES.map(|(_, size)| Semaphore::new(size));
        Ok(Thinkers {
            pool: pool.handle().clone(),
            owner: Some(pool),
            waiting,
            running: LANES.map(|_| Semaphore::new(threads).into()),
        })
    }

    pub async fn think<T: Send + 'static>(
        &self,
        lane: Lane,
        thought: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _waiting = self.waiting[lane as usize].try_acquire().map_err(|_| Outage::Overload)?;
        let running = self.running[lane as usize].clone().acquire_owned().await;
        // The permit goes with the work, which runs on even if its caller hangs up.
        let work = self.pool.spawn(async move { (thought(), drop(running)).0 });
        Ok(work.await.map_err(|_| Outage::Shutdown)?)
    }

    pub fn queue_depths(&self) -> [(&'static str, usize); 2] {
        [0, 1].map(|lane| (LANES[lane].0, LANES[lane].1 - self.waiting[lane].available_permits()))
    }
}

impl Drop for Thinkers {
    /// A runtime may not be dropped in the usual way from inside another.
    fn drop(&mut self) {
        self.owner.take().into_iter().for_each(Runtime::shutdown_background);
    }
}
