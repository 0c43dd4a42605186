//! Who has blocked whom.

use std::collections::HashSet;

use diesel::prelude::*;
use talon_engine::id::PlayerId;

use super::connection::Conn;
use super::schema::{BlockRow, PlayerRow};
use crate::common::error::Result;
use crate::store::on;
use crate::store::schema::{blocks, players};

diesel::allow_tables_to_appear_in_same_query!(blocks, players);

pub fn add(conn: &mut Conn, row: &BlockRow) -> Result<()> {
    on!(conn, diesel::insert_into(blocks::table).values(row).on_conflict_do_nothing().execute(conn)).map(drop)
}

pub fn remove(conn: &mut Conn, player: PlayerId, blocked: PlayerId) -> Result<()> {
    on!(conn, diesel::delete(blocks::table.find((player, blocked))).execute(conn)).map(drop)
}

/// How many `player` has blocked, not counting `besides`.
pub fn count(conn: &mut Conn, player: PlayerId, besides: PlayerId) -> Result<i64> {
    let theirs = blocks::table.filter(blocks::player_id.eq(player).and(blocks::blocked_id.ne(besides)));
    on!(conn, theirs.count().get_result(conn))
}

/// Those whom `player` has blocked, with ids below `before`.
pub fn listed(conn: &mut Conn, player: PlayerId, before: i64, limit: i64) -> Result<Vec<PlayerRow>> {
    let blocked = blocks::table
        .inner_join(players::table.on(players::id.eq(blocks::blocked_id)))
        .filter(blocks::player_id.eq(player).and(blocks::blocked_id.lt(before)).and(players::erase_at.is_null()))
        .order(blocks::blocked_id.desc());
    on!(conn, blocked.select(players::all_columns).limit(limit).load(conn))
}

/// Those of `others` whom `player` has blocked.
pub fn made_by(conn: &mut Conn, player: PlayerId, others: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let theirs = blocks::table.filter(blocks::player_id.eq(player).and(blocks::blocked_id.eq_any(others)));
    on!(conn, theirs.select(blocks::blocked_id).load(conn))
}

/// Those of `others` who have blocked `player`, or whom `player` has blocked.
pub fn among(conn: &mut Conn, player: PlayerId, others: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let of_them = blocks::table.filter(blocks::blocked_id.eq(player).and(blocks::player_id.eq_any(others)));
    Ok([made_by(conn, player, others)?, on!(conn, of_them.select(blocks::player_id).load(conn))?].concat())
}

/// Every block by one of `players` of another.
pub fn between(conn: &mut Conn, players: &[PlayerId]) -> Result<Vec<(PlayerId, PlayerId)>> {
    // Looking up every pair would take far longer than reading all that these players have made.
    let theirs: Vec<(PlayerId, PlayerId)> =
        on!(conn, blocks::table.filter(blocks::player_id.eq_any(players)).load(conn))?;
    let players: HashSet<_> = players.iter().collect();
    Ok(theirs.into_iter().filter(|(_, blocked)| players.contains(blocked)).collect())
}
