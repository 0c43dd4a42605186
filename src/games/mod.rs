//! Stored games: reading them, and the one way that they change. Features add to a change as its [`Consequence`]s.

mod calls;
mod change;
mod consequence;
mod follow_ups;
mod listing;
mod log;
mod logged_keys;
mod rows;

use std::sync::Arc;

pub use calls::{Call, Reply};
pub use consequence::Consequence;
pub use follow_ups::FollowUps;
pub use listing::{Activity, ActivityQuery, GameQuery};
use quick_cache::sync::Cache;
pub use rows::game_of;
use talon_engine::id::Id;
use talon_engine::rules::Seat;
use talon_engine::table::{Game, Lifetimes, Person};

use crate::base::Base;
use crate::error::{Error, Result};
use crate::store::{Fetched, blocks, players};

const CACHED_GAMES: usize = 20_000;

pub struct Games {
    pub base: Base,
    lifetimes: Lifetimes,
    consequences: Vec<Arc<dyn Consequence>>,
    /// Nothing is answered from it until a read or a commit has found the same version and stamp in the database.
    cache: Cache<Id, Arc<Game>>,
}

impl Games {
    pub fn new(base: Base, lifetimes: Lifetimes, consequences: Vec<Arc<dyn Consequence>>) -> Games {
        Games { base, lifetimes, consequences, cache: Cache::new(CACHED_GAMES) }
    }

    /// The game as the database has it now.
    pub async fn load(&self, id: Id) -> Result<Arc<Game>> {
        let cached = self.cache.get(&id);
        let fetched = self.base.store.fetch_game(id.0, cached.as_ref().map(|game| (game.version, game.stamp))).await?;
        match (fetched, cached) {
            (Fetched::Unchanged, Some(game)) => Ok(game),
            (Fetched::Row(row), _) => {
                let game = Arc::new(game_of(&row)?);
                self.remember(&game);
                Ok(game)
            }
            _ => Err(Error::NoSuchGame),
        }
    }

    /// Like [`Games::load`], but follows a player whom the matchmaker has moved to another table.
    pub async fn load_for(&self, player: Id, id: Id) -> Result<Arc<Game>> {
        let mut game = self.load(id).await?;
        while let Some(next) = game.forwarding(player) {
            game = Box::pin(self.load(next)).await?;
        }
        Ok(game)
    }

    /// A game and the caller's seat in it.
    pub async fn seat(&self, player: Id, id: Id) -> Result<(Arc<Game>, Seat)> {
        let game = self.load_for(player, id).await?;
        Ok(game.seat_of(player).map(|seat| (game, seat))?)
    }

    /// Those of `tables` that have no block between `player` and anyone at them. To either, the others are not there.
    pub async fn open_to<G: std::borrow::Borrow<Game>>(&self, player: Id, mut tables: Vec<G>) -> Result<Vec<G>> {
        let people: Vec<_> = tables.iter().flat_map(|table| table.borrow().player_ids()).map(|id| id.0).collect();
        if !people.is_empty() {
            let avoided = self.base.store.look_up(move |conn| blocks::among(conn, player.0, &people)).await?;
            tables.retain(|table| table.borrow().player_ids().all(|id| !avoided.contains(&id.0)));
        }
        Ok(tables)
    }

    /// The players whom a challenge names, and who have no seat at it.
    pub async fn invitees(&self, game: &Game) -> Result<Vec<Person>> {
        let ids: Vec<_> = game.invitees().map(|player| player.0).collect();
        let rows = self.base.store.look_up(move |conn| players::players(conn, &ids)).await?;
        Ok(game.invitees().filter_map(|id| Some(rows.iter().find(|row| row.id == id.0)?.person(None))).collect())
    }

    fn remember(&self, game: &Arc<Game>) {
        if game.status().is_over() {
            self.forget(game.id);
        } else if self.cache.peek(&game.id).is_none_or(|cached| cached.version <= game.version) {
            self.cache.insert(game.id, game.clone());
        }
    }

    pub fn forget(&self, id: Id) {
        self.cache.remove(&id);
    }

    pub fn forget_all(&self) {
        self.cache.clear();
    }
}
