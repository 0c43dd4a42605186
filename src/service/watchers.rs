//! Streams and long polls waiting for games to change.
//!
//! A watcher is offered only the latest version and reads what it missed from the log, so a slow one costs
//! no memory and delays nobody.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::watch;

use super::Service;
use crate::{
    games::Seat,
    id::Id,
    limits,
    problem::{Problem, Result},
    table::{Game, Version},
};

type Latest = Option<Arc<Game>>;

#[derive(Default)]
pub(super) struct Watchers(Mutex<Registry>);

#[derive(Default)]
struct Registry {
    games: HashMap<Id, Vec<Listener>>,
    players: HashMap<Id, usize>,
    is_closed: bool,
}

struct Listener {
    latest: watch::Sender<Latest>,
    /// A player whose own moves are not worth waking for.
    defers: Option<Id>,
}

impl Listener {
    fn offer(&self, game: &Arc<Game>) {
        self.latest.send_if_modified(|latest| {
            let seen = latest.as_ref().map_or(0, |latest| latest.version);
            if seen < game.version {
                *latest = Some(game.clone());
            }
            let is_own_move = self.defers.is_some() && self.defers == game.mover && seen + 1 == game.version;
            seen < game.version && (!is_own_move || game.status().is_over())
        });
    }
}

impl Watchers {
    pub fn publish(&self, game: &Arc<Game>) {
        self.0.lock().games.get(&game.id).into_iter().flatten().for_each(|listener| listener.offer(game));
    }

    /// The oldest version that the game's watchers have, if it has any.
    pub fn version_of(&self, id: Id) -> Option<Version> {
        let version = |listener: &Listener| listener.latest.borrow().as_ref().map_or(0, |game| game.version);
        self.0.lock().games.get(&id)?.iter().map(version).min()
    }

    pub fn watched(&self) -> Vec<i64> {
        self.0.lock().games.keys().map(|id| id.0).collect()
    }
}

/// One waiting client.
pub struct Watch {
    service: &'static Service,
    player: Id,
    id: Id,
    latest: watch::Receiver<Latest>,
}

impl Watch {
    /// Waits for a version above `version`. `None` if the server is shutting down.
    pub async fn after(&mut self, version: Version) -> Option<Arc<Game>> {
        self.latest.wait_for(|game| game.as_ref().is_some_and(|game| game.version > version)).await.ok()?.clone()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.service.metrics.watches.dec();
        let mut registry = self.service.watchers.0.lock();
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

impl Service {
    /// Registers before loading, so that no change can fall between the two.
    pub async fn watch(&'static self, player: Id, id: Id, defer_own: bool) -> Result<(Watch, Arc<Game>, Seat)> {
        let watch = self.register(player, id, defer_own)?;
        let (game, seat) = self.game(player, id).await?;
        self.watchers.publish(&game);
        Ok((watch, game, seat))
    }

    fn register(&'static self, player: Id, id: Id, defer_own: bool) -> Result<Watch> {
        let mut registry = self.watchers.0.lock();
        if registry.is_closed {
            return Err(Problem::unavailable("This server is shutting down: try again."));
        }
        let held = registry.players.entry(player).or_default();
        if *held >= limits::WATCHES {
            let detail = format!("You have {} streams and long polls open: close one first.", limits::WATCHES);
            return Err(Problem::too_many("rate_limited", detail, 5));
        }
        *held += 1;
        let (sender, latest) = watch::channel(None);
        registry.games.entry(id).or_default().push(Listener { latest: sender, defers: defer_own.then_some(player) });
        self.metrics.watches.inc();
        Ok(Watch { service: self, player, id, latest })
    }

    /// Ends every stream and long poll, for a shutdown.
    pub fn dismiss_watchers(&self) {
        *self.watchers.0.lock() = Registry { is_closed: true, ..Registry::default() };
    }
}
