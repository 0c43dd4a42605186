//! Brings together callers at different tables whom time has made suit each other.

use std::cmp::Reverse;
use std::sync::Arc;

use talon_engine::table::Draft;

use super::pairing::PairingPolicy;
use super::pool::Pool;
use super::{Matchmaker, queries};
use crate::common::error::Result;

const POOLS_AT_ONCE: usize = 32;

impl Matchmaker {
    /// Returns whether there may be more to merge.
    pub async fn merge_tables(self: Arc<Self>) -> Result<bool> {
        let (store, mut has_merged) = (&self.games.base.store, false);
        for pool_key in store.bulk().read(|conn| queries::pools_with_several_tables(conn, POOLS_AT_ONCE)).await? {
            // The callers who are being seated will take the empty seats sooner.
            if self.arrivals.lock().contains_key(&pool_key) {
                continue;
            }
            // Mostly there is nothing to do, and a read finds that out without holding up a move.
            let (matchmaker, key) = (self.clone(), pool_key.clone());
            if store.read(move |conn| next_merge(matchmaker.read_pool(conn, &key, &[])?)).await?.is_empty() {
                continue;
            }
            let matchmaker = self.clone();
            let merge = store.write(move |tx| {
                let drafts = next_merge(matchmaker.lock_pool(tx, &pool_key, &[])?)?;
                Ok(!matchmaker.games.save(tx, drafts)?.is_empty())
            });
            has_merged |= merge.await.unwrap_or(false);
        }
        Ok(has_merged)
    }
}

/// The drafts that move one caller to another table, if any should move. That table's version must be at least that of
/// their own, so that their app sees the version go up.
fn next_merge(mut pool: Pool) -> Result<Vec<Draft>> {
    pool.tables.sort_by_key(|table| Reverse(table.draft.game.version));
    for place in 0..pool.tables.len() {
        let from = &pool.tables[place];
        let policy = PairingPolicy { minds_rating: true, minds_absence: from.draft.game.setup().has_short_clock() };
        for (wait, seeker) in Vec::from_iter(from.draft.game.waits().zip(from.seekers.iter().copied())) {
            // Someone who has gone must not keep a table that they share from filling.
            if seeker.is_gone(policy) && from.seekers.len() > 1 {
                let mut from = pool.tables.remove(place).draft;
                from.stop_waiting(wait.player);
                return Ok(vec![from]);
            }
            if let Some(to) = pool.choose(wait.player, &seeker, policy, |other, _| other < place) {
                let mut from = pool.tables.remove(place).draft;
                let mut to = pool.tables.remove(to).draft;
                to.take_over(wait, &mut from)?;
                return Ok(vec![to, from]);
            }
        }
    }
    Ok(Vec::new())
}
