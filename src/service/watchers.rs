//! Streams and long polls waiting for games to change.
//!
//! A watcher is offered only the latest version and reads what it missed from the log, so a slow one costs
//! no memory and delays nobody.

use std::{collections::HashMap, sync::Arc};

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
    /// Each game's channel, and how many watch it.
    games: HashMap<Id, (watch::Sender<Latest>, usize)>,
    players: HashMap<Id, usize>,
    is_closed: bool,
}

impl Watchers {
    pub fn publish(&self, game: &Arc<Game>) {
        let sender = self.0.lock().games.get(&game.id).map(|(sender, _)| sender.clone());
        sender.inspect(|sender| {
            sender.send_if_modified(|latest| {
                let is_newer = latest.as_ref().is_none_or(|latest| latest.version < game.version);
                if is_newer {
                    *latest = Some(game.clone());
                }
                is_newer
            });
        });
    }

    /// The version that the game's watchers have, if it has any.
    pub fn version_of(&self, id: Id) -> Option<Version> {
        self.0.lock().games.get(&id).map(|(sender, _)| sender.borrow().as_ref().map_or(0, |game| game.version))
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
        let is_last = |count: &mut usize| {
            *count -= 1;
            *count == 0
        };
        if registry.games.get_mut(&self.id).is_some_and(|(_, count)| is_last(count)) {
            registry.games.remove(&self.id);
        }
        if registry.players.get_mut(&self.player).is_some_and(is_last) {
            registry.players.remove(&self.player);
        }
    }
}

impl Service {
    /// Registers before loading, so that no change can fall between the two.
    pub async fn watch(&'static self, player: Id, id: Id) -> Result<(Watch, Arc<Game>, Seat)> {
        let watch = self.register(player, id)?;
        let (game, seat) = self.game(player, id).await?;
        self.watchers.publish(&game);
        Ok((watch, game, seat))
    }

    fn register(&'static self, player: Id, id: Id) -> Result<Watch> {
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
        let (sender, count) = registry.games.entry(id).or_default();
        *count += 1;
        self.metrics.watches.inc();
        Ok(Watch { service: self, player, id, latest: sender.subscribe() })
    }

    /// Ends every stream and long poll, for a shutdown.
    pub fn dismiss_watchers(&self) {
        *self.watchers.0.lock() = Registry { is_closed: true, ..Registry::default() };
    }
}
