//! Webhooks and push messages waiting to be delivered. They are written along with their causes.

use diesel::dsl;
use diesel::prelude::*;

use crate::store::schema::{OutboxRow, outbox};
use crate::store::{Conn, on};

pub fn post(conn: &mut Conn, row: &OutboxRow) -> QueryResult<()> {
    on!(conn, diesel::insert_into(outbox::table).values(row).execute(conn)).map(drop)
}

/// Unless a row with its id is there.
pub fn post_once(conn: &mut Conn, row: &OutboxRow) -> QueryResult<()> {
    on!(conn, diesel::insert_into(outbox::table).values(row).on_conflict_do_nothing().execute(conn)).map(drop)
}

#[dsl::auto_type]
fn due(is_push: bool, now: i64) -> _ {
    outbox::table.filter(outbox::due_at.le(now)).filter(outbox::player_id.is_not_null().eq(is_push))
}

pub fn is_any_due(conn: &mut Conn, is_push: bool, now: i64) -> QueryResult<bool> {
    on!(conn, diesel::select(dsl::exists(due(is_push, now))).get_result(conn))
}

/// Takes the next attempt at those longest due. If this instance dies, they are due again at `until`.
pub fn claim(conn: &mut Conn, is_push: bool, now: i64, limit: usize, until: i64) -> QueryResult<Vec<OutboxRow>> {
    let due = due(is_push, now).order(outbox::due_at).limit(limit as i64);
    let rows: Vec<OutboxRow> = match conn {
        Conn::Sqlite(conn) => due.load(conn)?,
        Conn::Postgres(conn) => due.for_update().skip_locked().load(&mut **conn)?,
    };
    let claimed = outbox::table.filter(outbox::id.eq_any(rows.iter().map(|row| row.id)));
    let next = (outbox::attempts.eq(outbox::attempts + 1), outbox::due_at.eq(until));
    on!(conn, diesel::update(claimed).set(next).execute(conn))?;
    Ok(rows)
}

/// Ends attempts: each message is due again at the time given, or done with.
pub fn settle(conn: &mut Conn, attempts: &[(i64, Option<i64>)]) -> QueryResult<()> {
    let done = attempts.iter().filter(|(_, retry_at)| retry_at.is_none()).map(|(id, _)| *id);
    on!(conn, diesel::delete(outbox::table.filter(outbox::id.eq_any(done))).execute(conn))?;
    attempts.iter().filter_map(|(id, retry_at)| Some((id, (*retry_at)?))).try_for_each(|(id, at)| {
        on!(conn, diesel::update(outbox::table.find(id)).set(outbox::due_at.eq(at)).execute(conn)).map(drop)
    })
}
