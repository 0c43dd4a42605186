//! Brings a database's tables up to date.
//!
//! A migration is `migrations/<date>-<time>_<name>/up.sql`. It is written once, in the SQL that both databases share
//! and the few phrases of [`PHRASES`].

use std::time::Duration;
use std::{fmt, thread};

use anyhow::{Result, anyhow, ensure};
use diesel::backend::Backend;
use diesel::connection::BoxableConnection;
use diesel::migration::{self, Migration, MigrationMetadata, MigrationName, MigrationSource, MigrationVersion};
use diesel::prelude::*;
use diesel_migrations::MigrationHarness;

use super::connection::Conn;
use super::connection::postgres::keep_others_out;
use super::settings;

/// Each folder's name and its SQL, as `build.rs` lists them.
const MIGRATIONS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/migrations.rs"));

/// A phrase as a migration has it, as SQLite is given it, and as PostgreSQL is. They are replaced as plain text, so
/// the case and the spaces must be the same.
const PHRASES: &[(&str, &str, &str)] = &[
    ("BLOB", "BLOB", "BYTEA"),
    // Only under this name does SQLite keep the rows by their key, with no index beside them.
    ("BIGINT PRIMARY KEY", "INTEGER PRIMARY KEY", "BIGINT PRIMARY KEY"),
    // The same for any other key.
    (" WITHOUT ROWID", " WITHOUT ROWID", ""),
    (" WITH (fillfactor = 80)", "", " WITH (fillfactor = 80)"),
    ("now_in_millis()", "(unixepoch() * 1000)", "(extract(epoch FROM now()) * 1000)::BIGINT"),
];

/// "talon" in ASCII.
const MIGRATION_LOCK: i64 = 0x74_61_6c_6f_6e;
/// The setting that names the newest migration applied. diesel's own list may hold another application's too.
const NEWEST: &str = "newest_migration";

/// Instances may do so at the same time.
pub fn migrate(conn: &mut Conn) -> Result<()> {
    match conn {
        Conn::Sqlite(sqlite) => {
            enable_wal(sqlite)?;
            sqlite.immediate_transaction(|sqlite| run_pending(sqlite, Dialect::Sqlite))?;
        }
        Conn::Postgres(postgres) => postgres.transaction(|postgres| {
            diesel::sql_query("SET LOCAL statement_timeout = 0").execute(postgres)?;
            diesel::sql_query(format!("SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")).execute(postgres)?;
            run_pending(postgres, Dialect::Postgres)?;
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

fn run_pending<DB: Backend>(conn: &mut impl MigrationHarness<DB>, dialect: Dialect) -> Result<()> {
    conn.run_pending_migrations(dialect).map(drop).map_err(|error| anyhow!(error))
}

/// A newer release has left no migration pending, so nothing has been changed by the time that this refuses its database.
fn mark_as_ours(conn: &mut Conn) -> Result<()> {
    let ours = MIGRATIONS.iter().map(|(folder, _)| version_of(folder)).max().unwrap_or_default();
    let stored = settings::get_or(conn, NEWEST, ours.clone().into())?;
    let stored = String::from_utf8_lossy(&stored);
    ensure!(
        *stored <= *ours,
        "this database was written by a newer release of Talon (migration {stored}): upgrade Talon to open it"
    );
    Ok(settings::set(conn, NEWEST, ours.as_bytes())?)
}

/// Takes back any rights that a host's public roles have been given since the start.
pub fn stay_private(conn: &mut Conn) -> crate::error::Result<()> {
    if let Conn::Postgres(postgres) = conn { Ok(keep_others_out(postgres).map(drop)?) } else { Ok(()) }
}

/// The digits before the name, which is what diesel records.
fn version_of(folder: &str) -> String {
    folder.split('_').next().unwrap_or_default().replace('-', "")
}

#[derive(Clone, Copy)]
enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    fn translate(self, sql: &str) -> String {
        PHRASES.iter().fold(sql.to_owned(), |sql, (phrase, sqlite, postgres)| match self {
            Dialect::Sqlite => sql.replace(phrase, sqlite),
            Dialect::Postgres => sql.replace(phrase, postgres),
        })
    }
}

impl<DB: Backend> MigrationSource<DB> for Dialect {
    fn migrations(&self) -> migration::Result<Vec<Box<dyn Migration<DB>>>> {
        Ok(MIGRATIONS
            .iter()
            .map(|(folder, sql)| Box::new(Translated { folder, sql: self.translate(sql) }) as _)
            .collect())
    }
}

/// One migration in one dialect, as diesel runs it.
struct Translated {
    folder: &'static str,
    sql: String,
}

impl<DB: Backend> Migration<DB> for Translated {
    fn run(&self, conn: &mut dyn BoxableConnection<DB>) -> migration::Result<()> {
        conn.batch_execute(&self.sql).map_err(|error| format!("the migration {self} failed: {error}").into())
    }

    fn revert(&self, _: &mut dyn BoxableConnection<DB>) -> migration::Result<()> {
        Err("a migration cannot be undone".into())
    }

    fn metadata(&self) -> &dyn MigrationMetadata {
        self
    }

    fn name(&self) -> &dyn MigrationName {
        self
    }
}

impl MigrationMetadata for Translated {}

impl MigrationName for Translated {
    fn version(&self) -> MigrationVersion<'_> {
        version_of(self.folder).into()
    }
}

impl fmt::Display for Translated {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.folder)
    }
}
