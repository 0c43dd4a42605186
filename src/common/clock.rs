//! The time, on which all instances agree.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;
use talon_engine::time::{Millis, SECOND};

/// A smaller difference from the database's time is within the error of reading it.
const PRECISION: Millis = 100;
/// A larger difference counts as a jump. It may be a mistake that is soon put right, so it is not followed at once.
const LARGEST_DRIFT: Millis = 2 * SECOND;
const JUMP_IS_BELIEVED_AFTER: Millis = 15 * SECOND;

/// Passed to whatever needs the time, so that a test can turn it forward instead of sleeping.
#[derive(Clone)]
pub enum Clock {
    /// This machine's clock, for times that no other instance compares with its own.
    System,
    Database(Arc<DatabaseTime>),
    #[cfg(test)]
    Test(Arc<dyn Fn() -> Millis + Send + Sync>),
}

/// The database's time. Between readings it advances by the monotonic clock, which nobody can set.
pub struct DatabaseTime {
    started: Instant,
    time_at_start: AtomicI64,
    jump_seen_at: Mutex<Option<Millis>>,
}

impl DatabaseTime {
    pub fn new() -> Arc<DatabaseTime> {
        let time_at_start = Clock::System.now().into();
        DatabaseTime { started: Instant::now(), time_at_start, jump_seen_at: Mutex::default() }.into()
    }

    fn elapsed(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    fn now(&self) -> Millis {
        self.time_at_start.load(Relaxed) + self.elapsed()
    }

    pub fn set(&self, now: Millis) {
        let seconds = (Clock::System.now() - now) / SECOND;
        if seconds.abs() > LARGEST_DRIFT / SECOND {
            tracing::warn!(seconds, "this machine's clock differs from the database's, which Talon goes by");
        }
        self.time_at_start.store(now - self.elapsed(), Relaxed);
    }

    /// Follows a drift at once, and a jump only once it has lasted.
    pub fn follow(&self, reading: Millis) {
        let (now, mut jump_seen_at) = (self.now(), self.jump_seen_at.lock());
        let difference = reading - now;
        if difference.abs() > LARGEST_DRIFT {
            let seconds = difference / SECOND;
            if jump_seen_at.is_none() {
                tracing::warn!(seconds, "the database's clock has jumped, and is ignored unless that lasts");
            }
            if now - *jump_seen_at.get_or_insert(now) < JUMP_IS_BELIEVED_AFTER {
                return;
            }
            tracing::warn!(seconds, "the jump of the database's clock has lasted, and Talon follows it");
        }
        *jump_seen_at = None;
        if difference.abs() > PRECISION {
            self.time_at_start.fetch_add(difference, Relaxed);
        }
    }
}

impl Clock {
    pub fn now(&self) -> Millis {
        match self {
            Clock::System => {
                SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
            }
            Clock::Database(time) => time.now(),
            #[cfg(test)]
            Clock::Test(now) => now(),
        }
    }

    /// It shows whatever the test puts into `time`.
    #[cfg(test)]
    pub fn manual(time: Arc<Mutex<Millis>>) -> Clock {
        Clock::Test(Arc::new(move || *time.lock()))
    }

    /// It follows the paused time of the current runtime, on any thread.
    #[cfg(test)]
    pub fn simulated(start: Millis) -> Clock {
        let runtime = tokio::runtime::Handle::current();
        let began = tokio::time::Instant::now();
        Clock::Test(Arc::new(move || {
            let _context = runtime.enter();
            start + began.elapsed().as_millis() as Millis
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drift_is_followed_at_once_and_a_jump_only_once_it_has_lasted() {
        const HOUR: Millis = 3600 * SECOND;
        let time = DatabaseTime::new();
        let lead = || time.time_at_start.load(Relaxed);
        let at_first = lead();
        time.follow(time.now() + HOUR);
        assert_eq!(lead(), at_first);

        time.follow(time.now() + 1900);
        assert!(lead() > at_first && time.jump_seen_at.lock().is_none());

        time.follow(time.now() + HOUR);
        time.time_at_start.fetch_add(JUMP_IS_BELIEVED_AFTER, Relaxed);
        time.follow(time.now() + HOUR);
        assert!(lead() > at_first + HOUR);
    }
}
