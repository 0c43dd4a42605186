//! Who may follow a single game.

use std::sync::Arc;

use talon_engine::id::{GameId, PlayerId};
use talon_engine::rules::Viewer;
use talon_engine::table::Game;

use super::News;
use super::listener::Listener;
use crate::common::error::{Error, Outage, Result};
use crate::games::{LONGEST_CHAIN, StoredGame};
use crate::store::{Topic, tournaments};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Player,
    Spectator,
}

impl Role {
    pub fn viewer(self, game: &Game, player: PlayerId) -> Result<Viewer> {
        Ok(if self == Role::Player { Viewer::Seat(game.seat_of(player)?) } else { Viewer::Watcher })
    }
}

impl News {
    /// The game, if the caller may follow it in that role. A block between a spectator and anyone at the table hides it.
    pub(super) async fn look_at(&self, player: PlayerId, role: Role, id: GameId) -> Result<Arc<Game>> {
        if role == Role::Player {
            let (StoredGame { game, .. }, _) = self.games.seat(player, id).await?;
            if game.is_waiting_quick_match() {
                self.presence.touch(player);
            }
            return Ok(game);
        }
        let game =
            self.games.load(id).await.map_err(|it| if it == Error::NoSuchGame { Error::NotWatchable } else { it })?;
        let is_allowed = match game.setup().tournament {
            Some(tournament) if !game.setup().watchable => {
                self.games.base.store.read(move |conn| tournaments::has_member(conn, tournament, player)).await?
            }
            _ => game.setup().watchable,
        };
        self.games.open_to(player, Vec::from_iter(is_allowed.then_some(game))).await?.pop().ok_or(Error::NotWatchable)
    }

    /// Like [`News::look_at`], and listens to all that could change the answer.
    pub(super) async fn listen_and_look(&self, listener: &mut Listener, role: Role, id: GameId) -> Result<Arc<Game>> {
        let mut topics = vec![Topic::Game(id)];
        for _ in 0..LONGEST_CHAIN {
            topics.iter().for_each(|topic| listener.listen_to(*topic));
            let game = self.look_at(listener.player(), role, id).await?;
            let could_block = game.player_ids().filter(|_| role == Role::Spectator).map(Topic::Account);
            let needed: Vec<_> = could_block.chain([Topic::Game(game.id)]).collect();
            if needed.iter().all(|topic| topics.contains(topic)) {
                return Ok(game);
            }
            topics = needed;
        }
        Err(Outage::Overload.into())
    }
}
