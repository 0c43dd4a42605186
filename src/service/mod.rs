//! Use cases and background work.

mod accounts;
mod background;
mod calls;
mod changes;
mod grants;
mod lobby;
mod playing;
mod reading;
mod referee;
mod rows;
mod sign_in;
mod standings;
mod thinkers;
mod watchers;
mod webhooks;

use std::sync::Arc;

pub use accounts::Player;
pub use calls::{Call, IdempotencyKey, Reply};
pub use grants::Grant;
pub use playing::VersionGuard;
use quick_cache::sync::Cache;
pub use reading::GameQuery;
pub use rows::game_of;
pub use sign_in::Credentials;
pub use standings::{Leaderboard, Stats};
use tokio::sync::{Mutex, mpsc};
pub use watchers::Watch;
pub use webhooks::Webhooks;

use crate::{
    auth::{Provider, Tokens},
    clock::Millis,
    id::Id,
    metrics::Metrics,
    problem::Result,
    store::{Location, Store, maintenance},
    table::{Game, Lifetimes, Version},
};

const CACHED_GAMES: usize = 20_000;

pub struct Settings {
    pub database: Location,
    pub tokens: Tokens,
    pub provider: Option<Provider>,
    pub webhooks: Option<Webhooks>,
    pub lifetimes: Lifetimes,
    /// How long an idempotency key holds.
    pub key_lifetime: Millis,
    pub bot_threads: usize,
}

/// One instance of the service. Nothing in it decides anything: that is the database's job.
pub struct Service {
    pub metrics: Metrics,
    settings: Settings,
    store: Store,
    /// Nothing is answered from it until a read or a commit has confirmed the version.
    games: Cache<Id, Arc<Game>>,
    grants: grants::Grants,
    watchers: watchers::Watchers,
    thinkers: thinkers::Thinkers,
    /// Games in which the server is to move.
    summons: mpsc::UnboundedSender<(Id, Version)>,
    /// Callers for one quick match take turns here, rather than all racing for one seat.
    matchmakers: [Mutex<()>; 16],
}

impl Service {
    /// Starts the background work on the current runtime. The service lives as long as the process.
    pub fn start(settings: Settings) -> anyhow::Result<&'static Service> {
        let (store, notices) = Store::start(&settings.database);
        let (summons, summoned) = mpsc::unbounded_channel();
        let service = Box::leak(Box::new(Service {
            metrics: Metrics::default(),
            store,
            games: Cache::new(CACHED_GAMES),
            grants: grants::Grants::new(),
            watchers: watchers::Watchers::default(),
            thinkers: thinkers::Thinkers::start(settings.bot_threads)?,
            summons,
            matchmakers: Default::default(),
            settings,
        }));
        service.start_background(notices, summoned);
        Ok(service)
    }

    pub async fn check_ready(&self) -> Result<()> {
        Ok(self.store.read(maintenance::ping).await?)
    }

    pub fn render_metrics(&self) -> String {
        for (queue, depth) in self.store.queue_depths().into_iter().chain(self.thinkers.queue_depths()) {
            self.metrics.queue_depth.get_or_create(&[("queue", queue)]).set(depth as i64);
        }
        self.metrics.render()
    }
}
