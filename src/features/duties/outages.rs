//! Outages: times during which no instance was serving. All instances update one heartbeat, and a gap in it is an
//! outage.

use diesel::prelude::*;
use talon_engine::time::{Millis, SECOND};

use crate::common::error::Result;
use crate::store::schema::{OutageRow, outages};
use crate::store::{Conn, on, settings};

const PULSE: &str = "served_at";
/// Three missed beats, which leaves room for instances' clocks to differ a little.
const SHORTEST: Millis = 3 * SECOND;
/// A beat may wait this long for its write, while later ones overtake it.
const LONGEST_DELAY: Millis = 15 * SECOND;
/// How long an outage is remembered. No running turn can be older than this.
const KEPT: Millis = 2 * *talon_engine::table::limits::TURN_SECONDS.end() as Millis * SECOND;

/// Notes that an instance is serving.
pub fn beat(conn: &mut Conn, now: Millis) -> Result<()> {
    let last = settings::get_or(conn, PULSE, now.to_be_bytes().into())?.try_into().map_or(now, i64::from_be_bytes);
    if now - last > SHORTEST {
        on!(conn, diesel::delete(outages::table.filter(outages::ended_at.lt(last - KEPT))).execute(conn))?;
        on!(
            conn,
            diesel::insert_into(outages::table).values(OutageRow { ended_at: now, began_at: last }).execute(conn)
        )?;
    }
    let is_from_the_future = last - now > LONGEST_DELAY;
    if is_from_the_future {
        // Left in place, its outage would be given back to every turn until that time.
        tracing::warn!(seconds = (last - now) / SECOND, "the database was last served by a clock that was ahead");
        on!(conn, diesel::delete(outages::table.filter(outages::ended_at.gt(now))).execute(conn))?;
    }
    settings::set(conn, PULSE, &if is_from_the_future { now } else { now.max(last) }.to_be_bytes())
}

/// How much time has been lost since then.
pub fn lost_since(conn: &mut Conn, since: Millis) -> Result<Millis> {
    let rows: Vec<OutageRow> = on!(conn, outages::table.filter(outages::ended_at.gt(since)).load(conn))?;
    Ok(rows.iter().map(|row| row.ended_at - row.began_at.max(since)).sum())
}
