//! Work on a whole database: opening, backing up and copying.

use std::path::Path;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use diesel::connection::DefaultLoadingMode;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::connection::postgres::ThisThread;
use super::connection::{Conn, Location};
use super::migration::migrate;
use super::schema::*;
use crate::store::{insert_all, on};

const COPY_BATCH: usize = 1000;

/// Creates a file that only its owner can read: it will hold hidden cards and the token secret.
fn create_private(path: &Path) -> std::io::Result<fs::File> {
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Connects, creating the database if need be, and brings it up to date. Instances may do so at the same time.
pub fn open(location: &Location) -> Result<Conn> {
    if let Location::Sqlite(path) = location {
        // If this fails for any reason but that the file exists, connecting says why.
        create_private(path).ok();
    }
    ThisThread::be_patient();
    let mut conn = location.connect()?;
    migrate(&mut conn).map(|()| conn)
}

/// Opens the database for one piece of work, on a thread of its own so that no connection outlives it.
pub fn with_database<T: Send>(location: &Location, work: impl FnOnce(&mut Conn) -> Result<T> + Send) -> Result<T> {
    let finished = thread::scope(|scope| scope.spawn(|| work(&mut open(location)?)).join());
    finished.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Like [`open`], for commands that should not answer a mistyped path with a new, empty database.
pub fn open_existing(location: &Location) -> Result<Conn> {
    ensure_exists(location)?;
    open(location)
}

fn ensure_exists(location: &Location) -> Result<()> {
    match location {
        Location::Sqlite(path) if !path.is_file() => bail!("there is no database at {}", path.display()),
        _ => Ok(()),
    }
}

/// Writes one consistent snapshot of a SQLite database, which may be in use, to a new file.
pub fn back_up(location: &Location, target: &Path) -> Result<()> {
    ensure_exists(location)?;
    let Conn::Sqlite(mut conn) = location.connect()? else { bail!("back up PostgreSQL with pg_dump") };
    let file = create_private(target).with_context(|| format!("cannot create {}", target.display()))?;
    let vacuum =
        diesel::sql_query("VACUUM INTO ?").bind::<Text, _>(std::path::absolute(target)?.to_string_lossy().into_owned());
    let written = vacuum.execute(&mut conn).map_err(anyhow::Error::from).and_then(|_| Ok(file.sync_all()?));
    written.inspect_err(|_| drop(fs::remove_file(target)))
}

/// Copies one snapshot of a SQLite database into another database that has no players, in one transaction.
/// Returns the number of games.
pub fn copy(source: &mut Conn, target: &mut Conn) -> Result<i64> {
    source.run("BEGIN")?;
    let Conn::Sqlite(source) = source else { bail!("the database to copy from must be a SQLite file") };
    target.at_length(|target| copy_rows(source, target))?;
    Ok(games::table.count().get_result(source)?)
}

fn copy_rows(source: &mut SqliteConnection, target: &mut Conn) -> Result<()> {
    let players_there: i64 = on!(target, players::table.count().get_result(target))?;
    ensure!(players_there == 0, "the database to copy into already has players");
    on!(target, diesel::delete(settings::table).execute(target))?;
    macro_rules! copy_tables {
        ($($table:ident: $row:ty),+) => {$(
            let mut rows = $table::table.load_iter::<$row, DefaultLoadingMode>(source)?.peekable();
            while rows.peek().is_some() {
                insert_all!(target, $table::table, rows.by_ref().take(COPY_BATCH).collect::<QueryResult<Vec<_>>>()?)?;
            }
            drop(rows);
        )+};
    }
    with_each_table!(copy_tables);
    Ok(())
}
