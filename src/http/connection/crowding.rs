//! Keeps connections within the number of files that the process may open.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::common::limits;

/// For the database, the log and the like.
const OWN_FILES: usize = 96;
const MOST_WEBHOOKS: usize = 512;

/// How the files that the process may open are shared out.
pub struct Capacity {
    pub webhooks: usize,
    /// No more are accepted than this.
    pub connections: usize,
    open: AtomicUsize,
    large_bodies: Semaphore,
}

/// Counts for as long as its connection lasts.
pub struct Occupancy {
    capacity: Arc<Capacity>,
    is_surplus: bool,
}

#[derive(PartialEq)]
pub enum Crowding {
    Roomy,
    /// Connections are closed after each answer, rather than kept idle.
    Tight,
    /// The last few connections only say to come back, as the alternative is to say nothing.
    Full,
}

impl Capacity {
    pub fn of(files: usize) -> Capacity {
        let webhooks = MOST_WEBHOOKS.min(files / 8).max(1);
        Capacity {
            webhooks,
            connections: files.saturating_sub(OWN_FILES + webhooks).max(16),
            open: AtomicUsize::new(0),
            large_bodies: Semaphore::new(limits::LARGE_BODIES),
        }
    }

    pub fn occupy(self: &Arc<Self>) -> Occupancy {
        let others = self.open.fetch_add(1, Ordering::Relaxed);
        Occupancy { capacity: self.clone(), is_surplus: others >= self.connections - self.connections / 8 }
    }
}

impl Drop for Occupancy {
    fn drop(&mut self) {
        self.capacity.open.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Occupancy {
    pub fn room_for_large_body(&self) -> Option<SemaphorePermit<'_>> {
        self.capacity.large_bodies.try_acquire().ok()
    }

    pub fn crowding(&self) -> Crowding {
        match self.capacity.open.load(Ordering::Relaxed) {
            _ if self.is_surplus => Crowding::Full,
            open if open > self.capacity.connections / 4 * 3 => Crowding::Tight,
            _ => Crowding::Roomy,
        }
    }
}
