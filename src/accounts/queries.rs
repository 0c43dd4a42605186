//! The queries for recovering, deleting and forgetting accounts.

use diesel::prelude::*;

use crate::store::schema::{PlayerRow, blocks, notices, players, sent_challenges, standings, walkouts};
use crate::store::{Conn, on};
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

/// Removes the last rows of a deleted account.
pub fn forget_player(conn: &mut Conn, id: i64) -> QueryResult<()> {
    on!(conn, {
        diesel::delete(players::table.find(id)).execute(conn)?;
        diesel::delete(blocks::table.filter(blocks::player_id.eq(id).or(blocks::blocked_id.eq(id)))).execute(conn)?;
        diesel::delete(notices::table.filter(notices::player_id.eq(id))).execute(conn)?;
        diesel::delete(sent_challenges::table.filter(sent_challenges::sender_id.eq(id))).execute(conn)?;
        diesel::delete(walkouts::table.filter(walkouts::player_id.eq(id))).execute(conn)?;
        diesel::delete(standings::table.filter(standings::player_id.eq(id))).execute(conn).map(drop)
    })
}
