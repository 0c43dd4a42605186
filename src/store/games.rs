//! Finding games and their logs.

use std::collections::{HashMap, HashSet};

use diesel::prelude::*;

use super::connection::Conn;
use super::schema::{GameRow, OfferRow};
use crate::store::on;
use crate::store::schema::{games, pages, pending_offers, seats};

pub fn find(conn: &mut Conn, id: i64) -> QueryResult<Option<GameRow>> {
    on!(conn, games::table.find(id).get_result(conn)).optional()
}

/// The version and the stamp, which together name one state of a game.
pub fn identity(conn: &mut Conn, id: i64) -> QueryResult<Option<(i64, i64)>> {
    on!(conn, games::table.find(id).select((games::version, games::stamp)).get_result(conn)).optional()
}

pub fn find_all(conn: &mut Conn, ids: &[i64]) -> QueryResult<Vec<GameRow>> {
    on!(conn, games::table.filter(games::id.eq_any(ids)).load(conn))
}

/// Every game, a batch at a time.
pub fn after(conn: &mut Conn, id: i64, limit: i64) -> QueryResult<Vec<GameRow>> {
    on!(conn, games::table.filter(games::id.gt(id)).order(games::id).limit(limit).load(conn))
}

pub fn by_invite_code(conn: &mut Conn, code: i64) -> QueryResult<Option<GameRow>> {
    on!(conn, games::table.filter(games::invite_code.eq(code)).get_result(conn)).optional()
}

/// The newest public tables of one game, with ids below `before`.
pub fn listed(conn: &mut Conn, game: &str, before: i64, limit: i64) -> QueryResult<Vec<GameRow>> {
    let tables = games::table.filter(games::listed_as.eq(game)).filter(games::id.lt(before));
    on!(conn, tables.order(games::id.desc()).limit(limit).load(conn))
}

/// Which of a player's games to list.
#[derive(Clone, Copy)]
pub struct Filter {
    pub is_open: bool,
    pub status: Option<i16>,
    pub my_turn: Option<bool>,
    pub before: i64,
    pub limit: i64,
}

/// Newest first.
pub fn of_player(conn: &mut Conn, player: i64, filter: Filter) -> QueryResult<Vec<GameRow>> {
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
            query = query.filter(games::status.eq(status));
        }
        match filter.my_turn {
            Some(true) => query.filter(games::turn_player.eq(player)),
            Some(false) => query.filter(games::turn_player.is_null().or(games::turn_player.ne(player))),
            None => query,
        }
        .load(conn)
    })
}

/// Up to `limit` of them, from after `id`.
pub fn ids_of_player(conn: &mut Conn, player: i64, is_open: bool, id: i64, limit: i64) -> QueryResult<Vec<i64>> {
    let held = seats::table.filter(seats::player_id.eq(player).and(seats::is_open.eq(is_open)));
    on!(conn, held.filter(seats::game_id.gt(id)).order(seats::game_id).limit(limit).select(seats::game_id).load(conn))
}

/// How many open games each of `players` has, unless that is none.
pub fn count_open(conn: &mut Conn, players: &[i64]) -> QueryResult<HashMap<i64, i64>> {
    if players.is_empty() {
        return Ok(HashMap::new());
    }
    let held = seats::table.filter(seats::player_id.eq_any(players).and(seats::is_open.eq(true)));
    let counts = held.group_by(seats::player_id).select((seats::player_id, diesel::dsl::count_star()));
    Ok(on!(conn, counts.load::<(i64, i64)>(conn))?.into_iter().collect())
}

/// The full pages that start from `first` to `last`, in order.
pub fn pages(conn: &mut Conn, game: i64, first: i64, last: i64) -> QueryResult<Vec<Vec<u8>>> {
    let wanted = pages::table.filter(pages::game_id.eq(game).and(pages::first_version.between(first, last)));
    on!(conn, wanted.order(pages::first_version).select(pages::entries).load(conn))
}

/// When a player's games that are over last changed, and their ids: the latest first, from below a time and an id.
pub fn over_for_player(
    conn: &mut Conn,
    player: i64,
    (time, id): (i64, i64),
    limit: i64,
) -> QueryResult<Vec<(i64, i64)>> {
    let theirs = seats::table
        .filter(seats::player_id.eq(player).and(seats::changed_at.le(time)))
        .filter(seats::changed_at.lt(time).or(seats::game_id.lt(id)))
        .order((seats::changed_at.desc(), seats::game_id.desc()));
    on!(conn, theirs.select((seats::changed_at.assume_not_null(), seats::game_id)).limit(limit).load(conn))
}

/// Those of `games`, which are over, in which the player had a seat.
pub fn played_by(conn: &mut Conn, player: i64, games: &[i64]) -> QueryResult<HashSet<i64>> {
    let theirs = seats::table.filter(seats::player_id.eq(player).and(seats::is_open.eq(false)));
    let ids: Vec<i64> = on!(conn, theirs.filter(seats::game_id.eq_any(games)).select(seats::game_id).load(conn))?;
    Ok(ids.into_iter().collect())
}

/// The open challenges and rematches that a player has made or been offered, newest first.
pub fn pending_offers(conn: &mut Conn, player: i64) -> QueryResult<Vec<i64>> {
    let theirs = pending_offers::table.filter(pending_offers::player_id.eq(player));
    on!(conn, theirs.order(pending_offers::game_id.desc()).select(pending_offers::game_id).load(conn))
}

pub fn set_offer(conn: &mut Conn, row: &OfferRow, is_pending: bool) -> QueryResult<()> {
    if is_pending {
        on!(conn, diesel::insert_into(pending_offers::table).values(row).execute(conn)).map(drop)
    } else {
        on!(conn, diesel::delete(pending_offers::table.find((row.player_id, row.game_id))).execute(conn)).map(drop)
    }
}

/// Those of a player's pending offers at which they have no seat.
pub fn unanswered_offers(conn: &mut Conn, player: i64) -> QueryResult<Vec<i64>> {
    let own = ids_of_player(conn, player, true, i64::MIN, i64::MAX)?;
    Ok(pending_offers(conn, player)?.into_iter().filter(|game| !own.contains(game)).collect())
}

/// Drops the offers to `player` of tables where `other` sits, so that they take up no room.
pub fn drop_offers_from(conn: &mut Conn, player: i64, other: i64) -> QueryResult<()> {
    let theirs = ids_of_player(conn, other, true, i64::MIN, i64::MAX)?;
    let mut unwanted = unanswered_offers(conn, player)?.into_iter().filter(|game| theirs.contains(game));
    unwanted.try_for_each(|game_id| set_offer(conn, &OfferRow { player_id: player, game_id }, false))
}
