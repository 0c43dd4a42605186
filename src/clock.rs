//! Wall-clock time.

use std::time::{SystemTime, UNIX_EPOCH};

use talon_engine::time::Millis;

/// Passed to whatever needs the time, so that a test can turn it forward instead of sleeping.
#[derive(Clone)]
pub enum Clock {
    System,
    #[cfg(test)]
    Manual(std::sync::Arc<parking_lot::Mutex<Millis>>),
}

impl Clock {
    pub fn now(&self) -> Millis {
        match self {
            Clock::System => {
                SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
            }
            #[cfg(test)]
            Clock::Manual(time) => *time.lock(),
        }
    }
}
