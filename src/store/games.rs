//! Finding games and their logs.

use std::collections::{HashMap, HashSet};

use diesel::prelude::*;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{Game, Status};

use super::connection::Conn;
use super::schema::GameRow;
use crate::common::error::Result;
use crate::common::limits;
use crate::store::on;
use crate::store::schema::{games, pages, pending_offers, seats};

pub fn find(conn: &mut Conn, id: GameId) -> Result<Option<GameRow>> {
    on!(conn, games::table.find(id).get_result(conn).optional())
}

/// The version and the stamp, which together name one state of a game.
pub fn identity(conn: &mut Conn, id: GameId) -> Result<Option<(i64, i64)>> {
    on!(conn, games::table.find(id).select((games::version, games::stamp)).get_result(conn).optional())
}

pub fn find_all(conn: &mut Conn, ids: &[GameId]) -> Result<Vec<GameRow>> {
    on!(conn, games::table.filter(games::id.eq_any(ids)).order(games::id).load(conn))
}

/// Every game, a batch at a time.
pub fn after(conn: &mut Conn, id: GameId, limit: i64) -> Result<Vec<GameRow>> {
    on!(conn, games::table.filter(games::id.gt(id)).order(games::id).limit(limit).load(conn))
}

pub fn by_invite_code(conn: &mut Conn, code: i64) -> Result<Option<GameRow>> {
    on!(conn, games::table.filter(games::invite_code.eq(code)).get_result(conn).optional())
}

/// The newest public tables of one game, with ids below `before`.
pub fn listed(conn: &mut Conn, game: &str, before: i64, limit: i64) -> Result<Vec<GameRow>> {
    let tables = games::table.filter(games::listed_as.eq(game)).filter(games::id.lt(before));
    on!(conn, tables.order(games::id.desc()).limit(limit).load(conn))
}

/// Which of a player's games to list.
#[derive(Clone, Copy)]
pub struct Filter {
    pub is_open: bool,
    pub status: Option<Status>,
    pub my_turn: Option<bool>,
    pub before: i64,
    pub limit: i64,
}

/// Newest first.
pub fn of_player(conn: &mut Conn, player: PlayerId, filter: Filter) -> Result<Vec<GameRow>> {
    on!(conn, {
        let mut query = seats::table
            .inner_join(games::table.on(games::id.eq(seats::game_id)))
            .filter(seats::player_id.eq(player).and(seats::is_open.eq(filter.is_open)))
            .filter(seats::game_id.lt(filter.before))
            .select(games::all_columns)
            .order(seats::game_id.desc())
            .limit(filter.limit)
            .into_boxed();
        if let Some(status) = filter.status {
            // To whoever is out of it, a game that goes on is finished.
            let also = if status == Status::Finished { Status::Active } else { status };
            query = query.filter(games::status.eq_any([status as i16, also as i16]));
        }
        match filter.my_turn {
            Some(true) => query.filter(games::turn_player.eq(player)),
            Some(false) => query.filter(games::turn_player.is_null().or(games::turn_player.ne(player))),
            None => query,
        }
        .load(conn)
    })
}

/// The oldest first.
pub fn open_ids(conn: &mut Conn, player: PlayerId) -> Result<Vec<GameId>> {
    let held = seats::table.filter(seats::player_id.eq(player).and(seats::is_open.eq(true)));
    on!(conn, held.order(seats::game_id).limit(limits::MOST_OPEN_GAMES).select(seats::game_id).load(conn))
}

/// How many open games each of `players` has, unless that is none.
pub fn count_open(conn: &mut Conn, players: &[PlayerId]) -> Result<HashMap<PlayerId, i64>> {
    if players.is_empty() {
        return Ok(HashMap::new());
    }
    let held = seats::table.filter(seats::player_id.eq_any(players).and(seats::is_open.eq(true)));
    let counts = held.group_by(seats::player_id).select((seats::player_id, diesel::dsl::count_star()));
    Ok(on!(conn, counts.load::<(PlayerId, i64)>(conn))?.into_iter().collect())
}

/// The full pages that start from `first` to `last`, in order.
pub fn pages(conn: &mut Conn, game: GameId, first: i64, last: i64) -> Result<Vec<Vec<u8>>> {
    let wanted = pages::table.filter(pages::game_id.eq(game).and(pages::first_version.between(first, last)));
    on!(conn, wanted.order(pages::first_version).select(pages::entries).load(conn))
}

/// Every page of a game's log but the recent one, which is in its own row.
pub fn full_pages(conn: &mut Conn, game: &Game) -> Result<Vec<Vec<u8>>> {
    pages(conn, game.id, 1, game.progress.recent.first - 1)
}

/// When a player's games that are no longer open last changed, and their ids: the latest first, from below a time and an id.
pub fn over_for_player(
    conn: &mut Conn,
    player: PlayerId,
    (time, id): (i64, GameId),
    limit: i64,
) -> Result<Vec<(i64, GameId)>> {
    let theirs = seats::table
        .filter(seats::player_id.eq(player).and(seats::changed_at.le(time)))
        .filter(seats::changed_at.lt(time).or(seats::game_id.lt(id)))
        .order((seats::changed_at.desc(), seats::game_id.desc()));
    on!(conn, theirs.select((seats::changed_at.assume_not_null(), seats::game_id)).limit(limit).load(conn))
}

/// Those of `games` in which the player has had a seat.
pub fn played_by(conn: &mut Conn, player: PlayerId, games: &[GameId]) -> Result<HashSet<GameId>> {
    let theirs = seats::table.filter(seats::player_id.eq(player).and(seats::is_open.eq_any([false, true])));
    let ids: Vec<GameId> = on!(conn, theirs.filter(seats::game_id.eq_any(games)).select(seats::game_id).load(conn))?;
    Ok(ids.into_iter().collect())
}

/// The open challenges and rematches that a player has made or been offered, newest first.
pub fn pending_offers(conn: &mut Conn, player: PlayerId) -> Result<Vec<GameId>> {
    let theirs = pending_offers::table.filter(pending_offers::player_id.eq(player));
    on!(conn, theirs.order(pending_offers::game_id.desc()).select(pending_offers::game_id).load(conn))
}

/// The games with that status in which any of `players` has an open seat, oldest first.
pub fn open_for_any(conn: &mut Conn, players: &[PlayerId], status: Status) -> Result<Vec<GameId>> {
    let held = seats::table.inner_join(games::table.on(games::id.eq(seats::game_id)));
    let theirs = held.filter(seats::player_id.eq_any(players).and(seats::is_open.eq(true)));
    on!(conn, theirs.filter(games::status.eq(status as i16)).select(games::id).distinct().order(games::id).load(conn))
}

/// Whether the player is out of a game that still goes on.
pub fn has_unfinished(conn: &mut Conn, player: PlayerId) -> Result<bool> {
    let theirs =
        seats::table.inner_join(games::table.on(games::id.eq(seats::game_id))).filter(seats::player_id.eq(player));
    on!(
        conn,
        diesel::select(diesel::dsl::exists(theirs.filter(games::status.le(Status::Active as i16)))).get_result(conn)
    )
}
