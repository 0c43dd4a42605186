//! Idempotency keys, the answers kept for them, and the former names that those show.

use diesel::dsl;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Binary};

use super::connection::Conn;
use super::schema::{FormerNameRow, KeyRow, ReplyRow};
use super::settings;
use crate::store::on;
use crate::store::schema::{former_names, replies, request_keys};

const PURGED_TO: &str = "keys_purged_to";

pub fn find_key(conn: &mut Conn, player: i64, key_hash: &[u8]) -> QueryResult<Option<KeyRow>> {
    on!(conn, request_keys::table.find((player, key_hash)).get_result(conn)).optional()
}

pub fn find(conn: &mut Conn, player: i64, key_hash: &[u8]) -> QueryResult<Option<ReplyRow>> {
    on!(conn, replies::table.find((player, key_hash)).get_result(conn)).optional()
}

pub fn add(conn: &mut Conn, (key, reply): &(KeyRow, ReplyRow)) -> QueryResult<()> {
    on!(conn, diesel::insert_into(request_keys::table).values(key).execute(conn))?;
    keep(conn, reply)
}

pub fn keep(conn: &mut Conn, reply: &ReplyRow) -> QueryResult<()> {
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

#[derive(QueryableByName)]
struct Place {
    #[diesel(sql_type = BigInt)]
    player_id: i64,
    #[diesel(sql_type = Binary)]
    key_hash: Vec<u8>,
}

/// Goes through the next `span` keys, deletes the expired ones with their answers, and says whether many were.
/// An index by age would double what a keyed move writes.
pub fn purge(conn: &mut Conn, now: i64, span: usize) -> QueryResult<bool> {
    let stored = settings::get_or(conn, PURGED_TO, Vec::new())?;
    let (player, hash) = stored.split_first_chunk().map_or((0, &[][..]), |(id, hash)| (i64::from_be_bytes(*id), hash));
    let onwards = |sql: String| diesel::sql_query(sql).bind::<BigInt, _>(player).bind::<Binary, _>(hash);
    let (key, from) = ("player_id, key_hash", "(player_id, key_hash) >= ($1, $2)");
    let next = onwards(format!("SELECT {key} FROM request_keys WHERE {from} ORDER BY {key} LIMIT 1 OFFSET {span}"));
    let end = on!(conn, next.get_result::<Place>(conn)).optional()?;
    let place = end.as_ref().map(|end| [&end.player_id.to_be_bytes(), &end.key_hash[..]].concat());
    settings::set(conn, PURGED_TO, &place.unwrap_or_default())?;

    let end = end.unwrap_or(Place { player_id: i64::MAX, key_hash: Vec::new() });
    let mut delete_from = |table| {
        let delete = onwards(format!("DELETE FROM {table} WHERE {from} AND ({key}) < ($3, $4) AND expires_at <= $5"));
        let delete = delete.bind::<BigInt, _>(end.player_id).bind::<Binary, _>(&end.key_hash).bind::<BigInt, _>(now);
        on!(conn, delete.execute(conn))
    };
    let (keys, _) = (delete_from("request_keys")?, delete_from("replies")?);
    let expired = format!("expires_at <= {now}");
    let names = conn.deletion_of_some("former_names", "player_id, game_id, until_version", &expired, span);
    Ok(on!(conn, diesel::sql_query(names).execute(conn))? == span || keys >= span / 10)
}
