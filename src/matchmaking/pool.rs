//! A pool's waiting tables, with all that pairing needs to know of the people at them.

use std::collections::HashSet;
use std::sync::Arc;

use talon_engine::id::Id;
use talon_engine::table::{Game, Wait};
use talon_engine::time::Millis;

use super::pairing::{Seeker, Standards};
use super::{Matchmaker, pairing, queries};
use crate::error::Result;
use crate::games::game_of;
use crate::news::GRACE;
use crate::ratings::Rating;
use crate::store::blocks;

pub struct Table {
    pub game: Arc<Game>,
    /// One for each person.
    pub seekers: Vec<Seeker>,
    pub people: Vec<Id>,
}

pub struct Pool {
    /// Oldest first.
    pub tables: Vec<Table>,
    /// Of every table, even one that cannot be read.
    pub numbers_taken: Vec<u8>,
    /// The pairs of players of whom one has blocked the other, both ways round.
    blocks: HashSet<(Id, Id)>,
}

pub fn seeker(rating: &Rating, waited: Millis, is_connected: bool) -> Seeker {
    Seeker { rating: rating.value, uncertainty: rating.uncertainty, waited, is_present: is_connected || waited < GRACE }
}

impl Pool {
    /// The place of the table that suits a caller best, among those that `is_open` and that no block keeps them from.
    pub fn choose(
        &self,
        player: Id,
        seeker: &Seeker,
        standards: Standards,
        is_open: impl Fn(usize, &Table) -> bool,
    ) -> Option<usize> {
        let is_welcome = |table: &Table| {
            table.people.iter().all(|other| *other != player && !self.blocks.contains(&(player, *other)))
        };
        let open: Vec<_> = self
            .tables
            .iter()
            .enumerate()
            .filter(|(place, table)| is_open(*place, table) && is_welcome(table))
            .collect();
        pairing::choose(seeker, open.iter().map(|(_, table)| &table.seekers[..]), standards)
            .map(|chosen| open[chosen].0)
    }
}

impl Matchmaker {
    /// Reads a pool, and the blocks among its people and `newcomers`. A table that cannot be read is left out.
    pub(super) async fn pool(&self, pool_key: Vec<u8>, newcomers: Vec<Id>) -> Result<Pool> {
        let (store, now) = (&self.games.base.store, self.games.base.clock.now());
        let number_at = pool_key.len();
        let rows = store.look_up(move |conn| queries::in_pool(conn, &pool_key)).await?;
        let numbers_taken = rows.iter().filter_map(|row| row.match_key.as_ref()?.get(number_at).copied()).collect();
        let games: Vec<_> = rows.iter().flat_map(game_of).collect();
        let waiting: Vec<_> = games.iter().flat_map(Game::player_ids).collect();
        let everyone: Vec<_> = waiting.iter().chain(&newcomers).map(|player| player.0).collect();
        let blocks = store.look_up(move |conn| blocks::between(conn, &everyone)).await?;
        let blocks = blocks.into_iter().flat_map(|(one, other)| [(Id(one), Id(other)), (Id(other), Id(one))]).collect();
        let Some(kind) = games.first().map(Game::kind) else {
            return Ok(Pool { tables: Vec::new(), numbers_taken, blocks });
        };

        let connected = self.presence.among(waiting.clone()).await?;
        let mut ratings = self.ratings.of(kind, waiting).await?.into_iter();
        let table = |game: Game| {
            let each = |(wait, rating): (Wait, _)| seeker(&rating, now - wait.since, connected.contains(&wait.player));
            Table {
                seekers: game.waits().zip(&mut ratings).map(each).collect(),
                people: game.player_ids().collect(),
                game: game.into(),
            }
        };
        Ok(Pool { tables: games.into_iter().map(table).collect(), numbers_taken, blocks })
    }
}
