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
use talon_engine::table::{Game, Lifetimes};
use talon_engine::time::Millis;
use tokio::sync::mpsc;
use tokio::sync::mpsc::UnboundedReceiver;
pub use upgrade::upgrade;

use crate::accounts::{Accounts, on_sign_up};
use crate::auth::{Apple, Gate, NameFilter, Providers, Tokens};
use crate::base::{Base, Thinkers};
use crate::challenges::{PendingOffers, SentChallenges};
use crate::clock::Clock;
use crate::duties::{Duties, DutyBell};
use crate::friends::Friends;
use crate::games::{Consequence, Games};
use crate::jobs::Runner;
use crate::matchmaking::{FriendsAtOneTable, Matchmaker, OtherWaits, Walkouts};
use crate::moderation::{FinishedGames, Moderation};
use crate::news::{Hub, News, Presence};
use crate::outbox::{Outbox, TurnPushes};
use crate::play::coach::Reviews;
use crate::ratings::Ratings;
use crate::retention::{Janitor, Retention};
use crate::series::NextMatches;
use crate::store::{Signal, Store};
use crate::tournaments::{TournamentGames, Tournaments};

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

/// What the loops listen to.
pub struct Bells {
    signals: UnboundedReceiver<Signal>,
    due_games: UnboundedReceiver<Arc<Game>>,
}

impl Service {
    /// It does nothing by itself until its loops are started.
    pub fn new(
        settings: Settings,
        store: Store,
        signals: UnboundedReceiver<Signal>,
    ) -> anyhow::Result<(Arc<Service>, Bells)> {
        let Settings { clock, tokens, providers, outbox, names, lifetimes, retention, key_lifetime, .. } = settings;

        let thinkers = Thinkers::start(settings.bot_threads)?.into();
        let base = Base {
            store,
            profiles: Arc::default(),
            clock,
            metrics: Arc::default(),
            thinkers,
            key_lifetime,
            switches: Arc::default(),
        };
        let (hub, outbox, presence) = (Arc::new(Hub::default()), Arc::new(outbox), Presence::new(base.clone()));
        let ratings = Arc::new(Ratings { base: base.clone() });
        let (duty_bell, due_games) = mpsc::unbounded_channel();
        let consequences: Vec<Arc<dyn Consequence>> = vec![
            Arc::new(PendingOffers),
            hub.clone(),
            Arc::new(DutyBell(duty_bell)),
            outbox.clone(),
            Arc::new(TurnPushes::new(outbox.clone(), presence.clone())),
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
        let gate = Arc::new(Gate::new(base.clone(), tokens, providers, names, on_sign_up(outbox.clone())));
        let friends = Arc::new(Friends { base: base.clone(), presence: presence.clone(), outbox: outbox.clone() });
        let tournaments = Arc::new(Tournaments {
            games: games.clone(),
            gate: gate.clone(),
            outbox: outbox.clone(),
            pages: Default::default(),
        });
        let accounts = Arc::new(Accounts {
            base: base.clone(),
            gate: gate.clone(),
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
            gate: gate.clone(),
            friends: friends.clone(),
            tournaments: tournaments.clone(),
            outbox: outbox.clone(),
            ratings: ratings.clone(),
        });
        let service = Service {
            matchmaker: Matchmaker::new(games.clone(), presence.clone()).into(),
            news: News { games: games.clone(), gate, hub, presence }.into(),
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
        Ok((service.into(), Bells { signals, due_games }))
    }

    pub fn store(&self) -> &Store {
        &self.games.base.store
    }
}
