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

use super::Games;
use crate::{
    error::Result,
    id::Id,
    service::presence::Connection,
    table::{Game, Version},
};

type Latest = Option<Arc<Game>>;

#[derive(Default)]
pub struct Watchers {
    games: Mutex<HashMap<Id, Vec<Listener>>>,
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
    pub fn publish(&self, game: &Arc<Game>) {
        self.games.lock().get(&game.id).into_iter().flatten().for_each(|listener| listener.offer(game));
    }

    /// The oldest version that the game's watchers have, if it has any.
    pub fn version_of(&self, id: Id) -> Option<Version> {
        let version = |listener: &Listener| listener.latest.borrow().as_ref().map_or(0, |game| game.version);
        self.games.lock().get(&id)?.iter().map(version).min()
    }

    pub fn dismiss_all(&self) {
        self.games.lock().clear();
    }

    pub fn dismiss(&self, player: Id) {
        let mut games = self.games.lock();
        games.values_mut().for_each(|listeners| listeners.retain(|listener| listener.player != player));
    }

    pub fn watched(&self) -> Vec<i64> {
        self.games.lock().keys().map(|id| id.0).collect()
    }
}

/// One waiting client.
pub struct Watch {
    watchers: Arc<Watchers>,
    player: Id,
    id: Id,
    defers_own: bool,
    latest: watch::Receiver<Latest>,
    _connection: Connection,
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut games = self.watchers.games.lock();
        if let Entry::Occupied(mut listeners) = games.entry(self.id) {
            listeners.get_mut().retain(|listener| !listener.latest.subscribe().same_channel(&self.latest));
            if listeners.get().is_empty() {
                listeners.remove();
            }
        }
    }
}

impl Games {
    /// Registers before loading, so that no change can fall between the two.
    pub async fn watch(&self, player: Id, mut id: Id, defers_own: bool) -> Result<(Watch, Arc<Game>)> {
        loop {
            let watch = self.register(player, id, defers_own)?;
            let (game, _) = self.seat(player, id).await?;
            if std::mem::replace(&mut id, game.id) == game.id {
                self.watchers.publish(&game);
                return Ok((watch, game));
            }
        }
    }

    /// Waits for a version above `version`, at whichever table the player is moved to. `None` if they are dismissed.
    pub async fn next(&self, watch: &mut Watch, version: Version) -> Option<Arc<Game>> {
        loop {
            let is_newer = |game: &Latest| game.as_ref().is_some_and(|game| game.version > version);
            let game = watch.latest.wait_for(is_newer).await.ok()?.clone()?;
            let Some(next) = game.forwarding(watch.player) else { return Some(game) };
            (*watch, _) = Box::pin(self.watch(watch.player, next, watch.defers_own)).await.ok()?;
        }
    }

    fn register(&self, player: Id, id: Id, defers_own: bool) -> Result<Watch> {
        let mut games = self.watchers.games.lock();
        let _connection = self.presence.connect(player)?;
        let (sender, latest) = watch::channel(None);
        games.entry(id).or_default().push(Listener { latest: sender, player, defers_own });
        Ok(Watch { watchers: self.watchers.clone(), player, id, defers_own, latest, _connection })
    }
}
