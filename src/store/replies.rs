//! Answers kept for idempotency keys, and the former names that they show. `commit` writes both.

use diesel::{dsl, prelude::*, sql_types::BigInt};

use super::{
    Conn, on,
    schema::{FormerNameRow, ReplyRow, former_names, replies},
};

pub fn find(conn: &mut Conn, player: i64, key_hash: &[u8]) -> QueryResult<Option<ReplyRow>> {
    on!(conn, replies::table.find((player, key_hash)).get_result(conn)).optional()
}

pub fn add(conn: &mut Conn, reply: &ReplyRow) -> QueryResult<()> {
    on!(conn, diesel::insert_into(replies::table).values(reply).execute(conn)).map(drop)
}

/// The name that `player` had at that version of the game, if it has changed or gone since.
pub fn former_name(conn: &mut Conn, player: i64, game: i64, version: i64) -> QueryResult<Option<String>> {
    let theirs = former_names::table.filter(former_names::player_id.eq(player).and(former_names::game_id.eq(game)));
    let later = theirs.filter(former_names::until_version.gt(version)).order(former_names::until_version);
    on!(conn, later.select(former_names::name).first(conn)).optional()
}

pub fn add_former_name(conn: &mut Conn, row: &FormerNameRow) -> QueryResult<()> {
    let key = (former_names::player_id, former_names::game_id, former_names::until_version);
    on!(conn, {
        let insert = diesel::insert_into(former_names::table).values(row);
        let longer = dsl::case_when(former_names::expires_at.lt(row.expires_at), row.expires_at.into_sql::<BigInt>());
        insert
            .on_conflict(key)
            .do_update()
            .set(former_names::expires_at.eq(longer.otherwise(former_names::expires_at)))
            .execute(conn)
    })
    .map(drop)
}

pub fn forget_former_names(conn: &mut Conn, player: i64) -> QueryResult<()> {
    on!(conn, diesel::delete(former_names::table.filter(former_names::player_id.eq(player))).execute(conn)).map(drop)
}

/// About `limit` answers: all those of the next few players after `player`.
pub fn after(conn: &mut Conn, player: i64, limit: i64) -> QueryResult<Vec<ReplyRow>> {
    let later = replies::table.filter(replies::player_id.gt(player)).order(replies::player_id);
    let players: Vec<i64> = on!(conn, later.select(replies::player_id).limit(limit).load(conn))?;
    on!(conn, later.filter(replies::player_id.le(players.last().copied().unwrap_or(player))).load(conn))
}

pub fn set_snapshot(conn: &mut Conn, row: &ReplyRow, snapshot: &[u8]) -> QueryResult<()> {
    let reply = replies::table.find((row.player_id, &row.key_hash));
    on!(conn, diesel::update(reply).set(replies::snapshot.eq(snapshot)).execute(conn)).map(drop)
}

pub fn is_any_expired(conn: &mut Conn, now: i64) -> QueryResult<bool> {
    let replies = dsl::exists(replies::table.filter(replies::expires_at.le(now)));
    let names = dsl::exists(former_names::table.filter(former_names::expires_at.le(now)));
    on!(conn, diesel::select(replies.or(names)).get_result(conn))
}

/// Deletes up to `limit` expired rows of each table, and says whether there may be more.
pub fn purge(conn: &mut Conn, now: i64, limit: usize) -> QueryResult<bool> {
    let (row, skip) = if matches!(conn, Conn::Sqlite(_)) { ("rowid", "") } else { ("ctid", "FOR UPDATE SKIP LOCKED") };
    ["replies", "former_names"].into_iter().try_fold(false, |has_more, table| {
        let expired =
            format!("SELECT {row} FROM {table} WHERE expires_at <= {now} ORDER BY expires_at LIMIT {limit} {skip}");
        let delete = diesel::sql_query(format!("DELETE FROM {table} WHERE {row} IN ({expired})"));
        Ok(on!(conn, delete.execute(conn))? == limit || has_more)
    })
}
