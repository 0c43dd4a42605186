//! What every feature stands on.

mod idempotency;
mod paging;
mod thinkers;

use std::sync::Arc;

pub use idempotency::IdempotencyKey;
pub use paging::{Page, Paging};
use talon_engine::time::Millis;
pub use thinkers::{Lane, Thinkers};

use crate::clock::Clock;
use crate::metrics::Metrics;
use crate::store::Store;

#[derive(Clone)]
pub struct Base {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
    pub thinkers: Arc<Thinkers>,
    /// How long an idempotency key holds.
    pub key_lifetime: Millis,
}
