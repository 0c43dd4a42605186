//! What every feature is given: the store, the clock, metrics and the threads for long work.

mod actor;
mod compute_pool;
mod idempotency;
pub mod jobs;
pub mod metrics;
mod paging;
mod player;
mod profiles;
mod switches;

use std::sync::Arc;

pub use actor::Actor;
pub use compute_pool::{ComputePool, Lane};
pub use idempotency::{IdempotencyKey, Receipt};
pub use paging::{Page, Paging};
use parking_lot::RwLock;
pub use player::Player;
pub use profiles::Profiles;
pub use switches::{SWITCHES, Switches, version_numbers};
use talon_engine::time::Millis;

use crate::base::metrics::Metrics;
use crate::common::clock::Clock;
use crate::store::Store;

#[derive(Clone)]
pub struct Base {
    pub store: Store,
    pub profiles: Arc<Profiles>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
    pub compute_pool: Arc<ComputePool>,
    /// How long an idempotency key holds.
    pub key_lifetime: Millis,
    /// As they were last read.
    pub switches: Arc<RwLock<Switches>>,
}
