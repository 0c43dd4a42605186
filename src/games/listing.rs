//! Lists of games.

use std::cmp::Reverse;
use std::collections::HashSet;

use talon_engine::games::Kind;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{Game, Status};
use talon_engine::time::Millis;

use super::rows::game_of;
use super::{Games, rows};
use crate::base::{Page, Paging};
use crate::common::error::Result;
use crate::common::limits;
use crate::store::schema::GameRow;
use crate::store::{Conn, games};

/// How many games that are over are read for one page of a filtered list.
const SCANNED: usize = 200;
/// How many are looked through for an opponent, which takes only their ids.
const SCANNED_FOR_AN_OPPONENT: usize = 2000;

/// Which of a player's games to list.
pub struct GameQuery {
    pub status: Option<Status>,
    pub my_turn: Option<bool>,
    pub paging: Paging,
}

/// When a game last changed, and its id.
pub type Activity = (Millis, GameId);

type DatedGame = (Activity, Game);

pub struct ActivityQuery {
    pub game: Option<Kind>,
    /// Empty for any.
    pub statuses: Vec<Status>,
    pub opponent: Option<PlayerId>,
    pub before: Option<Activity>,
    pub limit: usize,
}

/// Up to `most` of a player's games that are over, and where the reading stopped if there may be more.
fn read_over(
    conn: &mut Conn,
    player: PlayerId,
    opponent: Option<PlayerId>,
    before: Activity,
    most: usize,
) -> Result<(Vec<DatedGame>, Option<Activity>)> {
    let span = if opponent.is_some() { SCANNED_FOR_AN_OPPONENT } else { most };
    let mut found = games::over_for_player(conn, player, before, span as i64)?;
    let end_of_span = found.get(span - 1).copied();
    let ids = |found: &[Activity]| Vec::from_iter(found.iter().map(|it| it.1));
    if let Some(opponent) = opponent {
        let shared = games::played_by(conn, opponent, &ids(&found))?;
        found.retain(|(_, id)| shared.contains(id));
        found.truncate(most);
    }
    // A game that goes on without the player stands where they went out of it.
    let dated = |game: Game| Some((*found.iter().find(|(_, id)| *id == game.id)?, game));
    let over = games::find_all(conn, &ids(&found))?.iter().flat_map(game_of).filter_map(dated).collect();
    Ok((over, found.get(most - 1).copied().or(end_of_span)))
}

impl Games {
    /// A page of the player's games, the latest changed first. A filter may leave it short.
    pub async fn by_activity(&self, player: PlayerId, query: ActivityQuery) -> Result<(Vec<Game>, Option<Activity>)> {
        let ActivityQuery { game: kind, statuses, opponent, before, limit } = query;
        let before = before.unwrap_or((Millis::MAX, GameId(i64::MAX)));
        let [wants_open, wants_over] =
            [false, true].map(|is_over| statuses.is_empty() || statuses.iter().any(|it| it.is_over() == is_over));
        let scanned = if kind.is_none() && statuses.is_empty() { limit + 1 } else { SCANNED };
        let read = move |conn: &mut Conn| {
            let limit = limits::MOST_OPEN_GAMES;
            let all = games::Filter { is_open: true, status: None, my_turn: None, before: i64::MAX, limit };
            let open = if wants_open { games::of_player(conn, player, all)? } else { Vec::new() };
            let (over, read_down_to) =
                if wants_over { read_over(conn, player, opponent, before, scanned)? } else { (Vec::new(), None) };
            let open = open.iter().flat_map(game_of).map(|game| ((game.progress.updated_at, game.id), game));
            Ok((Vec::from_iter(over.into_iter().chain(open)), read_down_to))
        };
        let (mut games, read_down_to) = self.base.store.bulk().read(read).await?;
        let mut seen = HashSet::new();
        let is_out = |game: &Game| game.status() == Status::Active && !game.is_open_for(player);
        let has_status = |game: &Game| statuses.contains(&if is_out(game) { Status::Finished } else { game.status() });
        games.retain(|(activity, game)| {
            seen.insert(game.id)
                && (*activity < before && Some(*activity) >= read_down_to)
                && kind.is_none_or(|it| it == game.kind())
                && (statuses.is_empty() || has_status(game))
                && opponent.is_none_or(|opponent| opponent != player && game.seat_of(opponent).is_ok())
        });
        games.sort_by_key(|(activity, _)| Reverse(*activity));
        let cursor = if games.len() > limit { Some(games[limit - 1].0) } else { read_down_to };
        Ok((games.into_iter().take(limit).map(|(_, game)| game).collect(), cursor))
    }

    /// A page of the player's games, and the cursor of the next.
    pub async fn of_player(&self, player: PlayerId, query: GameQuery) -> Result<Page<Game>> {
        let GameQuery { status, my_turn, paging } = query;
        let may_match = move |is_open: &bool| {
            status.is_none_or(|status| status.is_over() != *is_open) && (*is_open || my_turn != Some(true))
        };

        self.page(paging, [true, false].into_iter().filter(may_match).collect(), move |conn, is_open, before, limit| {
            games::of_player(conn, player, games::Filter { is_open, status, my_turn, before, limit })
        })
        .await
    }

    #[cfg(test)]
    pub async fn count_open(&self, player: PlayerId) -> Result<usize> {
        Ok(self.base.store.read(move |conn| games::count_open(conn, &[player])).await?.values().sum::<i64>() as usize)
    }

    pub async fn open_tables(&self, player: PlayerId, kind: Option<Kind>, paging: Paging) -> Result<Page<Game>> {
        self.listed(player, kind, paging, |kind| kind.name().to_owned()).await
    }

    pub async fn watchable(&self, player: PlayerId, kind: Option<Kind>, paging: Paging) -> Result<Page<Game>> {
        self.listed(player, kind, paging, rows::watch_list).await
    }

    async fn listed(
        &self,
        player: PlayerId,
        kind: Option<Kind>,
        paging: Paging,
        list: fn(Kind) -> String,
    ) -> Result<Page<Game>> {
        let kinds = kind.map_or(Kind::ALL.to_vec(), |kind| vec![kind]);
        let (tables, cursor) = self
            .page(paging, kinds, move |conn, kind, before, limit| games::listed(conn, &list(kind), before, limit))
            .await?;
        Ok((self.open_to(player, tables).await?, cursor))
    }

    /// Merges the newest rows of several index ranges into one page. An unreadable game is left out.
    async fn page<R: Copy + Send + 'static>(
        &self,
        paging: Paging,
        ranges: Vec<R>,
        query: impl Fn(&mut Conn, R, i64, i64) -> Result<Vec<GameRow>> + Send + 'static,
    ) -> Result<Page<Game>> {
        let each = move |conn: &mut Conn, before, limit| {
            let found: Result<Vec<_>> = ranges.iter().map(|range| query(conn, *range, before, limit)).collect();
            // A game that ends meanwhile is found twice, and its later reading is the one to keep.
            Ok(found?.into_iter().rev().flatten().collect())
        };
        let (games, cursor) =
            paging.read(&self.base.store, each, |row: &GameRow| row.id.0, |row| game_of(&row)).await?;
        Ok((games.into_iter().flatten().collect(), cursor))
    }
}
