//! A bounded queue from the HTTP threads to the database threads. Unlike a channel it never spins, and it hands
//! over a whole batch at once.

use std::collections::VecDeque;

use parking_lot::{Condvar, Mutex};

use super::StoreError;

const CAPACITY: usize = 4096;

pub struct Queue<T> {
    jobs: Mutex<VecDeque<T>>,
    filled: Condvar,
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Queue { jobs: Mutex::default(), filled: Condvar::new() }
    }

    pub fn push(&self, job: T) -> Result<(), StoreError> {
        let mut jobs = self.jobs.lock();
        if jobs.len() >= CAPACITY {
            return Err(StoreError::Overloaded);
        }
        jobs.push_back(job);
        drop(jobs);
        self.filled.notify_one();
        Ok(())
    }

    /// Waits for a job, then takes up to `most`.
    pub fn take(&self, most: usize) -> Vec<T> {
        let mut jobs = self.jobs.lock();
        self.filled.wait_while(&mut jobs, |jobs| jobs.is_empty());
        let count = jobs.len().min(most);
        jobs.drain(..count).collect()
    }

    pub fn depth(&self) -> usize {
        self.jobs.lock().len()
    }
}
