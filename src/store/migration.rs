//! Brings a database's tables up to date.
//!
//! A migration is `migrations/<date>-<time>_<name>/up.sql`. It is written once, in the SQL that both databases share
//! and the few phrases of [`PHRASES`].

use std::time::Duration;
use std::{fmt, thread};

use anyhow::{Result, anyhow, ensure};
use diesel::backend::Backend;
use diesel::connection::{BoxableConnection, SimpleConnection};
use diesel::migration::{self, Migration, MigrationMetadata, MigrationName, MigrationSource, MigrationVersion};
use diesel::prelude::*;
use diesel_migrations::MigrationHarness;
use talon_engine::time::{Millis, SECOND};

use super::connection::Conn;
use super::connection::postgres::privacy::{self, Tables};
use super::connection::postgres::{self, NO_TIME_LIMITS};
use super::{Store, in_use, settings};
use crate::common::clock::Clock;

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

/// The first migration of format 3.
const FORMAT_3: &str = "20261229100000";
/// An older heartbeat is not that of a running instance, even by a clock that is well out.
const RECENT: Millis = 600 * SECOND;

/// Instances may do so at the same time.
pub fn migrate(conn: &mut Conn) -> Result<()> {
    require_no_older_instance(conn)?;
    match conn {
        Conn::Sqlite(sqlite) => {
            enable_wal(sqlite.inner())?;
            sqlite.inner().immediate_transaction(|sqlite| run_pending(sqlite, Dialect::Sqlite))?;
        }
        Conn::Postgres(postgres) => postgres.inner().transaction(migrate_postgres)?,
    }
    conn.unlimited_transaction(|conn| {
        // A newer release has left no migration pending, so nothing has been changed by the time that this refuses.
        require_no_newer_release(settings::get_or(conn, NEWEST, newest_version().into())?)?;
        Ok(settings::set(conn, NEWEST, newest_version().as_bytes())?)
    })
}

fn migrate_postgres(conn: &mut postgres::Connection) -> Result<()> {
    conn.batch_execute(&format!("{}; {NO_TIME_LIMITS}", postgres::settings(true)))?;
    conn.batch_execute(&format!("SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))?;
    let home = privacy::home_schema(conn)?;
    let former_home = privacy::would_have_used_public(conn)?.then_some("public");
    for schema in former_home.into_iter().chain([home.as_str()]) {
        let applied = privacy::applied_in(conn, schema)?;
        let is_applied = |version: &str| applied.iter().any(|it| it == version);
        let tables = Tables { schema: schema.to_owned(), names: tables_made_by(is_applied) };
        if !tables.exist(conn)? {
            continue;
        }
        if !is_applied(FORMAT_3) {
            tables.undo_row_security_of_format_2(conn)?;
        }
        tables.require_all_rows_visible(conn)?;
        if let Some(roles) = tables.shut_out_public_roles(conn)? {
            tracing::warn!("until now {roles} could read this database: if Talon made its JWT secret, set a new one");
        }
        if schema != home {
            tables.move_to_own_schema(conn)?;
        }
    }
    run_pending(conn, Dialect::Postgres)?;
    let all = Tables { schema: home, names: tables_made_by(|_| true) };
    if all.exist(conn)?
        && let Some(roles) = all.shut_out_public_roles(conn)?
    {
        tracing::info!("the default rights of {roles} to Talon's new tables are revoked");
    }
    Ok(())
}

/// Only these are Talon's. Another application may have a table with the name of one that is still to come.
fn tables_made_by(is_applied: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let applied = MIGRATIONS.iter().filter(|(folder, _)| is_applied(&version_of(folder)));
    let named_after = |start| {
        let lines = applied.clone().flat_map(|(_, sql)| sql.lines());
        Vec::from_iter(lines.filter_map(|line| line.strip_prefix(start)?.split([' ', ';']).next()))
    };
    let dropped = named_after("DROP TABLE ");
    named_after("CREATE TABLE ").into_iter().filter(|table| !dropped.contains(table)).collect()
}

/// An earlier release would go on writing in its own format.
fn require_no_older_instance(conn: &mut Conn) -> Result<()> {
    let is_pending = |conn: &mut Conn| {
        let sql = format!("SELECT version FROM __diesel_schema_migrations WHERE version = '{}'", newest_version());
        let count = |conn: &mut Conn| super::on!(conn, diesel::sql_query(&sql).load::<AnyRow>(conn));
        conn.reading(count).map(|rows| rows.is_empty())
    };
    let may_be_running = in_use::heartbeat(conn).is_some_and(|time| time > Clock::System.now() - RECENT);
    // It is asked twice, since another instance of this release may migrate and start meanwhile.
    let is_running = may_be_running && is_pending(conn)? && in_use::next_heartbeat(conn).is_some() && is_pending(conn)?;
    ensure!(
        !is_running,
        "an earlier release of Talon is using this database, which this one must upgrade: stop that first"
    );
    Ok(())
}

#[derive(QueryableByName)]
struct AnyRow {}

pub fn require_no_newer_release(newest_applied: Vec<u8>) -> Result<()> {
    let stored = String::from_utf8_lossy(&newest_applied);
    ensure!(
        *stored <= *newest_version(),
        "this database was written by a newer release of Talon (migration {stored}): upgrade Talon to open it"
    );
    Ok(())
}

/// Empty for a database of the first release.
pub fn newest_applied(conn: &mut Conn) -> crate::common::error::Result<Vec<u8>> {
    settings::find(conn, NEWEST).map(Option::unwrap_or_default)
}

/// Ends once a newer release has migrated the database, which it can do while this instance is frozen or cut off.
pub async fn until_superseded(store: Store) -> anyhow::Error {
    loop {
        if let Ok(Err(why)) = store.read(newest_applied).await.map(require_no_newer_release) {
            return why;
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

fn newest_version() -> String {
    MIGRATIONS.iter().map(|(folder, _)| version_of(folder)).max().unwrap_or_default()
}

/// The switch does not wait for a lock as other statements do, so it is tried for a while.
fn enable_wal(conn: &mut SqliteConnection) -> QueryResult<()> {
    // A move rewrites a whole page, and a game fits in this one. A file that has pages keeps their size.
    let pragmas = "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL";
    let mut switch = || conn.batch_execute(pragmas);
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::store::schema::COLUMNS;

    #[test]
    fn the_migrations_make_the_tables_of_the_schema() {
        let declared = BTreeSet::from_iter(COLUMNS.iter().map(|(table, ..)| *table));
        assert_eq!(BTreeSet::from_iter(tables_made_by(|_| true)), declared);
    }
}
