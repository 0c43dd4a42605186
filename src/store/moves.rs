//! The update that every move makes. Its SQL is written by hand, since diesel does not cache the prepared statements
//! of its own updates.

use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::sql_types::{Array, BigInt, Binary, Nullable};
use diesel::sqlite::Sqlite;
use talon_engine::id::{GameId, PlayerId};

use super::Conn;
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
        Conn::Sqlite(conn) => advances.iter().map(|advance| Ok(AdvanceOne(advance).execute(conn)? == 1)).collect(),
        Conn::Postgres(conn) => {
            let advanced: Vec<i64> = AdvanceAll::of(advances).load(&mut **conn)?;
            Ok((1..=advances.len() as i64).map(|place| advanced.contains(&place)).collect())
        }
    }
}

#[derive(QueryId)]
struct AdvanceOne<'a>(&'a Advance);

impl<C> RunQueryDsl<C> for AdvanceOne<'_> {}

impl QueryFragment<Sqlite> for AdvanceOne<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        let Advance { id, version, base_stamp, stamp, turn_player, progress } = self.0;
        out.push_sql("UPDATE games SET version = version + 1, turn_player = ");
        out.push_bind_param::<Nullable<BigInt>, _>(turn_player)?;
        out.push_sql(", progress = ");
        out.push_bind_param::<Binary, _>(progress)?;
        out.push_sql(", stamp = ");
        out.push_bind_param::<BigInt, _>(stamp)?;
        out.push_sql(" WHERE id = ");
        out.push_bind_param::<BigInt, _>(id)?;
        out.push_sql(" AND stamp = ");
        out.push_bind_param::<BigInt, _>(base_stamp)?;
        out.push_sql(" AND version + 1 = ");
        out.push_bind_param::<BigInt, _>(version)
    }
}

/// A whole batch in one round trip. It yields the places, from 1, of those that took effect.
#[derive(QueryId)]
struct AdvanceAll<'a> {
    numbers: [Vec<Option<i64>>; 5],
    progress: Vec<&'a [u8]>,
}

impl<'a> AdvanceAll<'a> {
    fn of(advances: &[&'a Advance]) -> Self {
        let numbers = |it: &Advance| {
            [Some(it.id.0), Some(it.version), Some(it.base_stamp), Some(it.stamp), it.turn_player.map(|id| id.0)]
        };
        AdvanceAll {
            numbers: std::array::from_fn(|column| advances.iter().map(|advance| numbers(advance)[column]).collect()),
            progress: advances.iter().map(|advance| &advance.progress[..]).collect(),
        }
    }
}

impl Query for AdvanceAll<'_> {
    type SqlType = BigInt;
}

impl<C> RunQueryDsl<C> for AdvanceAll<'_> {}

impl QueryFragment<Pg> for AdvanceAll<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql("WITH free AS (SELECT new.* FROM unnest(");
        for column in &self.numbers {
            out.push_bind_param::<Array<Nullable<BigInt>>, _>(column)?;
            out.push_sql(", ");
        }
        out.push_bind_param::<Array<Binary>, _>(&self.progress)?;
        out.push_sql(
            ") WITH ORDINALITY AS new (id, version, base_stamp, stamp, turn_player, progress, place) \
             JOIN games USING (id) FOR NO KEY UPDATE OF games SKIP LOCKED) \
             UPDATE games SET version = free.version, stamp = free.stamp, turn_player = free.turn_player, \
             progress = free.progress FROM free \
             WHERE games.id = free.id AND games.version = free.version - 1 AND games.stamp = free.base_stamp \
             RETURNING free.place",
        );
        Ok(())
    }
}
