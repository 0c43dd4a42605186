//! Reading a game's log.

use std::sync::Arc;

use quick_cache::sync::Cache;
use talon_engine::id::GameId;
use talon_engine::stored::Stored;
use talon_engine::table::{Entry, Game, LogPage, Timeline, Version};

use super::{Games, Stamp, StoredGame};
use crate::base::{Actor, Lane};
use crate::common::error::{Error, Result};
use crate::store::games;

/// A log of this many versions takes less time to work on than to hand to another thread and back, if that is busy.
const SHORT_LOG: Version = 300;

/// About 20 MB of them.
const CACHED_VERSIONS: u64 = 60_000;

type TimelineKey = (GameId, (Version, Stamp));

#[derive(Clone)]
struct ByVersions;

impl quick_cache::Weighter<TimelineKey, Arc<Timeline>> for ByVersions {
    fn weight(&self, _: &TimelineKey, timeline: &Arc<Timeline>) -> u64 {
        timeline.versions() as u64
    }
}

/// Of the games that people are stepping through.
pub(super) struct Timelines(Cache<TimelineKey, Arc<Timeline>, ByVersions>);

impl Default for Timelines {
    fn default() -> Timelines {
        // A cache is divided by the number of items that it expects, and one part must hold the longest game.
        Timelines(Cache::with_weighter(1, CACHED_VERSIONS, ByVersions))
    }
}

impl Games {
    /// Also says how many versions had to be read for it, which is none if it was cached.
    pub async fn timeline(&self, payer: impl Into<Actor>, stored: StoredGame) -> Result<(Arc<Timeline>, Version)> {
        let (key, versions) = ((stored.id, stored.identity()), stored.version);
        if let Some(timeline) = self.timelines.0.get(&key) {
            return Ok((timeline, 0));
        }
        let build = |game: &Game, log: &[(Version, Entry)]| Ok(Timeline::new(game.clone().into(), log.to_vec())?);
        let timeline = Arc::new(self.with_whole_log(payer, stored.game, build).await?);
        self.timelines.0.insert(key, timeline.clone());
        Ok((timeline, versions))
    }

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
        let id = game.id;
        let from = LogPage::start_for(after + 1);
        let to = last.min(game.progress.recent.first - 1);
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
    pub async fn full_pages(&self, game: &Arc<Game>) -> Result<Vec<Vec<u8>>> {
        let game = game.clone();
        self.base.store.bulk().read(move |conn| games::full_pages(conn, &game)).await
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
        if is_long { self.base.compute_pool.run(Lane::Records, payer, work).await? } else { work(1) }
    }
}
