//! Webhooks waiting to be delivered. They are written by `commit`, along with their causes.

use diesel::prelude::*;

use super::{
    Conn, on,
    schema::{OutboxRow, outbox},
};

/// Those longest due, in order of id, which is the order to lock them in.
pub fn due(conn: &mut Conn, now: i64, limit: i64) -> QueryResult<Vec<OutboxRow>> {
    let due = outbox::table.filter(outbox::due_at.le(now)).order((outbox::due_at, outbox::id)).limit(limit);
    let mut rows: Vec<OutboxRow> = on!(conn, due.load(conn))?;
    rows.sort_by_key(|row| row.id);
    Ok(rows)
}

/// Takes the next attempt, unless another instance has. If this one dies, the message is due again at `until`.
pub fn claim(conn: &mut Conn, row: &OutboxRow, until: i64) -> QueryResult<bool> {
    let untouched = outbox::table.find(row.id).filter(outbox::attempts.eq(row.attempts));
    let claimed = (outbox::attempts.eq(row.attempts + 1), outbox::due_at.eq(until));
    Ok(on!(conn, diesel::update(untouched).set(claimed).execute(conn))? == 1)
}

/// Ends an attempt: the message is due again at `retry_at`, or done with.
pub fn settle(conn: &mut Conn, id: i64, retry_at: Option<i64>) -> QueryResult<()> {
    match retry_at {
        Some(at) => on!(conn, diesel::update(outbox::table.find(id)).set(outbox::due_at.eq(at)).execute(conn)),
        None => on!(conn, diesel::delete(outbox::table.find(id)).execute(conn)),
    }
    .map(drop)
}
