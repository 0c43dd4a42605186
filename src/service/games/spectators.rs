//! Those who watch a game from outside.
//!
//! A move wakes none of them: each looks for itself, twice a second and at a moment of its own. So any number of them
//! cost a move one write to memory, and their messages are spread over time.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::{sync::watch, time::sleep};

use super::Games;
use crate::{
    error::{Error, Result},
    id::Id,
    service::presence::Connection,
    table::{Game, Version},
};

const LOOK_EVERY: std::ops::Range<u64> = 300..700;

#[derive(Default)]
pub(super) struct Audiences(Mutex<HashMap<Id, watch::Sender<Arc<Game>>>>);

impl Audiences {
    pub fn publish(&self, game: &Arc<Game>) {
        if game.setup().watchable
            && let Some(latest) = self.0.lock().get(&game.id)
        {
            latest.send_if_modified(|latest| (latest.version < game.version).then(|| *latest = game.clone()).is_some());
        }
    }

    pub fn version_of(&self, id: Id) -> Option<Version> {
        Some(self.0.lock().get(&id)?.borrow().version)
    }

    pub fn watched(&self) -> Vec<i64> {
        self.0.lock().keys().map(|id| id.0).collect()
    }

    pub fn dismiss_all(&self) {
        self.0.lock().clear();
    }
}

pub struct Spectator {
    games: Arc<Games>,
    id: Id,
    latest: Option<watch::Receiver<Arc<Game>>>,
    _connection: Connection,
}

impl Spectator {
    /// Waits for a version above `version`. `None` at a shutdown.
    pub async fn next(&self, version: Version) -> Option<Arc<Game>> {
        let latest = self.latest.as_ref()?;
        loop {
            sleep(Duration::from_millis(rand::random_range(LOOK_EVERY))).await;
            latest.has_changed().ok()?;
            if latest.borrow().version > version {
                return Some(latest.borrow().clone());
            }
        }
    }
}

impl Drop for Spectator {
    fn drop(&mut self) {
        let mut audiences = self.games.audiences.0.lock();
        self.latest = None;
        if audiences.get(&self.id).is_some_and(watch::Sender::is_closed) {
            audiences.remove(&self.id);
        }
    }
}

impl Games {
    /// A block between the caller and anyone at the table hides it.
    pub async fn on_show(&self, player: Id, id: Id) -> Result<Arc<Game>> {
        let game = match self.load(id).await {
            Err(Error::NoSuchGame) => None,
            game => Some(game?).filter(|game| game.setup().watchable),
        };
        self.open_to(player, game.into_iter().collect()).await?.pop().ok_or(Error::NotWatchable)
    }

    pub async fn spectate(self: &Arc<Self>, player: Id, id: Id) -> Result<(Spectator, Arc<Game>)> {
        let game = self.on_show(player, id).await?;
        let spectator = {
            let mut audiences = self.audiences.0.lock();
            let _connection = self.presence.connect(player)?;
            let latest = audiences.entry(id).or_insert_with(|| watch::Sender::new(game)).subscribe();
            Spectator { games: self.clone(), id, latest: Some(latest), _connection }
        };
        // Again, for any change since the first reading.
        let game = self.load(id).await?;
        self.audiences.publish(&game);
        Ok((spectator, game))
    }
}
