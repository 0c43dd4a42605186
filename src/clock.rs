//! Wall-clock time.

use std::time::{SystemTime, UNIX_EPOCH};

use talon_engine::time::Millis;

/// Passed to whatever needs the time, so that a test can turn it forward instead of sleeping.
#[derive(Clone)]
pub enum Clock {
    System,
    #[cfg(test)]
    Test(std::sync::Arc<dyn Fn() -> Millis + Send + Sync>),
}

impl Clock {
    pub fn now(&self) -> Millis {
        match self {
            Clock::System => {
                SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
            }
            #[cfg(test)]
            Clock::Test(now) => now(),
        }
    }

    /// It shows whatever the test puts into `time`.
    #[cfg(test)]
    pub fn manual(time: std::sync::Arc<parking_lot::Mutex<Millis>>) -> Clock {
        Clock::Test(std::sync::Arc::new(move || *time.lock()))
    }

    /// It follows the paused time of the current runtime, on any thread.
    #[cfg(test)]
    pub fn simulated(start: Millis) -> Clock {
        let (runtime, began) = (tokio::runtime::Handle::current(), tokio::time::Instant::now());
        Clock::Test(std::sync::Arc::new(move || {
            let _context = runtime.enter();
            start + began.elapsed().as_millis() as Millis
        }))
    }
}
