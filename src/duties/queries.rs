//! Games that are due, and the leases that share them out between instances.

use diesel::dsl;
use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Nullable};

use crate::store::schema::{GameRow, games};
use crate::store::{Conn, on};

/// When a game is next due, and until when it is leased.
pub struct Slot {
    pub id: i64,
    pub due_at: Option<i64>,
    pub leased_until: Option<i64>,
}

#[dsl::auto_type]
fn unattended(now: i64) -> _ {
    games::table.filter(games::due_at.le(now)).filter(games::leased_until.is_null().or(games::leased_until.le(now)))
}

pub fn is_any_due(conn: &mut Conn, now: i64) -> QueryResult<bool> {
    on!(conn, diesel::select(dsl::exists(unattended(now))).get_result(conn))
}

/// Locks the games longest due. One that is locked already is being changed, and is passed over.
pub fn lock_due(conn: &mut Conn, now: i64, limit: i64) -> QueryResult<Vec<GameRow>> {
    let due = unattended(now).order(games::due_at).limit(limit);
    match conn {
        Conn::Sqlite(conn) => due.load(conn),
        Conn::Postgres(conn) => due.for_no_key_update().skip_locked().load(&mut **conn),
    }
}

/// For games that [`lock_due`] has locked.
pub fn set_all(conn: &mut Conn, slots: &[Slot]) -> QueryResult<()> {
    match conn {
        Conn::Sqlite(conn) => slots.iter().try_for_each(|slot| {
            let times = (games::due_at.eq(slot.due_at), games::leased_until.eq(slot.leased_until));
            diesel::update(games::table.find(slot.id)).set(times).execute(conn).map(drop)
        }),
        Conn::Postgres(conn) => diesel::sql_query(
            "UPDATE games SET due_at = new.due_at, leased_until = new.leased_until \
             FROM unnest($1, $2, $3) AS new (id, due_at, leased_until) WHERE games.id = new.id",
        )
        .bind::<Array<BigInt>, _>(slots.iter().map(|slot| slot.id).collect::<Vec<_>>())
        .bind::<Array<Nullable<BigInt>>, _>(slots.iter().map(|slot| slot.due_at).collect::<Vec<_>>())
        .bind::<Array<Nullable<BigInt>>, _>(slots.iter().map(|slot| slot.leased_until).collect::<Vec<_>>())
        .execute(&mut **conn)
        .map(drop),
    }
}

/// Keeps every instance off a game until then, unless it has changed since `version`.
pub fn set_aside(conn: &mut Conn, id: i64, version: i64, until: i64) -> QueryResult<()> {
    let unchanged = games::table.find(id).filter(games::version.eq(version));
    on!(conn, diesel::update(unchanged).set(games::leased_until.eq(until)).execute(conn)).map(drop)
}
