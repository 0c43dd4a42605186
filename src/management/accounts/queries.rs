//! The queries for recovering, deleting and forgetting accounts.

use diesel::prelude::*;
use talon_engine::id::PlayerId;

use crate::common::error::Result;
use crate::store::schema::players;
use crate::store::{Conn, on};

pub fn by_recovery_code(conn: &mut Conn, hash: &[u8]) -> Result<Option<PlayerId>> {
    on!(conn, players::table.filter(players::recovery_hash.eq(hash)).select(players::id).get_result(conn).optional())
}

/// A table, and the column that ties its rows to an account.
type Column = (&'static str, &'static str);

/// All such columns, other than those of sign-ins, of what the operator keeps, and those below.
pub const OWNED: &[Column] = &[
    ("blocks", "player_id"),
    ("blocks", "blocked_id"),
    ("board_entries", "player_id"),
    ("rated_results", "player_id"),
    ("friend_requests", "sender_id"),
    ("friend_requests", "player_id"),
    ("friends", "player_id"),
    ("friends", "friend_id"),
    ("notices", "player_id"),
    ("pending_offers", "player_id"),
    ("player_data", "player_id"),
    ("request_keys", "player_id"),
    ("sent_challenges", "sender_id"),
    ("shares", "player_id"),
    ("tournament_members", "player_id"),
    ("walkouts", "player_id"),
];

pub const NEEDED_BY_GAMES: &[Column] = &[("players", "id"), ("seats", "player_id"), ("standings", "player_id")];

pub fn delete_rows(conn: &mut Conn, PlayerId(id): PlayerId, columns: &[Column]) -> Result<()> {
    conn.run(&String::from_iter(
        columns.iter().map(|(table, column)| format!("DELETE FROM {table} WHERE {column} = {id};")),
    ))
}

/// Gives a player a friend code, unless they have one.
pub fn give_friend_code(conn: &mut Conn, id: PlayerId, code: i64) -> Result<()> {
    let without = players::table.find(id).filter(players::friend_code.is_null());
    on!(conn, diesel::update(without).set(players::friend_code.eq(code)).execute(conn)).map(drop)
}
