//! Brings together callers at different tables whom time has made suit each other.

use std::cmp::Reverse;

use super::pairing::Standards;
use super::pool::Pool;
use super::{Matchmaker, queries};
use crate::error::Result;
use crate::games::Call;
use crate::lobby::stop_waiting;

const POOLS_AT_ONCE: usize = 32;

impl Matchmaker {
    /// Returns whether there may be more to merge.
    pub async fn merge_tables(&self) -> Result<bool> {
        let mut has_merged = false;
        for pool_key in
            self.games.base.store.read(|conn| queries::pools_with_several_tables(conn, POOLS_AT_ONCE)).await?
        {
            // The callers who are being seated will take the empty seats sooner.
            if !self.arrivals.lock().contains_key(&pool_key) {
                has_merged |= self.merge_once(self.pool(pool_key, Vec::new()).await?).await.unwrap_or(false);
            }
        }
        Ok(has_merged)
    }

    /// A caller moves only to a table of at least their own one's version, so that the version they hold stays behind.
    async fn merge_once(&self, mut pool: Pool) -> Result<bool> {
        pool.tables.sort_by_key(|table| Reverse(table.game.version));
        for (place, from) in pool.tables.iter().enumerate() {
            let standards = Standards { minds_rating: true, minds_absence: from.game.setup().has_short_clock() };
            for (wait, seeker) in from.game.waits().zip(&from.seekers) {
                // Someone who has gone must not keep a table that they share from filling.
                if seeker.is_gone(standards) && from.seekers.len() > 1 {
                    return stop_waiting(&self.games, wait.player, from.game.id).await.map(|()| true);
                }
                let Some(to) = pool.choose(wait.player, seeker, standards, |other, _| other < place) else { continue };
                let mut draft = self.games.draft(pool.tables[to].game.clone());
                draft.take_over(wait, self.games.draft(from.game.clone()))?;
                return Ok(self.games.commit(&Call::SERVER, draft).await?.is_some());
            }
        }
        Ok(false)
    }
}
