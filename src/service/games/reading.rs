//! Looking at games, lists of them, and their logs.

use std::sync::Arc;

use diesel::QueryResult;

use super::{Games, game_of, thinkers::Lane};
use crate::{
    error::{Error, Result},
    games::{Kind, Seat},
    id::Id,
    service::Paging,
    store::{Conn, games, schema::GameRow},
    stored::Stored,
    table::{Entry, Game, Page, Status, Version},
};

/// A log of this many versions takes less time to work on than to hand to another thread and back, if that is busy.
const SHORT_LOG: Version = 300;

/// Which of a player's games to list.
pub struct GameQuery {
    pub status: Option<Status>,
    pub my_turn: Option<bool>,
    pub paging: Paging,
}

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

    /// Runs `work` on a game's whole log. A long one is read and worked on away from the threads that serve moves.
    pub async fn with_whole_log<T: Send + 'static>(
        &self,
        player: Id,
        game: Arc<Game>,
        work: impl FnOnce(&Game, &[(Version, Entry)]) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (id, last) = (game.id.0, game.progress.recent.first - 1);
        let pages = self.base.store.read(move |conn| games::pages(conn, id, 1, last)).await?;
        let is_long = game.version > SHORT_LOG;
        let work = move |_| work(&game, &game.whole_log(&pages)?);
        if is_long { self.thinkers.run(Lane::Records, player, work).await? } else { work(1) }
    }

    /// A page of the player's games, and the cursor of the next.
    pub async fn of_player(&self, player: Id, query: GameQuery) -> Result<(Vec<Game>, Option<Id>)> {
        let GameQuery { status, my_turn, paging } = query;
        let may_match = move |is_open: &bool| {
            status.is_none_or(|status| status.is_over() != *is_open) && (*is_open || my_turn != Some(true))
        };
        let status = status.map(|status| status as i16);
        self.page(paging, [true, false].into_iter().filter(may_match).collect(), move |conn, is_open, before, limit| {
            games::of_player(conn, player.0, games::Filter { is_open, status, my_turn, before, limit })
        })
        .await
    }

    pub async fn count_open(&self, player: Id) -> Result<usize> {
        Ok(self.base.store.look_up(move |conn| games::count_open(conn, player.0)).await? as usize)
    }

    pub async fn open_tables(&self, player: Id, kind: Option<Kind>, paging: Paging) -> Result<(Vec<Game>, Option<Id>)> {
        let kinds = kind.map_or(Kind::ALL.to_vec(), |kind| vec![kind]);
        let (tables, cursor) = self
            .page(paging, kinds, |conn, kind, before, limit| games::listed(conn, kind.name(), before, limit))
            .await?;
        Ok((self.open_to(player, tables).await?, cursor))
    }

    /// Merges the newest rows of several index ranges into one page. An unreadable game is left out.
    async fn page<R: Copy + Send + 'static>(
        &self,
        paging: Paging,
        ranges: Vec<R>,
        query: impl Fn(&mut Conn, R, i64, i64) -> QueryResult<Vec<GameRow>> + Send + 'static,
    ) -> Result<(Vec<Game>, Option<Id>)> {
        let each = move |conn: &mut Conn, before, limit| {
            let found: QueryResult<Vec<_>> = ranges.iter().map(|range| query(conn, *range, before, limit)).collect();
            // A game that ends meanwhile is found twice, and its later reading is the one to keep.
            Ok(found?.into_iter().rev().flatten().collect())
        };
        let (games, cursor) = paging.read(&self.base.store, each, |row: &GameRow| row.id, |row| game_of(&row)).await?;
        Ok((games.into_iter().flatten().collect(), cursor))
    }
}
