//! Looking at a game and its log.

use std::sync::Arc;

use super::{Games, thinkers::Lane};
use crate::{
    clock::Millis,
    error::{Error, Result},
    games::Seat,
    id::Id,
    store::games,
    stored::Stored,
    table::{Entry, Game, Page, Version},
};

/// A log of this many versions takes less time to work on than to hand to another thread and back, if that is busy.
const SHORT_LOG: Version = 300;

impl Games {
    /// A game and the caller's seat in it.
    pub async fn seat(&self, player: Id, id: Id) -> Result<(Arc<Game>, Seat)> {
        let game = self.load_for(player, id).await?;
        let seat = game.seat_of(player)?;
        if game.is_waiting_quick_match() {
            self.presence.touch(player);
        }
        Ok((game, seat))
    }

    /// The entries after version `after`, of at most `limit` versions. The latest ones need no query.
    pub async fn log(&self, game: &Game, after: Version, limit: Version) -> Result<Vec<(Version, Entry)>> {
        let last = after.saturating_add(limit).min(game.version);
        let mut entries = Vec::new();
        if let Some(page) =
            game.earlier.as_ref().filter(|page| (page.first - 1..game.progress.recent.first - 1).contains(&after))
        {
            entries = page.entries_after(after)?;
        } else if after < game.progress.recent.first - 1 {
            let (id, from, to) = (game.id.0, Page::start_for(after + 1), last.min(game.progress.recent.first - 1));
            for bytes in Box::pin(self.base.store.read(move |conn| games::pages(conn, id, from, to))).await? {
                entries.extend(Page::decode(&bytes)?.entries_after(after)?);
            }
        }
        entries.extend(game.progress.recent.entries_after(after)?);
        entries.retain(|(version, _)| *version <= last);
        let is_whole = entries.len() as Version == (last - after).max(0);
        is_whole.then_some(entries).ok_or_else(|| Error::damaged("its log has gaps"))
    }

    pub(super) async fn log_of_deal(&self, game: &Game) -> Result<Vec<(Version, Entry)>> {
        self.log(game, game.progress.deal_began - 1, Version::MAX).await
    }

    /// The stored bytes of every page before the recent one.
    pub(super) async fn full_pages(&self, game: &Game) -> Result<Vec<Vec<u8>>> {
        let (id, last) = (game.id.0, game.progress.recent.first - 1);
        Ok(self.base.store.read(move |conn| games::pages(conn, id, 1, last)).await?)
    }

    /// Runs `work` on a game's whole log. A long one is read and worked on away from the threads that serve moves.
    pub async fn with_whole_log<T: Send + 'static>(
        &self,
        player: Id,
        game: Arc<Game>,
        work: impl FnOnce(&Game, &[(Version, Entry)]) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let pages = self.full_pages(&game).await?;
        let is_long = game.version > SHORT_LOG;
        let work = move |_| work(&game, &game.whole_log(&pages)?);
        if is_long { self.thinkers.run(Lane::Records, player, work).await? } else { work(1) }
    }

    /// The players at a game who are connected.
    pub async fn connected_at(&self, player: Id, id: Id) -> Result<Vec<Id>> {
        let (game, _) = self.seat(player, id).await?;
        let connected = self.presence.among(game.people().map(|(_, id)| id)).await?;
        Ok(game.people().map(|(_, id)| id).filter(|id| connected.contains(id)).collect())
    }

    /// The version that a game was at by that time.
    pub(in crate::service) async fn version_at(&self, game: &Game, time: Millis) -> Result<Version> {
        let (mut least, mut most) = (0, if time < game.origin.created_at { 0 } else { game.version });
        if game.progress.updated_at <= time {
            return Ok(game.version);
        }
        while least < most {
            let middle = (least + most + 1) / 2;
            let is_by_then = self.log(game, middle - 1, 1).await?.iter().all(|(_, entry)| entry.at <= time);
            (least, most) = if is_by_then { (middle, most) } else { (least, middle - 1) };
        }
        Ok(least)
    }
}
