//! The update that every move makes. It is spelled out, since diesel prepares its own updates afresh each time.

use diesel::{
    pg::Pg,
    prelude::*,
    query_builder::{AstPass, Query, QueryFragment, QueryId},
    sql_types::{Array, BigInt, Binary, Nullable},
    sqlite::Sqlite,
};

use super::Conn;

/// The columns that an ordinary move changes.
pub struct Advance {
    pub id: i64,
    pub version: i64,
    pub turn_player: Option<i64>,
    pub progress: Vec<u8>,
    /// `None` leaves it as it is.
    pub due_at: Option<i64>,
    pub leased_until: Option<i64>,
}

/// Returns which of them took effect.
pub(super) fn advance_all(conn: &mut Conn, advances: &[&Advance]) -> QueryResult<Vec<bool>> {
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
        let Advance { id, version, turn_player, progress, due_at, leased_until } = self.0;
        out.push_sql("UPDATE games SET version = version + 1, turn_player = ");
        out.push_bind_param::<Nullable<BigInt>, _>(turn_player)?;
        out.push_sql(", progress = ");
        out.push_bind_param::<Binary, _>(progress)?;
        out.push_sql(", leased_until = ");
        out.push_bind_param::<Nullable<BigInt>, _>(leased_until)?;
        // SQLite rewrites the index of any column that is named, changed or not.
        if let Some(due_at) = due_at {
            out.push_sql(", due_at = ");
            out.push_bind_param::<BigInt, _>(due_at)?;
        }
        out.push_sql(" WHERE id = ");
        out.push_bind_param::<BigInt, _>(id)?;
        out.push_sql(" AND version + 1 = ");
        out.push_bind_param::<BigInt, _>(version)
    }
}

/// A whole batch in one round trip. It yields the places, from 1, of those that took effect.
#[derive(QueryId)]
struct AdvanceAll<'a> {
    ids: Vec<i64>,
    versions: Vec<i64>,
    turn_players: Vec<Option<i64>>,
    due_ats: Vec<Option<i64>>,
    leases: Vec<Option<i64>>,
    progress: Vec<&'a [u8]>,
}

impl<'a> AdvanceAll<'a> {
    fn of(advances: &[&'a Advance]) -> Self {
        AdvanceAll {
            ids: advances.iter().map(|advance| advance.id).collect(),
            versions: advances.iter().map(|advance| advance.version).collect(),
            turn_players: advances.iter().map(|advance| advance.turn_player).collect(),
            due_ats: advances.iter().map(|advance| advance.due_at).collect(),
            leases: advances.iter().map(|advance| advance.leased_until).collect(),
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
            "UPDATE games SET version = new.version, turn_player = new.turn_player, progress = new.progress, \
             due_at = coalesce(new.due_at, games.due_at), leased_until = new.leased_until FROM unnest(",
        );
        for column in [&self.ids, &self.versions] {
            out.push_bind_param::<Array<BigInt>, _>(column)?;
            out.push_sql(", ");
        }
        for column in [&self.turn_players, &self.due_ats, &self.leases] {
            out.push_bind_param::<Array<Nullable<BigInt>>, _>(column)?;
            out.push_sql(", ");
        }
        out.push_bind_param::<Array<Binary>, _>(&self.progress)?;
        out.push_sql(
            ") WITH ORDINALITY AS new (id, version, turn_player, due_at, leased_until, progress, place) \
             WHERE games.id = new.id AND games.version = new.version - 1 RETURNING new.place",
        );
        Ok(())
    }
}
