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

use crate::auth::{Apple, Authenticator, NameFilter, Providers, Tokens};
use crate::base::jobs::Runner;
use crate::base::{Base, ComputePool};
use crate::common::clock::Clock;
use crate::features::challenges::{PendingOffers, SentChallenges};
use crate::features::duties::{DueGameSender, Duties};
use crate::features::friends::Friends;
use crate::features::matchmaking::{FriendsAtOneTable, Matchmaker, OtherWaits, Walkouts};
use crate::features::play::coach::Reviews;
use crate::features::series::NextMatches;
use crate::features::tournaments::{TournamentGames, Tournaments};
use crate::games::{Consequence, Games, StoredGame};
use crate::management::accounts::{Accounts, on_sign_up};
use crate::management::moderation::{FinishedGames, Moderation};
use crate::management::retention::{Janitor, Retention};
use crate::services::news::{Hub, News, Presence};
use crate::services::outbox::{GamePushes, Outbox};
use crate::services::ratings::Ratings;
use crate::store::{Signal, Store};

pub struct Settings {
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
    reviews: Arc<Reviews>,
    ratings: Arc<Ratings>,
    matchmaker: Arc<Matchmaker>,
    moderation: Arc<Moderation>,
    duties: Arc<Duties>,
    janitor: Arc<Janitor>,
    outbox: Arc<Outbox>,
    friends: Arc<Friends>,
    tournaments: Arc<Tournaments>,
    runner: Arc<Runner>,
    readiness: Readiness,
}

/// The channels that the background loops read from.
pub struct Receivers {
    signals: UnboundedReceiver<Signal>,
    due_games: UnboundedReceiver<StoredGame>,
}

impl Service {
    /// It does nothing by itself until its loops are started.
    pub fn new(
        settings: Settings,
        store: Store,
        signals: UnboundedReceiver<Signal>,
    ) -> anyhow::Result<(Arc<Service>, Receivers)> {
        let Settings { clock, tokens, providers, outbox, names, lifetimes, retention, key_lifetime, .. } = settings;

        let compute_pool = ComputePool::start(settings.bot_threads)?.into();
        let base = Base {
            store,
            profiles: Arc::default(),
            clock,
            metrics: Arc::default(),
            compute_pool,
            key_lifetime,
            switches: Arc::default(),
        };
        let hub = Arc::new(Hub::default());
        let outbox = Arc::new(outbox);
        let presence = Presence::new(base.clone());
        let ratings = Arc::new(Ratings { base: base.clone() });
        let (due_game_sender, due_games) = mpsc::unbounded_channel();
        let consequences: Vec<Arc<dyn Consequence>> = vec![
            Arc::new(PendingOffers),
            hub.clone(),
            Arc::new(DueGameSender(due_game_sender)),
            outbox.clone(),
            Arc::new(GamePushes::new(outbox.clone(), presence.clone())),
            Arc::new(OtherWaits),
            Arc::new(FriendsAtOneTable),
            ratings.clone(),
            Arc::new(FinishedGames),
            Arc::new(Walkouts),
            Arc::new(SentChallenges),
            Arc::new(NextMatches),
            Arc::new(TournamentGames),
            base.metrics.clone(),
        ];
        let games = Arc::new(Games::new(base.clone(), lifetimes, consequences));
        let authenticator =
            Arc::new(Authenticator::new(base.clone(), tokens, providers, names, on_sign_up(outbox.clone())));
        let friends = Arc::new(Friends { base: base.clone(), presence: presence.clone(), outbox: outbox.clone() });
        let tournaments = Arc::new(Tournaments {
            games: games.clone(),
            authenticator: authenticator.clone(),
            outbox: outbox.clone(),
            pages: Default::default(),
        });
        let accounts = Arc::new(Accounts {
            base: base.clone(),
            authenticator: authenticator.clone(),
            games: games.clone(),
            friends: friends.clone(),
            tournaments: tournaments.clone(),
            outbox: outbox.clone(),
            apple: settings.apple,
        });
        let moderation = Arc::new(Moderation {
            base: base.clone(),
            accounts: accounts.clone(),
            games: games.clone(),
            authenticator: authenticator.clone(),
            friends: friends.clone(),
            tournaments: tournaments.clone(),
            outbox: outbox.clone(),
            ratings: ratings.clone(),
        });
        let service = Service {
            matchmaker: Matchmaker::new(games.clone(), presence.clone()).into(),
            news: News { games: games.clone(), authenticator, hub, presence, reading_switches: Default::default() }
                .into(),
            duties: Duties::new(games.clone()).into(),
            janitor: Janitor::new(base.clone(), accounts.clone(), retention).into(),
            runner: Runner::new(base),
            readiness: Readiness::default(),
            reviews: Arc::default(),
            games,
            accounts,
            ratings,
            moderation,
            outbox,
            friends,
            tournaments,
        };
        Ok((service.into(), Receivers { signals, due_games }))
    }

    pub fn store(&self) -> &Store {
        &self.games.base.store
    }
}
