//! The queries that only an upgrade needs.

use diesel::prelude::*;

use crate::store::schema::{GameRow, ReplyRow, games, replies, seats};
use crate::store::{Conn, on};
pub fn quick_matches(conn: &mut Conn) -> QueryResult<Vec<GameRow>> {
    on!(conn, games::table.filter(games::match_key.is_not_null()).load(conn))
}

pub fn set_match_key(conn: &mut Conn, id: i64, key: &[u8]) -> QueryResult<()> {
    on!(conn, diesel::update(games::table.find(id)).set(games::match_key.eq(key)).execute(conn)).map(drop)
}

pub fn set_changed_at(conn: &mut Conn, player: i64, game: i64, time: i64) -> QueryResult<()> {
    let seat = seats::table.find((player, false, game));
    on!(conn, diesel::update(seat).set(seats::changed_at.eq(time)).execute(conn)).map(drop)
}

/// About `limit` answers: all those of the next few players after `player`.
pub fn replies_after(conn: &mut Conn, player: i64, limit: i64) -> QueryResult<Vec<ReplyRow>> {
    let later = replies::table.filter(replies::player_id.gt(player)).order(replies::player_id);
    let players: Vec<i64> = on!(conn, later.select(replies::player_id).limit(limit).load(conn))?;
    on!(conn, later.filter(replies::player_id.le(players.last().copied().unwrap_or(player))).load(conn))
}

pub fn set_snapshot(conn: &mut Conn, row: &ReplyRow, snapshot: &[u8]) -> QueryResult<()> {
    let reply = replies::table.find((row.player_id, &row.key_hash));
    on!(conn, diesel::update(reply).set(replies::snapshot.eq(snapshot)).execute(conn)).map(drop)
}

/// Rewrites a game's state with no new version, as it is the same game.
pub fn set_progress(conn: &mut Conn, row: &GameRow, progress: &[u8]) -> QueryResult<()> {
    let unchanged = games::table.find(row.id).filter(games::version.eq(row.version));
    on!(conn, diesel::update(unchanged).set(games::progress.eq(progress)).execute(conn)).map(drop)
}
