//! Reading a game's log.

use std::sync::Arc;

use talon_engine::stored::Stored;
use talon_engine::table::{Entry, Game, LogPage, Version};

use super::Games;
use crate::base::{Actor, Lane};
use crate::error::{Error, Result};
use crate::store::games;

/// A log of this many versions takes less time to work on than to hand to another thread and back, if that is busy.
const SHORT_LOG: Version = 300;

impl Games {
    /// The entries after version `after`, of at most `limit` versions. The latest ones need no query.
    pub async fn log(&self, game: &Game, after: Version, limit: Version) -> Result<Vec<(Version, Entry)>> {
        let last = after.saturating_add(limit).min(game.version);
        let mut entries = match game.recent_entries(after)? {
            Some(entries) => entries,
            None => Box::pin(self.stored_entries(game, after, last)).await?,
        };
        entries.retain(|(version, _)| *version <= last);
        let is_whole = entries.len() as Version == (last - after).max(0);
        is_whole.then_some(entries).ok_or_else(|| Error::damaged("its log has gaps"))
    }

    async fn stored_entries(&self, game: &Game, after: Version, last: Version) -> Result<Vec<(Version, Entry)>> {
        let (id, from, to) = (game.id, LogPage::start_for(after + 1), last.min(game.progress.recent.first - 1));
        let mut entries = Vec::new();
        for bytes in self.base.store.bulk().read(move |conn| games::pages(conn, id, from, to)).await? {
            entries.extend(LogPage::decode(&bytes)?.entries_after(after)?);
        }
        Ok([entries, game.progress.recent.entries_after(after)?].concat())
    }

    pub async fn log_of_deal(&self, game: &Game) -> Result<Vec<(Version, Entry)>> {
        self.log(game, game.before_deal(), Version::MAX).await
    }

    /// The stored bytes of every page before the recent one.
    pub async fn full_pages(&self, game: &Game) -> Result<Vec<Vec<u8>>> {
        let (id, last) = (game.id, game.progress.recent.first - 1);
        self.base.store.bulk().read(move |conn| games::pages(conn, id, 1, last)).await
    }

    /// Runs `work` on a game's whole log. A long one is read and worked on away from the threads that serve moves.
    pub async fn with_whole_log<T: Send + 'static>(
        &self,
        payer: impl Into<Actor>,
        game: Arc<Game>,
        work: impl FnOnce(&Game, &[(Version, Entry)]) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let pages = self.full_pages(&game).await?;
        let is_long = game.version > SHORT_LOG;
        let work = move |_| work(&game, &game.whole_log(&pages)?);
        if is_long { self.base.thinkers.run(Lane::Records, payer, work).await? } else { work(1) }
    }
}
