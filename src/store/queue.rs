//! A bounded queue from the HTTP threads to the database threads. Unlike a channel it never spins, and it hands
//! over a whole batch at once.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use parking_lot::{Condvar, Mutex};

use super::StoreError;

const CAPACITY: usize = 4096;
/// The longest that a job waits for others to join its batch.
const LONGEST_GATHERING: Duration = Duration::from_millis(3);

pub struct Queue<T> {
    state: Mutex<State<T>>,
    released: Condvar,
}

struct State<T> {
    jobs: VecDeque<T>,
    is_gathering: bool,
}

/// Held by the first job of a batch, which cannot be taken until this is dropped.
pub struct Gathering<'a, T>(&'a Queue<T>);

impl<T> Gathering<'_, T> {
    /// Lets this thread's other requests run for as long as they add to the batch. A quiet server thus waits
    /// for nothing, and a busy one spreads the cost of a round trip or a sync over many jobs.
    pub async fn finish(self) {
        let (started, mut depth) = (Instant::now(), 0);
        while std::mem::replace(&mut depth, self.0.depth()) < depth && started.elapsed() < LONGEST_GATHERING {
            tokio::task::yield_now().await;
        }
    }
}

impl<T> Drop for Gathering<'_, T> {
    fn drop(&mut self) {
        self.0.state.lock().is_gathering = false;
        self.0.released.notify_one();
    }
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Queue { state: Mutex::new(State { jobs: VecDeque::new(), is_gathering: false }), released: Condvar::new() }
    }

    pub fn push(&self, job: T) -> Result<Option<Gathering<'_, T>>, StoreError> {
        let mut state = self.state.lock();
        if state.jobs.len() >= CAPACITY {
            return Err(StoreError::Overloaded);
        }
        let is_first = state.jobs.is_empty();
        state.is_gathering |= is_first;
        state.jobs.push_back(job);
        Ok(is_first.then(|| Gathering(self)))
    }

    /// Waits for jobs, then takes up to `most`.
    pub fn take(&self, most: usize) -> Vec<T> {
        let mut state = self.state.lock();
        self.released.wait_while(&mut state, |state| state.jobs.is_empty() || state.is_gathering);
        if state.jobs.len() > most {
            self.released.notify_one();
        }
        let count = state.jobs.len().min(most);
        state.jobs.drain(..count).collect()
    }

    pub fn depth(&self) -> usize {
        self.state.lock().jobs.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_sheds_work_until_some_is_taken() {
        let queue = Queue::new();
        assert!((0..CAPACITY).all(|job| queue.push(job).is_ok()));
        assert_eq!(queue.push(0).err(), Some(StoreError::Overloaded));
        assert_eq!(queue.take(2), [0, 1]);
        assert!(queue.push(0).is_ok());
    }
}
