//! A pool's waiting tables, with all that pairing needs to know of the people at them.

use std::collections::HashSet;

use talon_engine::id::PlayerId;
use talon_engine::table::{Draft, Game, Status, Wait};
use talon_engine::time::Millis;

use super::pairing::{PairingPolicy, Seeker};
use super::{Matchmaker, pairing, queries};
use crate::common::error::Result;
use crate::games::game_of;
use crate::services::news::GRACE;
use crate::services::ratings::{Rating, ratings_of};
use crate::store::{Conn, Lock, Tx, blocks};

pub struct WaitingTable {
    pub draft: Draft,
    /// One for each person.
    pub seekers: Vec<Seeker>,
}

impl WaitingTable {
    pub fn has_room(&self) -> bool {
        self.draft.game.status() == Status::Waiting
    }
}

pub struct Pool {
    /// Oldest first.
    pub tables: Vec<WaitingTable>,
    /// The pairs of players of whom one has blocked the other, both ways round.
    blocks: HashSet<(PlayerId, PlayerId)>,
}

pub fn seeker(rating: &Rating, waited: Millis, is_connected: bool) -> Seeker {
    Seeker { rating: rating.value, uncertainty: rating.uncertainty, waited, is_present: is_connected || waited < GRACE }
}

impl Pool {
    pub fn may_share(&self, player: PlayerId, other: PlayerId) -> bool {
        other != player && !self.blocks.contains(&(player, other))
    }

    /// The place of the table that suits a caller best, among those that `is_open` and that no block keeps them from.
    pub fn choose(
        &self,
        player: PlayerId,
        seeker: &Seeker,
        policy: PairingPolicy,
        is_open: impl Fn(usize, &WaitingTable) -> bool,
    ) -> Option<usize> {
        let is_welcome =
            |table: &WaitingTable| table.draft.game.player_ids().all(|other| self.may_share(player, other));
        let open: Vec<_> = self
            .tables
            .iter()
            .enumerate()
            .filter(|(place, table)| is_open(*place, table) && is_welcome(table))
            .collect();
        pairing::choose(seeker, open.iter().map(|(_, table)| &table.seekers[..]), policy).map(|chosen| open[chosen].0)
    }
}

impl Matchmaker {
    /// Reads a pool, and the blocks among its people and `newcomers`. A table that cannot be read is left out.
    pub(super) fn read_pool(&self, conn: &mut Conn, pool_key: &[u8], newcomers: &[PlayerId]) -> Result<Pool> {
        let games: Vec<_> = queries::in_pool(conn, pool_key)?.iter().flat_map(game_of).collect();
        let waiting: Vec<_> = games.iter().flat_map(Game::player_ids).collect();
        let blocks = blocks::between(conn, &[&waiting, newcomers].concat())?;
        let blocks = blocks.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]).collect();
        let Some(kind) = games.first().map(Game::kind) else { return Ok(Pool { tables: Vec::new(), blocks }) };
        let connected = self.presence.read_among(conn, &waiting)?;
        let now = self.games.base.clock.now();
        let mut ratings = ratings_of(conn, kind, &waiting)?.into_iter();
        let table = |game: Game| {
            let each = |(wait, rating): (Wait, _)| seeker(&rating, now - wait.since, connected.contains(&wait.player));
            WaitingTable {
                seekers: game.waits().zip(&mut ratings).map(each).collect(),
                draft: self.games.draft(game.into()),
            }
        };
        Ok(Pool { tables: games.into_iter().map(table).collect(), blocks })
    }

    /// Like [`Matchmaker::read_pool`], with the pool, its tables and all those people locked.
    pub(super) fn lock_pool(&self, tx: &mut Tx, pool_key: &[u8], newcomers: &[PlayerId]) -> Result<Pool> {
        tx.lock([Lock::pool(pool_key)])?;
        let ids: Vec<_> = queries::in_pool(tx, pool_key)?.iter().map(|row| row.id).collect();
        let tables = self.games.lock_all(tx, &ids)?;
        tx.lock(tables.iter().flat_map(|table| table.game.player_ids()).chain(newcomers.iter().copied()))?;
        self.read_pool(tx, pool_key, newcomers)
    }
}
