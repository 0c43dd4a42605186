//! Use cases and background work. Nothing that an instance holds decides anything: that is the database's job.

mod accounts;
mod games;
mod idempotency;
mod moderation;
mod news;
mod outbox;
mod paging;
mod pairing;
mod presence;
mod rating;
mod results;
mod scheduler;
#[cfg(test)]
mod tests;
mod upgrade;

use std::sync::Arc;

pub use accounts::{
    Accounts, Credentials, Grant, Leaderboard, LinkedIdentity, NameFilter, Player, Profile, ProfileChange, Stats,
};
pub use games::{Activity, ActivityQuery, Call, EMOTES, GameQuery, Games, Opponent, Reply, Spectator, Watch, game_of};
pub use idempotency::IdempotencyKey;
pub use moderation::{Action, Moderation, PlayerFile, REASONS, Report, ReportMessage};
pub use news::{Cursor, Feed, News};
pub use outbox::{ChallengeMessage, Fcm, Message as WebhookMessage, Outbox, Push, Webhooks};
pub use paging::{Page, Paging};
pub use scheduler::{Retention, Scheduler};
use tokio::sync::Mutex;
pub use upgrade::upgrade;

use crate::{
    auth::{Providers, Tokens},
    clock::{Clock, Millis, SECOND},
    error::Result,
    metrics::Metrics,
    store::{Location, Store, maintenance},
    table::Lifetimes,
};

pub struct Settings {
    pub database: Location,
    /// The same PostgreSQL database, past any pooler.
    pub direct_database: Option<Location>,
    pub clock: Clock,
    pub tokens: Tokens,
    pub providers: Providers,
    pub outbox: Outbox,
    pub names: NameFilter,
    pub lifetimes: Lifetimes,
    pub retention: Retention,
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
    pub moderation: Moderation,
    base: Base,
    /// When a write was last tried for a readiness check, and how it went.
    write_check: Mutex<(Millis, Result<()>)>,
}

impl Service {
    /// The scheduler does nothing until it is started.
    pub fn new(settings: Settings) -> anyhow::Result<(Service, Scheduler)> {
        let (store, notices) = Store::start(&settings.database, settings.direct_database.as_ref());
        let base = Base { store: store.into(), clock: settings.clock, metrics: Arc::default() };
        let Settings { tokens, providers, outbox, names, lifetimes, retention, key_lifetime, bot_threads, .. } =
            settings;
        let (games, summons) = Games::new(base.clone(), lifetimes, key_lifetime, bot_threads, outbox)?;
        let accounts = Arc::new(Accounts::new(base.clone(), games.clone(), tokens, providers, names));
        let scheduler = Scheduler::new(base.clone(), games.clone(), accounts.clone(), notices, summons, retention);
        let moderation = Moderation { base: base.clone(), games: games.clone(), accounts: accounts.clone() };
        Ok((Service { games, accounts, moderation, base, write_check: Mutex::new((0, Ok(()))) }, scheduler))
    }

    /// Ready means that a move could be stored. Anyone may ask, so a write is tried at most once a second.
    pub async fn check_ready(&self) -> Result<()> {
        let Base { store, clock, .. } = &self.base;
        store.read(maintenance::ping).await?;
        let (mut last, now) = (self.write_check.lock().await, clock.now());
        if now.abs_diff(last.0) >= SECOND as u64 {
            let outcome = store.write(move |conn| maintenance::try_writing(conn, now)).await;
            *last = (clock.now(), outcome.map_err(Into::into));
        }
        last.1.clone()
    }

    pub fn now(&self) -> Millis {
        self.base.clock.now()
    }

    pub fn metrics(&self) -> &Metrics {
        &self.base.metrics
    }

    pub fn render_metrics(&self) -> String {
        for (queue, depth) in self.base.store.queue_depths().into_iter().chain(self.games.queue_depths()) {
            self.metrics().queue_depth.get_or_create(&[("queue", queue)]).set(depth as i64);
        }
        self.metrics().hearing.set(self.base.store.is_hearing().into());
        self.metrics().render()
    }
}
