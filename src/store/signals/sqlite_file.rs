//! Keeps an eye on a SQLite file: for other processes that write to it, and for a log that has grown.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use diesel::prelude::*;
use diesel::sql_types::BigInt;
use parking_lot::Mutex;

use super::{Neighbours, Signal};
use crate::store::connection::{Conn, Link};
use crate::store::on;

const PERIOD: Duration = Duration::from_millis(200);
/// Twice what it reaches between checkpoints, in a file with pages of 4 KB.
const LARGEST_LOG: u64 = 32 << 20;

#[derive(QueryableByName)]
struct DataVersion {
    #[diesel(sql_type = BigInt)]
    data_version: i64,
}

#[derive(QueryableByName)]
struct Checkpoint {
    #[diesel(sql_type = BigInt)]
    busy: i64,
}

/// Moves all that is in the log into the database's own file.
pub fn empty_log(writer: &mut Link) {
    let checkpoint = |conn: &mut Conn| {
        on!(conn, diesel::sql_query("PRAGMA wal_checkpoint(TRUNCATE)").get_result::<Checkpoint>(conn))
    };
    if !writer.read(checkpoint).is_ok_and(|outcome| outcome.busy == 0) {
        tracing::warn!("another program is using the database, so its latest changes stay in its -wal file");
    }
}

pub fn watch(file: &Path, writer: &Mutex<Link>, neighbours: &Neighbours) -> ! {
    let log = PathBuf::from(format!("{}-wal", file.display()));
    let mut seen = None;
    let mut was_large = false;
    loop {
        // SQLite has no signals, but a connection can tell that another has written. Only another process can have.
        let query =
            |conn: &mut Conn| on!(conn, diesel::sql_query("PRAGMA data_version").get_result::<DataVersion>(conn));
        let current = writer.lock().read(query).ok().map(|row| row.data_version);
        let before = std::mem::replace(&mut seen, current);
        if before != current {
            neighbours.may_exist.fetch_or(before.is_some() && current.is_some(), Relaxed);
            neighbours.pass_on(Signal::Missed);
        }

        let is_large = || log.metadata().is_ok_and(|log| log.len() > LARGEST_LOG);
        if is_large() {
            // While an outside reader holds the log, this must fail at once rather than hold up the moves.
            let shrink = "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 2000";
            writer.lock().read(|conn| conn.run(shrink)).ok();
        }
        if !std::mem::replace(&mut was_large, is_large()) && was_large {
            tracing::warn!("the database's log grows, and cannot shrink until another program ends its read");
        }
        thread::sleep(PERIOD);
    }
}
