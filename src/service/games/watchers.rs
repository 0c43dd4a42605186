//! Streams and long polls waiting for games to change.
//!
//! A watcher is offered only the latest version and reads what it missed from the log, so a slow one costs
//! no memory and delays nobody.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::watch;

use super::Games;
use crate::{
    error::{Error, Outage, Result},
    games::Seat,
    id::Id,
    limits,
    table::{Game, Version},
};

type Latest = Option<Arc<Game>>;

pub struct Watchers {
    registry: Mutex<Registry>,
    count: Gauge,
}

#[derive(Default)]
struct Registry {
    games: HashMap<Id, Vec<Listener>>,
    players: HashMap<Id, usize>,
    is_closed: bool,
}

struct Listener {
    latest: watch::Sender<Latest>,
    player: Id,
    /// Their own moves are not worth waking for.
    defers_own: bool,
}

impl Listener {
    fn offer(&self, game: &Arc<Game>) {
        self.latest.send_if_modified(|latest| {
            let seen = latest.as_ref().map_or(0, |latest| latest.version);
            if seen < game.version {
                *latest = Some(game.clone());
            }
            let is_own_move = self.defers_own && game.mover == Some(self.player) && seen + 1 == game.version;
            seen < game.version && (!is_own_move || game.status().is_over())
        });
    }
}

impl Watchers {
    pub(super) fn new(count: Gauge) -> Watchers {
        Watchers { registry: Mutex::default(), count }
    }

    pub fn publish(&self, game: &Arc<Game>) {
        self.registry.lock().games.get(&game.id).into_iter().flatten().for_each(|listener| listener.offer(game));
    }

    /// The oldest version that the game's watchers have, if it has any.
    pub fn version_of(&self, id: Id) -> Option<Version> {
        let version = |listener: &Listener| listener.latest.borrow().as_ref().map_or(0, |game| game.version);
        self.registry.lock().games.get(&id)?.iter().map(version).min()
    }

    pub fn include(&self, player: Id) -> bool {
        self.registry.lock().players.contains_key(&player)
    }

    /// Ends a player's streams and long polls.
    pub fn dismiss(&self, player: Id) {
        if self.include(player) {
            let mut registry = self.registry.lock();
            registry.games.values_mut().for_each(|listeners| listeners.retain(|listener| listener.player != player));
        }
    }

    pub fn watched(&self) -> Vec<i64> {
        self.registry.lock().games.keys().map(|id| id.0).collect()
    }
}

/// One waiting client.
pub struct Watch {
    watchers: Arc<Watchers>,
    player: Id,
    id: Id,
    latest: watch::Receiver<Latest>,
}

impl Watch {
    /// Waits for a version above `version`. `None` if the watcher has been dismissed.
    pub async fn after(&mut self, version: Version) -> Option<Arc<Game>> {
        self.latest.wait_for(|game| game.as_ref().is_some_and(|game| game.version > version)).await.ok()?.clone()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.watchers.count.dec();
        let mut registry = self.watchers.registry.lock();
        if let Entry::Occupied(mut listeners) = registry.games.entry(self.id) {
            listeners.get_mut().retain(|listener| !listener.latest.subscribe().same_channel(&self.latest));
            if listeners.get().is_empty() {
                listeners.remove();
            }
        }
        if let Entry::Occupied(mut held) = registry.players.entry(self.player) {
            *held.get_mut() -= 1;
            if *held.get() == 0 {
                held.remove();
            }
        }
    }
}

impl Games {
    /// Registers before loading, so that no change can fall between the two.
    pub async fn watch(&self, player: Id, id: Id, defer_own: bool) -> Result<(Watch, Arc<Game>, Seat)> {
        let watch = self.register(player, id, defer_own)?;
        let (game, seat) = self.seat(player, id).await?;
        self.watchers.publish(&game);
        Ok((watch, game, seat))
    }

    fn register(&self, player: Id, id: Id, defer_own: bool) -> Result<Watch> {
        let mut registry = self.watchers.registry.lock();
        if registry.is_closed {
            return Err(Outage::Shutdown.into());
        }
        let held = registry.players.entry(player).or_default();
        if *held >= limits::WATCHES {
            return Err(Error::TooManyWatches);
        }
        *held += 1;
        let (sender, latest) = watch::channel(None);
        registry.games.entry(id).or_default().push(Listener { latest: sender, player, defers_own: defer_own });
        self.watchers.count.inc();
        Ok(Watch { watchers: self.watchers.clone(), player, id, latest })
    }

    /// Ends every stream and long poll, for a shutdown.
    pub fn dismiss_watchers(&self) {
        *self.watchers.registry.lock() = Registry { is_closed: true, ..Registry::default() };
    }
}
