//! Use cases and background work. Nothing that an instance holds decides anything: that is the database's job.

mod accounts;
mod games;
mod idempotency;
mod results;
mod scheduler;
#[cfg(test)]
mod tests;
mod upgrade;
mod webhooks;

use std::sync::Arc;

pub use accounts::{Accounts, Credentials, Grant, Leaderboard, LinkedIdentity, Player, Profile, ProfileChange, Stats};
pub use games::{Call, GameQuery, Games, Reply, Watch, game_of};
pub use idempotency::IdempotencyKey;
pub use scheduler::Scheduler;
pub use upgrade::upgrade;
pub use webhooks::{Message as WebhookMessage, Webhooks};

use crate::{
    auth::{Providers, Tokens},
    clock::{Clock, Millis},
    error::Result,
    metrics::Metrics,
    store::{Location, Store, maintenance},
    table::Lifetimes,
};

pub struct Settings {
    pub database: Location,
    pub clock: Clock,
    pub tokens: Tokens,
    pub providers: Providers,
    pub webhooks: Option<Webhooks>,
    pub lifetimes: Lifetimes,
    /// How long an idempotency key holds.
    pub key_lifetime: Millis,
    pub bot_threads: usize,
}

/// What every part of the service stands on.
#[derive(Clone)]
struct Base {
    store: Arc<Store>,
    clock: Clock,
    metrics: Arc<Metrics>,
}

/// One instance's use cases.
pub struct Service {
    pub games: Arc<Games>,
    pub accounts: Arc<Accounts>,
    base: Base,
}

impl Service {
    /// The scheduler does nothing until it is started.
    pub fn new(settings: Settings) -> anyhow::Result<(Service, Scheduler)> {
        let Settings { database, clock, tokens, providers, webhooks, lifetimes, key_lifetime, bot_threads } = settings;
        let (store, notices) = Store::start(&database);
        let base = Base { store: store.into(), clock, metrics: Arc::default() };
        let (games, summons) = Games::new(base.clone(), lifetimes, key_lifetime, bot_threads, webhooks.map(Arc::new))?;
        let accounts = Arc::new(Accounts::new(base.clone(), games.clone(), tokens, providers));
        let scheduler = Scheduler::new(base.clone(), games.clone(), accounts.clone(), notices, summons);
        Ok((Service { games, accounts, base }, scheduler))
    }

    pub async fn check_ready(&self) -> Result<()> {
        Ok(self.base.store.read(maintenance::ping).await?)
    }

    pub fn metrics(&self) -> &Metrics {
        &self.base.metrics
    }

    pub fn render_metrics(&self) -> String {
        for (queue, depth) in self.base.store.queue_depths().into_iter().chain(self.games.queue_depths()) {
            self.metrics().queue_depth.get_or_create(&[("queue", queue)]).set(depth as i64);
        }
        self.metrics().render()
    }
}
