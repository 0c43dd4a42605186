//! Puts the features together as one server.

mod app;
mod catalogue;
mod listen;
mod loops;
mod observe;
pub mod openapi;
mod pages;
mod routes;
mod status;
#[cfg(test)]
mod tests;
mod upgrade;

use std::sync::Arc;

pub use listen::{Http, bind};
use status::Readiness;
use talon_engine::table::Lifetimes;
use talon_engine::time::Millis;
use tokio::sync::mpsc;
use tokio::sync::mpsc::UnboundedReceiver;
pub use upgrade::upgrade;

use crate::accounts::Accounts;
use crate::auth::{Apple, Gate, NameFilter, Providers, Tokens};
use crate::base::{Base, Thinkers};
use crate::challenges::SentChallenges;
use crate::clock::Clock;
use crate::duties::{DueGame, Duties, DutyBell};
use crate::friends::Friends;
use crate::games::{Consequence, FollowUps, Games};
use crate::matchmaking::{Matchmaker, OtherWaits, Walkouts, left_in_the_lurch};
use crate::moderation::Moderation;
use crate::news::{Hub, News, Presence};
use crate::outbox::{Outbox, TurnPushes};
use crate::ratings::Ratings;
use crate::retention::{Janitor, Retention};
use crate::store::{Location, Signal, Store};
use crate::tournaments::Tournaments;
use crate::{series, tournaments};

pub struct Settings {
    pub database: Location,
    /// The same PostgreSQL database, past any pooler.
    pub direct_database: Option<Location>,
    pub clock: Clock,
    pub tokens: Tokens,
    pub providers: Providers,
    pub apple: Option<Apple>,
    pub outbox: Outbox,
    pub names: NameFilter,
    pub lifetimes: Lifetimes,
    pub retention: Retention,
    /// How long an idempotency key holds.
    pub key_lifetime: Millis,
    pub bot_threads: usize,
}

/// One instance. Nothing that it holds decides anything: that is the database's job.
pub struct Service {
    games: Arc<Games>,
    pub news: Arc<News>,
    accounts: Arc<Accounts>,
    ratings: Arc<Ratings>,
    matchmaker: Arc<Matchmaker>,
    moderation: Arc<Moderation>,
    duties: Arc<Duties>,
    janitor: Arc<Janitor>,
    outbox: Arc<Outbox>,
    friends: Arc<Friends>,
    tournaments: Arc<Tournaments>,
    waits_to_renew: Arc<FollowUps>,
    series_to_continue: Arc<FollowUps>,
    tournaments_to_wake: Arc<FollowUps>,
    readiness: Readiness,
}

/// What the loops listen to.
pub struct Bells {
    signals: UnboundedReceiver<Signal>,
    due_games: UnboundedReceiver<DueGame>,
}

impl Service {
    /// It does nothing by itself until its loops are started.
    pub fn new(settings: Settings) -> anyhow::Result<(Arc<Service>, Bells)> {
        let Settings { clock, tokens, providers, outbox, names, lifetimes, retention, key_lifetime, .. } = settings;
        let (store, signals) = Store::start(&settings.database, settings.direct_database.as_ref());
        let thinkers = Thinkers::start(settings.bot_threads)?.into();
        let base = Base { store: store.into(), clock, metrics: Arc::default(), thinkers, key_lifetime };

        let (hub, outbox, ratings) =
            (Arc::new(Hub::default()), Arc::new(outbox), Arc::new(Ratings { base: base.clone() }));
        let waits_to_renew = Arc::new(FollowUps::new("wait_again", left_in_the_lurch));
        let (series_to_continue, tournaments_to_wake) =
            (Arc::new(series::follow_ups()), Arc::new(tournaments::follow_ups()));
        let ((duty_bell, due_games), presence) = (mpsc::unbounded_channel(), Presence::new(base.clone()));
        let consequences: Vec<Arc<dyn Consequence>> = vec![
            hub.clone(),
            Arc::new(DutyBell(duty_bell)),
            outbox.clone(),
            Arc::new(TurnPushes::new(outbox.clone(), presence.clone())),
            ratings.clone(),
            Arc::new(OtherWaits),
            Arc::new(Walkouts),
            Arc::new(SentChallenges),
            waits_to_renew.clone(),
            series_to_continue.clone(),
            tournaments_to_wake.clone(),
            base.metrics.clone(),
        ];
        let games = Arc::new(Games::new(base.clone(), lifetimes, consequences));

        let gate = Arc::new(Gate::new(base.clone(), tokens, providers, names));
        let accounts = Arc::new(Accounts::new(games.clone(), gate.clone(), settings.apple));
        let friends = Arc::new(Friends { base: base.clone(), presence: presence.clone(), outbox: outbox.clone() });
        let service = Service {
            matchmaker: Matchmaker::new(games.clone(), ratings.clone(), presence.clone()).into(),
            news: News { games: games.clone(), gate: gate.clone(), hub, presence }.into(),
            duties: Duties::new(games.clone()).into(),
            janitor: Janitor::new(base.clone(), accounts.clone(), retention).into(),
            tournaments: Tournaments { games: games.clone(), gate: gate.clone(), outbox: outbox.clone() }.into(),
            moderation: Moderation {
                base,
                games: games.clone(),
                gate,
                accounts: accounts.clone(),
                friends: friends.clone(),
                outbox: outbox.clone(),
            }
            .into(),
            readiness: Readiness::default(),
            games,
            accounts,
            ratings,
            outbox,
            friends,
            waits_to_renew,
            series_to_continue,
            tournaments_to_wake,
        };
        Ok((service.into(), Bells { signals, due_games }))
    }
}
