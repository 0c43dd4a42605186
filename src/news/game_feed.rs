//! Following one game, from a seat or from outside.

use std::sync::Arc;
use std::time::Duration;

use talon_engine::id::Id;
use talon_engine::rules::Viewer;
use talon_engine::table::{Entry, Game, Version};

use super::News;
use super::delivery::{Feed, long_poll};
use super::hub::{Listener, Waking};
use crate::auth::Grant;
use crate::error::{Error, Outage, Result};
use crate::http::Reader;
use crate::store::{Topic, tournaments};

/// Bounds the memory that one reader can tie up.
pub const VERSIONS_AT_ONCE: Version = 48;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Player,
    Spectator,
}

pub struct GameFeed {
    news: Arc<News>,
    listener: Listener,
    role: Role,
    /// The latest version.
    pub game: Arc<Game>,
    /// The version that the reader has.
    pub told: Version,
}

impl News {
    /// The game, if the caller may follow it in that role. A block between a spectator and anyone at the table hides it.
    pub(super) async fn look_at(&self, player: Id, role: Role, id: Id) -> Result<Arc<Game>> {
        if role == Role::Player {
            let (game, _) = self.games.seat(player, id).await?;
            if game.is_waiting_quick_match() {
                self.presence.touch(player);
            }
            return Ok(game);
        }
        let game =
            self.games.load(id).await.map_err(|it| if it == Error::NoSuchGame { Error::NotWatchable } else { it })?;
        let is_allowed = match game.setup().tournament {
            Some(Id(tournament)) if !game.setup().watchable => {
                self.games.base.store.look_up(move |conn| tournaments::has_member(conn, tournament, player.0)).await?
            }
            _ => game.setup().watchable,
        };
        self.games.open_to(player, Vec::from_iter(is_allowed.then_some(game))).await?.pop().ok_or(Error::NotWatchable)
    }

    /// Like [`News::look_at`], and listens to all that could change the answer.
    async fn listen_and_look(&self, listener: &mut Listener, role: Role, id: Id) -> Result<Arc<Game>> {
        let mut topics = vec![Topic::Game(id)];
        loop {
            topics.iter().for_each(|topic| _ = listener.listen_to(*topic));
            let game = self.look_at(listener.player(), role, id).await?;
            let could_block = game.player_ids().filter(|_| role == Role::Spectator).map(Topic::Account);
            let needed: Vec<_> = could_block.chain([Topic::Game(game.id)]).collect();
            if needed.iter().all(|topic| topics.contains(topic)) {
                return Ok(game);
            }
            topics = needed;
        }
    }

    /// The game once it is past version `after`, which by default is the present one, or as it stands after `wait`.
    pub async fn await_game(
        self: &Arc<Self>,
        reader: &Reader,
        (grant, role): (Grant, Role),
        id: Id,
        after: Option<Version>,
        wait: Duration,
    ) -> Result<Arc<Game>> {
        if !wait.is_zero() {
            let mut feed = Box::pin(GameFeed::open(self, grant, role, id, false)).await?;
            feed.told = after.unwrap_or(feed.told);
            match Box::pin(long_poll(&mut feed, reader, wait)).await {
                Err(Error::Unavailable(Outage::Shutdown)) => {}
                outcome => return outcome.map(|()| feed.game),
            }
        }
        self.look_at(grant.caller.player, role, id).await
    }
}

impl GameFeed {
    pub async fn open(news: &Arc<News>, grant: Grant, role: Role, id: Id, defers_own: bool) -> Result<GameFeed> {
        let waking = match role {
            Role::Spectator => Waking::NowAndThen,
            Role::Player if defers_own => Waking::UnlessOwnMove,
            Role::Player => Waking::Always,
        };
        let mut listener = news.listen(grant, waking)?;
        let game = news.listen_and_look(&mut listener, role, id).await?;
        Ok(GameFeed { news: news.clone(), listener, role, told: game.version, game })
    }

    pub fn viewer(&self) -> Result<Viewer> {
        Ok(if self.role == Role::Player {
            Viewer::Seat(self.game.seat_of(self.listener.player())?)
        } else {
            Viewer::Watcher
        })
    }

    /// The next few entries that the reader lacks.
    pub async fn next_entries(&mut self) -> Result<Vec<(Version, Entry)>> {
        let log = self.news.games.log(&self.game, self.told, VERSIONS_AT_ONCE).await?;
        self.told += log.len() as Version;
        Ok(log)
    }
}

impl Feed for GameFeed {
    fn listener(&self) -> &Listener {
        &self.listener
    }

    async fn refresh(&mut self) -> Result<()> {
        let mail = self.listener.take().await?;
        let newer = mail.games.into_iter().find(|game| game.id == self.game.id && game.version > self.game.version);
        let is_reseated = newer.as_ref().is_some_and(|game| !game.player_ids().eq(self.game.player_ids()));
        if is_reseated || mail.has_account_change && self.role == Role::Spectator {
            self.game = Box::pin(self.news.listen_and_look(&mut self.listener, self.role, self.game.id)).await?;
        } else if let Some(game) = newer {
            self.game = game;
        }
        Ok(())
    }

    fn has_news(&self) -> bool {
        self.told < self.game.version
    }
}
