//! The database's time. PostgreSQL has a clock, and SQLite's is that of the machine.

use std::sync::Arc;
use std::time::{Duration, Instant};

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use talon_engine::time::{Millis, SECOND};

use super::{Conn, Location, Store, in_use, maintenance};
use crate::common::clock::{Clock, DatabaseTime};
use crate::common::error::Result;

/// A reading that took longer says too little about the present.
const SLOWEST_READING: Duration = Duration::from_millis(200);
/// A running instance's heartbeat is never older.
const OLDEST_HEARTBEAT: Millis = 10 * SECOND;

fn read(conn: &mut Conn) -> Result<Millis> {
    let Conn::Postgres(conn) = conn else { return Ok(Clock::System.now()) };
    let now = sql::<BigInt>("(extract(epoch FROM clock_timestamp()) * 1000)::BIGINT");
    Ok(diesel::select(now).get_result(conn)?)
}

/// On SQLite, an instance that is already running knows better than a clock that disagrees with it.
pub fn at_start(location: &Location) -> anyhow::Result<Millis> {
    let read_both = |conn: &mut Conn| Ok((in_use::heartbeat(conn), conn.reading(read)?));
    let (heartbeat, now) = maintenance::with_connection(location, read_both)?;
    let disagrees = heartbeat.is_some_and(|time| (time - now).abs() > OLDEST_HEARTBEAT);
    match location {
        Location::Sqlite(file) if disagrees && in_use::is_open_elsewhere(file) => {
            let next = maintenance::with_connection(location, |conn| Ok(in_use::next_heartbeat(conn)))?;
            Ok(next.unwrap_or_else(|| Clock::System.now()))
        }
        _ => Ok(now),
    }
}

pub async fn keep_following(store: Store, time: Arc<DatabaseTime>) {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        let time = time.clone();
        let follow = move |conn: &mut Conn| {
            let asked = Instant::now();
            let reading = read(conn)?;
            if asked.elapsed() < SLOWEST_READING {
                time.follow(reading);
            }
            Ok(())
        };
        // The store logs a failure, and the clock runs on by itself.
        store.read(follow).await.ok();
    }
}
