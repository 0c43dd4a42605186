//! Brings a database's tables up to date.

use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use diesel::backend::Backend;
use diesel::migration::MigrationSource;
use diesel::prelude::*;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::connection::Conn;
use super::connection::postgres::keep_others_out;
use super::settings;

const SQLITE_MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES_MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations/postgres");
/// "talon" in ASCII.
const MIGRATION_LOCK: i64 = 0x74_61_6c_6f_6e;
/// The setting that names the newest migration applied. diesel's own list may hold another application's too.
const NEWEST: &str = "newest_migration";

/// Instances may do so at the same time.
pub fn migrate(conn: &mut Conn) -> Result<()> {
    match conn {
        Conn::Sqlite(sqlite) => {
            enable_wal(sqlite)?;
            sqlite.immediate_transaction(|sqlite| run_pending(sqlite, SQLITE_MIGRATIONS))?;
        }
        Conn::Postgres(postgres) => postgres.transaction(|postgres| {
            diesel::sql_query("SET LOCAL statement_timeout = 0").execute(postgres)?;
            diesel::sql_query(format!("SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")).execute(postgres)?;
            run_pending(postgres, POSTGRES_MIGRATIONS)?;
            match keep_others_out(postgres)? {
                Some(table) => {
                    Err(anyhow!("row-level security hides the table {table} from this role: connect as its owner"))
                }
                None => Ok(()),
            }
        })?,
    }
    conn.at_length(mark_as_ours)
}

/// The switch does not wait for a lock as other statements do, so it is tried for a while.
fn enable_wal(conn: &mut SqliteConnection) -> QueryResult<()> {
    // A move rewrites a whole page, and a game fits in this one. A file that has pages keeps their size.
    let pragmas = "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL";
    let mut switch = || diesel::connection::SimpleConnection::batch_execute(conn, pragmas);
    for _ in 0..20 {
        if switch().is_ok() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(50));
    }
    switch()
}

fn run_pending<DB: Backend>(conn: &mut impl MigrationHarness<DB>, source: EmbeddedMigrations) -> Result<()> {
    conn.run_pending_migrations(source).map(drop).map_err(|error| anyhow!(error))
}

/// A newer release has left no migration pending, so nothing has been changed by the time that this refuses its database.
fn mark_as_ours(conn: &mut Conn) -> Result<()> {
    let known =
        MigrationSource::<diesel::sqlite::Sqlite>::migrations(&SQLITE_MIGRATIONS).map_err(|error| anyhow!(error))?;
    let ours = known.iter().map(|migration| migration.name().version().to_string()).max().unwrap_or_default();
    let stored = settings::get_or(conn, NEWEST, ours.clone().into())?;
    let stored = String::from_utf8_lossy(&stored);
    ensure!(
        *stored <= *ours,
        "this database was written by a newer release of Talon (migration {stored}): upgrade Talon to open it"
    );
    Ok(settings::set(conn, NEWEST, ours.as_bytes())?)
}

/// Takes back any rights that a host's public roles have been given since the start.
pub fn stay_private(conn: &mut Conn) -> QueryResult<()> {
    if let Conn::Postgres(postgres) = conn { keep_others_out(postgres).map(drop) } else { Ok(()) }
}
