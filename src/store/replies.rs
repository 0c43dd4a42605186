//! Answers kept for idempotency keys. They are written by `commit`, along with their effects.

use diesel::prelude::*;

use super::{
    Conn, on,
    schema::{ReplyRow, replies},
};

pub fn find(conn: &mut Conn, player: i64, key_hash: &[u8]) -> QueryResult<Option<ReplyRow>> {
    on!(conn, replies::table.find((player, key_hash)).get_result(conn)).optional()
}

/// Passes each answer that `player` was given about `game` through `edit`.
pub fn rewrite(conn: &mut Conn, player: i64, game: i64, edit: impl Fn(&[u8]) -> Vec<u8>) -> QueryResult<()> {
    let about_game = replies::table.filter(replies::player_id.eq(player).and(replies::game_id.eq(game)));
    for row in on!(conn, about_game.load::<ReplyRow>(conn))? {
        let reply = replies::table.find((player, &row.key_hash));
        on!(conn, diesel::update(reply).set(replies::snapshot.eq(edit(&row.snapshot))).execute(conn))?;
    }
    Ok(())
}

/// The expiry of the last of the `limit` answers that expired first, if any has expired.
pub fn expired(conn: &mut Conn, now: i64, limit: i64) -> QueryResult<Option<i64>> {
    let oldest = replies::table.filter(replies::expires_at.le(now)).order(replies::expires_at).limit(limit);
    Ok(on!(conn, oldest.select(replies::expires_at).load(conn))?.pop())
}

pub fn purge(conn: &mut Conn, expired_by: i64) -> QueryResult<usize> {
    on!(conn, diesel::delete(replies::table.filter(replies::expires_at.le(expired_by))).execute(conn))
}
