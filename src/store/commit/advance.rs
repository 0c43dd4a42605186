//! The update that every move makes. It is spelled out, since diesel prepares its own updates afresh each time.

use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::sql_types::{Array, BigInt, Binary, Nullable};
use diesel::sqlite::Sqlite;

use crate::store::connection::Conn;

/// The columns that an ordinary move changes.
pub struct Advance {
    pub id: i64,
    pub version: i64,
    /// That of the version before, which must still be the stored one.
    pub base_stamp: i64,
    pub stamp: i64,
    pub turn_player: Option<i64>,
    pub progress: Vec<u8>,
    /// `None` leaves it as it is.
    pub due_at: Option<i64>,
    pub leased_until: Option<i64>,
}

/// Returns which of them took effect.
pub fn advance_all(conn: &mut Conn, advances: &[&Advance]) -> QueryResult<Vec<bool>> {
    match conn {
        _ if advances.is_empty() => Ok(Vec::new()),
        Conn::Sqlite(conn) => advances.iter().map(|advance| Ok(AdvanceOne(advance).execute(conn)? == 1)).collect(),
        Conn::Postgres(conn) => {
            let advanced: Vec<i64> = AdvanceAll::of(advances).load(&mut **conn)?;
            Ok((1..=advances.len() as i64).map(|place| advanced.contains(&place)).collect())
        }
    }
}

struct AdvanceOne<'a>(&'a Advance);

impl QueryId for AdvanceOne<'_> {
    type QueryId = ();
    // There are two statements, so they are cached by their text.
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<C> RunQueryDsl<C> for AdvanceOne<'_> {}

impl QueryFragment<Sqlite> for AdvanceOne<'_> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Sqlite>) -> QueryResult<()> {
        let Advance { id, version, base_stamp, stamp, turn_player, progress, due_at, leased_until } = self.0;
        out.push_sql("UPDATE games SET version = version + 1, turn_player = ");
        out.push_bind_param::<Nullable<BigInt>, _>(turn_player)?;
        out.push_sql(", progress = ");
        out.push_bind_param::<Binary, _>(progress)?;
        out.push_sql(", stamp = ");
        out.push_bind_param::<BigInt, _>(stamp)?;
        out.push_sql(", leased_until = ");
        out.push_bind_param::<Nullable<BigInt>, _>(leased_until)?;
        // SQLite rewrites the index of any column that is named, changed or not.
        if let Some(due_at) = due_at {
            out.push_sql(", due_at = ");
            out.push_bind_param::<BigInt, _>(due_at)?;
        }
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
    numbers: [Vec<Option<i64>>; 7],
    progress: Vec<&'a [u8]>,
}

impl<'a> AdvanceAll<'a> {
    fn of(advances: &[&'a Advance]) -> Self {
        let numbers = |it: &Advance| {
            [
                Some(it.id),
                Some(it.version),
                Some(it.base_stamp),
                Some(it.stamp),
                it.turn_player,
                it.due_at,
                it.leased_until,
            ]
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
        out.push_sql(
            "UPDATE games SET version = new.version, stamp = new.stamp, turn_player = new.turn_player, \
             progress = new.progress, due_at = coalesce(new.due_at, games.due_at), leased_until = new.leased_until \
             FROM unnest(",
        );
        for column in &self.numbers {
            out.push_bind_param::<Array<Nullable<BigInt>>, _>(column)?;
            out.push_sql(", ");
        }
        out.push_bind_param::<Array<Binary>, _>(&self.progress)?;
        out.push_sql(
            ") WITH ORDINALITY AS new (id, version, base_stamp, stamp, turn_player, due_at, leased_until, progress, place) \
             WHERE games.id = new.id AND games.version = new.version - 1 AND games.stamp = new.base_stamp RETURNING new.place",
        );
        Ok(())
    }
}
