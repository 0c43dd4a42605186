//! The update that every ordinary move makes.

use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Binary, Nullable};
use talon_engine::id::{GameId, PlayerId};

use super::Conn;
use super::connection::{Caching, postgres};
use crate::common::error::Result;

/// The columns that an ordinary move changes.
pub struct Advance {
    pub id: GameId,
    pub version: i64,
    /// The stamp of the previous version. The update applies only if the stored row still has it.
    pub base_stamp: i64,
    pub stamp: i64,
    pub turn_player: Option<PlayerId>,
    pub progress: Vec<u8>,
}

/// Returns which of them took effect. A game that is locked is passed over, so that one holds up no other's move.
pub fn advance_all(conn: &mut Conn, advances: &[&Advance]) -> Result<Vec<bool>> {
    match conn {
        _ if advances.is_empty() => Ok(Vec::new()),
        Conn::Sqlite(conn) => advances.iter().map(|advance| advance_one(conn, advance)).collect(),
        Conn::Postgres(conn) => advance_in_one_round_trip(conn, advances),
    }
}

fn advance_one(conn: &mut Caching<SqliteConnection>, advance: &Advance) -> Result<bool> {
    let update = diesel::sql_query(
        "UPDATE games SET version = version + 1, stamp = ?, turn_player = ?, progress = ? \
         WHERE id = ? AND version + 1 = ? AND stamp = ?",
    )
    .bind::<BigInt, _>(advance.stamp)
    .bind::<Nullable<BigInt>, _>(advance.turn_player)
    .bind::<Binary, _>(&advance.progress)
    .bind::<BigInt, _>(advance.id)
    .bind::<BigInt, _>(advance.version)
    .bind::<BigInt, _>(advance.base_stamp);
    Ok(update.execute(conn)? == 1)
}

/// A move's place in its batch, from 1.
#[derive(QueryableByName, PartialEq)]
struct Place {
    #[diesel(sql_type = BigInt)]
    place: i64,
}

fn advance_in_one_round_trip(conn: &mut Caching<postgres::Connection>, advances: &[&Advance]) -> Result<Vec<bool>> {
    let numbers = |number: fn(&Advance) -> i64| Vec::from_iter(advances.iter().map(|advance| number(advance)));
    let advanced: Vec<Place> = diesel::sql_query(
        "WITH free AS (SELECT new.* FROM unnest($1, $2, $3, $4, $5, $6) \
            WITH ORDINALITY AS new (id, version, base_stamp, stamp, turn_player, progress, place) \
            JOIN games USING (id) FOR NO KEY UPDATE OF games SKIP LOCKED) \
         UPDATE games SET version = free.version, stamp = free.stamp, turn_player = free.turn_player, \
            progress = free.progress FROM free \
         WHERE games.id = free.id AND games.version = free.version - 1 AND games.stamp = free.base_stamp \
         RETURNING free.place",
    )
    .bind::<Array<BigInt>, _>(numbers(|it| it.id.0))
    .bind::<Array<BigInt>, _>(numbers(|it| it.version))
    .bind::<Array<BigInt>, _>(numbers(|it| it.base_stamp))
    .bind::<Array<BigInt>, _>(numbers(|it| it.stamp))
    .bind::<Array<Nullable<BigInt>>, _>(Vec::from_iter(advances.iter().map(|it| it.turn_player)))
    .bind::<Array<Binary>, _>(Vec::from_iter(advances.iter().map(|it| &it.progress)))
    .load(conn)?;
    Ok((1..=advances.len() as i64).map(|place| advanced.contains(&Place { place })).collect())
}
