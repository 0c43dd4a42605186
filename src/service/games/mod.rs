//! Everything that is done to games, and seen of them.

mod calls;
mod challenges;
mod change;
mod coach;
mod company;
mod emotes;
mod listing;
mod lobby;
mod matchmaker;
mod playing;
mod reading;
mod referee;
mod rows;
mod spectators;
mod thinkers;
mod watchers;

use std::sync::Arc;

pub use calls::{Call, Reply};
pub use emotes::EMOTES;
pub use listing::{Activity, ActivityQuery, GameQuery, Opponent};
use quick_cache::sync::Cache;
pub use rows::game_of;
pub use spectators::Spectator;
use tokio::sync::mpsc;
pub use watchers::Watch;

use super::{Base, Outbox, news::Inboxes, presence::Presence};
use crate::{
    clock::Millis,
    error::{Error, Result},
    id::Id,
    store::Fetched,
    table::{Game, Lifetimes, Version},
};

const CACHED_GAMES: usize = 20_000;

/// A game in which the server is to move.
pub type Summons = (Id, Version);

pub struct Games {
    pub(super) base: Base,
    lifetimes: Lifetimes,
    pub(super) key_lifetime: Millis,
    /// Nothing is answered from it until a read or a commit has confirmed the version.
    cache: Cache<Id, Arc<Game>>,
    pub(super) watchers: Arc<watchers::Watchers>,
    audiences: spectators::Audiences,
    pub(super) inboxes: Inboxes,
    pub(super) outbox: Outbox,
    thinkers: thinkers::Thinkers,
    summons: mpsc::UnboundedSender<Summons>,
    matchmaker: matchmaker::Matchmaker,
    pub(super) presence: Arc<Presence>,
}

impl Games {
    pub(super) fn new(
        base: Base,
        lifetimes: Lifetimes,
        key_lifetime: Millis,
        bot_threads: usize,
        outbox: Outbox,
    ) -> std::io::Result<(Arc<Games>, mpsc::UnboundedReceiver<Summons>)> {
        let (summons, summoned) = mpsc::unbounded_channel();
        let games = Games {
            watchers: Arc::default(),
            presence: Presence::new(base.clone()),
            base,
            lifetimes,
            key_lifetime,
            cache: Cache::new(CACHED_GAMES),
            audiences: Default::default(),
            inboxes: Inboxes::default(),
            outbox,
            thinkers: thinkers::Thinkers::start(bot_threads)?,
            summons,
            matchmaker: matchmaker::Matchmaker::new(),
        };
        Ok((games.into(), summoned))
    }

    /// The game as the database has it now.
    pub(super) async fn load(&self, id: Id) -> Result<Arc<Game>> {
        let cached = self.cache.get(&id);
        let game = match (self.base.store.fetch_game(id.0, cached.as_ref().map(|game| game.version)).await?, cached) {
            (Fetched::Unchanged, Some(game)) => return Ok(game),
            (Fetched::Row(row), _) => Arc::new(game_of(&row)?),
            _ => return Err(Error::NoSuchGame),
        };
        // A commit may have overtaken this read.
        if self.cache.peek(&id).is_none_or(|now| now.version < game.version) {
            self.remember(&game);
        }
        Ok(game)
    }

    /// Like [`Games::load`], but follows a player whom the matchmaker has moved to another table.
    async fn load_for(&self, player: Id, id: Id) -> Result<Arc<Game>> {
        let mut game = self.load(id).await?;
        while let Some(next) = game.forwarding(player) {
            game = Box::pin(self.load(next)).await?;
        }
        Ok(game)
    }

    /// Offers a game to those who follow it by its id.
    pub(super) fn publish(&self, game: &Arc<Game>) {
        self.watchers.publish(game);
        self.audiences.publish(game);
    }

    /// The oldest version that those who follow a game by its id have, if any do.
    pub(super) fn followed_at(&self, id: Id) -> Option<Version> {
        self.watchers.version_of(id).into_iter().chain(self.audiences.version_of(id)).min()
    }

    pub(super) fn followed(&self) -> Vec<i64> {
        [self.watchers.watched(), self.audiences.watched()].concat()
    }

    /// Ends a player's streams and long polls.
    pub(super) fn dismiss(&self, player: Id) {
        if self.presence.is_here(player) {
            self.watchers.dismiss(player);
            self.inboxes.dismiss(player);
        }
    }

    /// Ends every stream and long poll, for a shutdown.
    pub fn dismiss_all(&self) {
        self.presence.close();
        self.watchers.dismiss_all();
        self.audiences.dismiss_all();
        self.inboxes.dismiss_all();
    }

    fn remember(&self, game: &Arc<Game>) {
        self.publish(game);
        if game.status().is_over() {
            self.cache.remove(&game.id);
        } else {
            self.cache.insert(game.id, game.clone());
        }
    }

    pub(super) fn queue_depths(&self) -> [(&'static str, usize); 4] {
        self.thinkers.queue_depths()
    }
}
