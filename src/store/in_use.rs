//! Finds out whether a server is using a database. It works for servers of earlier releases too.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use talon_engine::time::Millis;

use super::Conn;
use super::schema::instances;

/// An instance writes its heartbeat every two seconds.
const LISTENING_TIME: Duration = Duration::from_secs(5);
const POLL_PERIOD: Duration = Duration::from_millis(100);

pub enum Lock {
    /// No other program can open the file for as long as this connection lasts.
    Held(SqliteConnection),
    OpenElsewhere,
    Damaged(anyhow::Error),
    Failed(anyhow::Error),
}

/// In WAL mode every connection holds a shared lock on the file, even while it is idle.
pub fn lock(file: &Path) -> Lock {
    let locked =
        SqliteConnection::establish(&file.to_string_lossy()).map_err(anyhow::Error::from).and_then(|mut conn| {
            conn.batch_execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")?;
            Ok(conn)
        });
    // diesel passes on SQLite's words, and not its codes.
    locked.map_or_else(
        |error| match error.to_string().as_str() {
            "database is locked" => Lock::OpenElsewhere,
            "file is not a database" | "database disk image is malformed" => Lock::Damaged(error),
            _ => Lock::Failed(error),
        },
        Lock::Held,
    )
}

pub fn is_open_elsewhere(file: &Path) -> bool {
    file.exists() && matches!(lock(file), Lock::OpenElsewhere)
}

/// The latest heartbeat of any instance. `None` if there has been none, or if the table does not exist yet.
pub fn heartbeat(conn: &mut Conn) -> Option<Millis> {
    let latest = instances::table.select(diesel::dsl::max(instances::seen_at));
    let read = |conn: &mut Conn| {
        Ok(match conn {
            Conn::Sqlite(conn) => latest.get_result(conn),
            Conn::Postgres(conn) => latest.get_result(conn),
        })
    };
    conn.reading(read).ok()?.ok()?
}

/// Waits for an instance to write a heartbeat, which may be its first. `None` if none is running.
pub fn next_heartbeat(conn: &mut Conn) -> Option<Millis> {
    let (started, first) = (Instant::now(), heartbeat(conn));
    while started.elapsed() < LISTENING_TIME {
        thread::sleep(POLL_PERIOD);
        if let Some(next) = heartbeat(conn).filter(|next| Some(*next) != first) {
            return Some(next);
        }
    }
    None
}
