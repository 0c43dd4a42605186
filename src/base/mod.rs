//! What every feature stands on.

mod actor;
mod idempotency;
mod paging;
mod profiles;
mod switches;
mod thinkers;

use std::sync::Arc;

pub use actor::Actor;
pub use idempotency::{IdempotencyKey, Receipt};
pub use paging::{Page, Paging};
use parking_lot::RwLock;
pub use profiles::Profiles;
pub use switches::{SWITCHES, Switches, version_numbers};
use talon_engine::time::Millis;
pub use thinkers::{Lane, Thinkers};

use crate::clock::Clock;
use crate::metrics::Metrics;
use crate::store::Store;

#[derive(Clone)]
pub struct Base {
    pub store: Store,
    pub profiles: Arc<Profiles>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
    pub thinkers: Arc<Thinkers>,
    /// How long an idempotency key holds.
    pub key_lifetime: Millis,
    /// As they were last read.
    pub switches: Arc<RwLock<Switches>>,
}
