//! The idempotency keys that have been used.

use std::collections::HashSet;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Binary};

use super::schema::{KeyRow, request_keys};
use super::{Conn, on, settings};
use crate::common::error::Result;

const PURGED_TO: &str = "keys_purged_to";

pub fn find(conn: &mut Conn, owner: i64, key_hash: &[u8]) -> Result<Option<KeyRow>> {
    on!(conn, request_keys::table.find((owner, key_hash)).get_result(conn).optional())
}

pub fn add(conn: &mut Conn, row: &KeyRow) -> Result<()> {
    on!(conn, diesel::insert_into(request_keys::table).values(row).execute(conn)).map(drop)
}

/// Returns the owners and hashes of those that were there already.
pub fn add_if_new(conn: &mut Conn, mut rows: Vec<&KeyRow>) -> Result<HashSet<(i64, Vec<u8>)>> {
    // In one order, since adding a key waits for any other transaction that has added it.
    rows.sort_by_key(|row| (row.player_id, &row.key_hash));
    let insert = diesel::insert_into(request_keys::table);
    let name = |row: &&KeyRow| (row.player_id, row.key_hash.clone());
    let mut used = HashSet::new();
    match conn {
        _ if rows.is_empty() => {}
        Conn::Sqlite(conn) => {
            for row in &rows {
                if diesel::insert_or_ignore_into(request_keys::table).values(*row).execute(conn)? == 0 {
                    used.insert(name(row));
                }
            }
        }
        Conn::Postgres(conn) => {
            used.extend(rows.iter().map(name));
            let added = insert.values(rows).on_conflict_do_nothing();
            for key in added.returning((request_keys::player_id, request_keys::key_hash)).load(conn)? {
                used.remove::<(i64, Vec<u8>)>(&key);
            }
        }
    }
    Ok(used)
}

pub fn remove(conn: &mut Conn, row: &KeyRow) -> Result<()> {
    on!(conn, diesel::delete(request_keys::table.find((row.player_id, &row.key_hash))).execute(conn)).map(drop)
}

#[derive(QueryableByName)]
struct Place {
    #[diesel(sql_type = BigInt)]
    player_id: i64,
    #[diesel(sql_type = Binary)]
    key_hash: Vec<u8>,
}

/// Goes through the next `span` keys, deletes the expired ones, and says whether many were.
/// An index by age would double what a keyed move writes.
pub fn purge(conn: &mut Conn, now: i64, span: usize) -> Result<bool> {
    let stored = settings::get_or(conn, PURGED_TO, Vec::new())?;
    let (player, hash) = stored.split_first_chunk().map_or((0, &[][..]), |(id, hash)| (i64::from_be_bytes(*id), hash));
    let onwards = |sql: String| diesel::sql_query(sql).bind::<BigInt, _>(player).bind::<Binary, _>(hash);
    let (key, from) = ("player_id, key_hash", "(player_id, key_hash) >= ($1, $2)");
    let next = onwards(format!("SELECT {key} FROM request_keys WHERE {from} ORDER BY {key} LIMIT 1 OFFSET {span}"));
    let end = on!(conn, next.get_result::<Place>(conn).optional())?;
    let place = end.as_ref().map(|end| [&end.player_id.to_be_bytes(), &end.key_hash[..]].concat());
    settings::set(conn, PURGED_TO, &place.unwrap_or_default())?;
    let end = end.unwrap_or(Place { player_id: i64::MAX, key_hash: Vec::new() });
    let expired = format!("{from} AND ({key}) < ($3, $4) AND expires_at <= $5");
    let delete = onwards(conn.deletion_of_some("request_keys", key, &expired, span));
    let delete = delete.bind::<BigInt, _>(end.player_id).bind::<Binary, _>(&end.key_hash).bind::<BigInt, _>(now);
    Ok(on!(conn, delete.execute(conn))? >= span / 10)
}
