//! The queries that only an upgrade needs.

use diesel::prelude::*;
use talon_engine::id::{GameId, PlayerId};

use crate::common::error::Result;
use crate::store::schema::{GameRow, KeyRow, PlayerRow, games, players, request_keys, seats};
use crate::store::{Conn, on};
pub fn quick_matches(conn: &mut Conn) -> Result<Vec<GameRow>> {
    on!(conn, games::table.filter(games::match_key.is_not_null()).load(conn))
}

pub fn set_match_key(conn: &mut Conn, id: GameId, key: Option<Vec<u8>>) -> Result<()> {
    on!(conn, diesel::update(games::table.find(id)).set(games::match_key.eq(key)).execute(conn)).map(drop)
}

pub fn set_changed_at(conn: &mut Conn, player: PlayerId, game: GameId, time: i64) -> Result<()> {
    let seat = seats::table.find((player, false, game));
    on!(conn, diesel::update(seat).set(seats::changed_at.eq(time)).execute(conn)).map(drop)
}

/// About `limit` of them: all those of the next few players after `player`.
pub fn salted_keys_after(conn: &mut Conn, player: i64, limit: i64) -> Result<Vec<KeyRow>> {
    let later = request_keys::table.filter(request_keys::player_id.gt(player).and(request_keys::salt.is_not_null()));
    let later = later.order(request_keys::player_id);
    let players: Vec<i64> = on!(conn, later.select(request_keys::player_id).limit(limit).load(conn))?;
    on!(conn, later.filter(request_keys::player_id.le(players.last().copied().unwrap_or(player))).load(conn))
}

pub fn set_seating(conn: &mut Conn, row: &GameRow, seating: &[u8]) -> Result<()> {
    let unchanged = games::table.find(row.id).filter(games::version.eq(row.version));
    on!(conn, diesel::update(unchanged).set(games::seating.eq(seating)).execute(conn)).map(drop)
}

/// Rewrites a game's state with no new version, as it is the same game.
pub fn set_progress(conn: &mut Conn, row: &GameRow, progress: &[u8]) -> Result<()> {
    let unchanged = games::table.find(row.id).filter(games::version.eq(row.version));
    on!(conn, diesel::update(unchanged).set(games::progress.eq(progress)).execute(conn)).map(drop)
}

pub fn players_after(conn: &mut Conn, id: i64, limit: i64) -> Result<Vec<PlayerRow>> {
    on!(conn, players::table.filter(players::id.gt(id)).order(players::id).limit(limit).load(conn))
}
