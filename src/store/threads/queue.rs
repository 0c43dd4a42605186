//! A bounded queue from the HTTP threads to the database threads. Unlike a channel it never spins, and it hands
//! over a whole batch at once.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use crate::store::StoreError;

/// Room for every stream of a busy instance to come back at once, after a restart.
const CAPACITY: usize = 32_768;
/// The longest that a job waits for others to join its batch.
const LONGEST_GATHERING: Duration = Duration::from_millis(3);
/// After this long, a batch is taken from a thread that has not finished gathering it. Any sooner, and a saturated
/// server's batches would be cut in two.
const PATIENCE: Duration = Duration::from_millis(10);

pub type Answer<T> = oneshot::Sender<Result<T, StoreError>>;

pub struct Queue<T> {
    state: Mutex<State<T>>,
    released: Condvar,
}

struct State<T> {
    jobs: VecDeque<T>,
    gathering_until: Option<Instant>,
    /// Takers who wait with no time limit.
    sleepers: usize,
}

/// Held by the first job of a batch, which is taken when this is dropped or, if its thread is busy, when its time is up.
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
        self.0.state.lock().gathering_until = None;
        self.0.released.notify_one();
    }
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        let state = State { jobs: VecDeque::new(), gathering_until: None, sleepers: 0 };
        Queue { state: Mutex::new(state), released: Condvar::new() }
    }

    pub fn push(&self, job: T) -> Result<Option<Gathering<'_, T>>, StoreError> {
        let mut state = self.state.lock();
        if state.jobs.len() >= CAPACITY {
            return Err(StoreError::Overloaded);
        }
        let is_first = state.jobs.is_empty();
        if is_first {
            state.gathering_until = Some(Instant::now() + PATIENCE);
            if state.sleepers > 0 {
                self.released.notify_one();
            }
        }
        state.jobs.push_back(job);
        Ok(is_first.then(|| Gathering(self)))
    }

    /// Waits for jobs, then takes up to `most`.
    pub fn take(&self, most: usize) -> Vec<T> {
        let mut state = self.state.lock();
        // A taker who has just worked dozes rather than sleeps, so that a busy server need not wake it twice a batch.
        if state.jobs.is_empty() {
            self.released.wait_for(&mut state, PATIENCE);
        }
        loop {
            if state.jobs.is_empty() {
                state.sleepers += 1;
                self.released.wait(&mut state);
                state.sleepers -= 1;
            } else if let Some(until) = state.gathering_until.filter(|until| *until > Instant::now()) {
                self.released.wait_until(&mut state, until);
            } else {
                break;
            }
        }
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

    #[test]
    fn a_thread_that_is_too_busy_to_finish_gathering_holds_up_no_batch() {
        let (queue, (taken, takings)) = (std::sync::Arc::new(Queue::new()), std::sync::mpsc::channel());
        let taker = queue.clone();
        std::thread::spawn(move || (0..2).try_for_each(|_| taken.send(taker.take(10))));
        for is_asleep in [true, false] {
            while is_asleep && queue.state.lock().sleepers == 0 {
                std::thread::yield_now();
            }
            let _never_finished = queue.push(7).unwrap();
            assert_eq!(takings.recv_timeout(Duration::from_secs(30)), Ok(vec![7]));
        }
    }
}
