//! The queries for recovering, deleting and forgetting accounts.

use diesel::prelude::*;

use crate::store::schema::{PlayerRow, players};
use crate::store::{Conn, on, tournaments};

pub fn by_recovery_code(conn: &mut Conn, hash: &[u8]) -> QueryResult<Option<i64>> {
    on!(conn, players::table.filter(players::recovery_hash.eq(hash)).select(players::id).get_result(conn)).optional()
}

pub fn with_seats_due(conn: &mut Conn, now: i64, limit: i64) -> QueryResult<Vec<PlayerRow>> {
    on!(conn, players::table.filter(players::seats_due_at.le(now)).order(players::seats_due_at).limit(limit).load(conn))
}

/// Moves `seats_due_at` from one time to another, or clears it. False if it has been moved since.
pub fn move_seats_due(conn: &mut Conn, id: i64, from: Option<i64>, to: Option<i64>) -> QueryResult<bool> {
    let unmoved = players::table.find(id).filter(players::seats_due_at.eq(from));
    Ok(on!(conn, diesel::update(unmoved).set(players::seats_due_at.eq(to)).execute(conn))? == 1)
}

/// Every column that ties a row to an account, other than those of its sign-ins, its games and what the operator keeps.
const OWNED: &[(&str, &str)] = &[
    ("players", "id"),
    ("blocks", "player_id"),
    ("blocks", "blocked_id"),
    ("board_entries", "player_id"),
    ("friend_requests", "sender_id"),
    ("friend_requests", "player_id"),
    ("friends", "player_id"),
    ("friends", "friend_id"),
    ("notices", "player_id"),
    ("sent_challenges", "sender_id"),
    ("shares", "player_id"),
    ("standings", "player_id"),
    ("walkouts", "player_id"),
];

/// Removes the last rows of a deleted account.
pub fn forget_player(conn: &mut Conn, id: i64) -> QueryResult<()> {
    tournaments::forget_member(conn, id)?;
    OWNED.iter().try_for_each(|(table, column)| conn.run(&format!("DELETE FROM {table} WHERE {column} = {id}")))
}

/// Gives a player a friend code, unless they have one.
pub fn give_friend_code(conn: &mut Conn, id: i64, code: i64) -> QueryResult<()> {
    let without = players::table.find(id).filter(players::friend_code.is_null());
    on!(conn, diesel::update(without).set(players::friend_code.eq(code)).execute(conn)).map(drop)
}
