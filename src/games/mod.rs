//! Stored games: reading them, and the one way that they change. Features add to a change as its [`Consequence`]s.

mod calls;
mod change;
mod closing;
mod consequence;
mod listing;
mod log;
mod moves;
mod pacing;
mod rows;
mod saving;
mod seating;
mod stored_game;

use std::borrow::Borrow;
use std::sync::Arc;

pub use calls::{Call, Reply};
pub use change::Change;
pub use consequence::Consequence;
pub use listing::{Activity, ActivityQuery, GameQuery};
use quick_cache::sync::Cache;
pub use rows::{BOT_LEASE, FLEXIBLE_LIST, game_of, match_key};
pub use seating::{Joiner, stop_waiting};
pub use stored_game::{Stamp, StoredGame};
use talon_engine::id::{GameId, PlayerId};
use talon_engine::rules::Seat;
use talon_engine::table::{Game, Lifetimes};

use crate::base::Base;
use crate::common::error::{Error, Result};
use crate::common::random;
use crate::store::schema::GameRow;
use crate::store::{blocks, games};

const CACHED_GAMES: usize = 20_000;
/// More games than one id can lead through, by a series' next matches or by the matchmaker's moves.
pub const LONGEST_CHAIN: usize = 32;

pub struct Games {
    pub base: Base,
    pub lifetimes: Lifetimes,
    consequences: Vec<Arc<dyn Consequence>>,
    /// Nothing is answered from it until a read or a commit has found the same version and stamp in the database.
    cache: Cache<GameId, StoredGame>,
    /// A random number that marks the stamps that this instance draws.
    stamp_prefix: i32,
    moves: moves::MoveQueue,
    timelines: log::Timelines,
}

impl Games {
    pub fn new(base: Base, lifetimes: Lifetimes, consequences: Vec<Arc<dyn Consequence>>) -> Games {
        let (cache, stamp_prefix) = (Cache::new(CACHED_GAMES), random::any());
        Games {
            base,
            lifetimes,
            consequences,
            cache,
            stamp_prefix,
            moves: moves::MoveQueue::default(),
            timelines: log::Timelines::default(),
        }
    }

    /// The game as the database has it now.
    pub async fn load(&self, id: GameId) -> Result<Arc<Game>> {
        Ok(self.load_stored(id).await?.game)
    }

    /// Like [`Games::load`], with the stamp.
    pub async fn load_stored(&self, id: GameId) -> Result<StoredGame> {
        let cached = self.cache.get(&id);
        let read = self.base.store.read(move |conn| match &cached {
            Some(game) if games::identity(conn, id)? == Some((game.version, game.stamp.0)) => Ok((game.clone(), false)),
            _ => Ok((rows::stored_game_of(&games::find(conn, id)?.ok_or(Error::NoSuchGame)?)?, true)),
        });
        let (game, is_fresh) = read.await?;
        if is_fresh {
            self.remember(&game);
        }
        Ok(game)
    }

    /// In order of id. One that is damaged or deleted is left out.
    pub async fn load_all(&self, ids: Vec<GameId>) -> Result<Vec<Arc<Game>>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let rows = self.base.store.read(move |conn| games::find_all(conn, &ids)).await?;
        let found = rows.iter().flat_map(|row| self.decode(row)).inspect(|stored| self.remember(stored));
        Ok(found.map(|stored| stored.game).collect())
    }

    fn decode(&self, row: &GameRow) -> Result<StoredGame> {
        let cached = self.cache.get(&row.id).filter(|game| game.identity() == (row.version, Stamp(row.stamp)));
        cached.map_or_else(|| rows::stored_game_of(row), Ok)
    }

    /// Like [`Games::load_stored`], but follows a player whom the matchmaker has moved to another table.
    async fn load_for(&self, player: PlayerId, mut id: GameId) -> Result<StoredGame> {
        for _ in 0..LONGEST_CHAIN {
            let game = self.load_stored(id).await?;
            let Some(next) = game.forwarding(player) else { return Ok(game) };
            id = next;
        }
        Err(Error::NoSuchGame)
    }

    /// A game and the caller's seat in it.
    pub async fn seat(&self, player: PlayerId, id: GameId) -> Result<(StoredGame, Seat)> {
        let game = self.load_for(player, id).await?;
        Ok(game.seat_of(player).map(|seat| (game, seat))?)
    }

    /// Those of `tables` at which nobody has blocked `player`, or been blocked by them.
    pub async fn open_to<G: Borrow<Game>>(&self, player: PlayerId, mut tables: Vec<G>) -> Result<Vec<G>> {
        let people: Vec<_> = tables.iter().flat_map(|table| table.borrow().player_ids()).collect();
        if !people.is_empty() {
            let avoided = self.base.store.read(move |conn| blocks::among(conn, player, &people)).await?;
            tables.retain(|table| table.borrow().player_ids().all(|id| !avoided.contains(&id)));
        }
        Ok(tables)
    }

    fn remember(&self, game: &StoredGame) {
        if game.status().is_over() {
            self.forget(game.id);
        } else if self.cache.peek(&game.id).is_none_or(|cached| cached.version <= game.version) {
            self.cache.insert(game.id, game.clone());
        }
    }

    pub fn forget(&self, id: GameId) {
        self.cache.remove(&id);
    }

    pub fn forget_all(&self) {
        self.cache.clear();
    }
}
