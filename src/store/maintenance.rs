//! Work on a whole database: opening, backing up, restoring and copying.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use diesel::connection::DefaultLoadingMode;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::connection::postgres::ThisThread;
use super::connection::{Caching, Conn, Location};
use super::in_use::{self, Lock};
use super::migration::{migrate, newest_applied, require_no_newer_release};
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

/// So that no connection outlives the work.
fn on_own_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| scope.spawn(work).join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Opens the database for one piece of work.
pub fn with_database<T: Send>(location: &Location, work: impl FnOnce(&mut Conn) -> Result<T> + Send) -> Result<T> {
    on_own_thread(|| work(&mut open(location)?))
}

/// The same, for a database that is already up to date.
pub(super) fn with_connection<T: Send>(
    location: &Location,
    work: impl FnOnce(&mut Conn) -> Result<T> + Send,
) -> Result<T> {
    on_own_thread(|| work(&mut location.connect()?))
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

fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn used_elsewhere(file: &Path) -> anyhow::Error {
    anyhow::anyhow!("{} is in use: stop its server, and any other program that has it open", file.display())
}

#[derive(QueryableByName)]
struct Integrity {
    #[diesel(sql_type = Text)]
    integrity_check: String,
}

fn check_backup(backup: &Location) -> Result<()> {
    let conn = &mut backup.connect()?;
    let Conn::Sqlite(sqlite) = conn else { bail!("restore PostgreSQL with pg_restore or psql") };
    let Integrity { integrity_check } = diesel::sql_query("PRAGMA integrity_check(1)").get_result(sqlite)?;
    ensure!(integrity_check == "ok", "it is damaged: {integrity_check}");
    // Every release has had this table.
    ensure!(pages::table.count().get_result::<i64>(sqlite).is_ok(), "it is not a database of Talon's");
    require_no_newer_release(newest_applied(conn)?)
}

fn require_unused(file: &Path) -> Result<()> {
    if !file.exists() {
        let log = with_suffix(file, "-wal");
        let advice = "stop the server that may still be writing to it, and then remove it";
        ensure!(!log.exists(), "{} is there without its database: {advice}", log.display());
        return Ok(());
    }
    match in_use::lock(file) {
        Lock::Held(_) | Lock::Damaged(_) => Ok(()),
        Lock::OpenElsewhere => Err(used_elsewhere(file)),
        Lock::Failed(error) => Err(error.context(format!("cannot tell whether {} is in use", file.display()))),
    }
}

/// So that a restore by root leaves a file that the server can open.
fn give_same_owner(file: &Path, model: &Path) -> Result<()> {
    #[cfg(unix)]
    if let Ok(model) = fs::metadata(model) {
        use std::os::unix::fs::{MetadataExt, chown};
        if fs::metadata(file)?.uid() != model.uid() {
            chown(file, Some(model.uid()), Some(model.gid()))?;
        }
    }
    Ok(())
}

/// Puts a backup in the place of a SQLite database. Returns where that has been put aside, if there was one.
pub fn restore(backup: &Path, location: &Location) -> Result<Option<PathBuf>> {
    let Location::Sqlite(file) = location else { bail!("restore PostgreSQL with pg_restore or psql") };
    // What a link points to is replaced, and not the link.
    let file = &fs::canonicalize(file).unwrap_or_else(|_| file.clone());
    require_unused(file)?;
    let source = Location::Sqlite(backup.to_owned());
    ensure_exists(&source)?;
    check_backup(&source).with_context(|| format!("{} cannot be restored", backup.display()))?;

    let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f");
    let copy = with_suffix(file, &format!(".restoring-{time}"));
    let aside = with_suffix(file, &format!(".replaced-{time}"));
    back_up(&source, &copy)?;
    // The copying may have taken long.
    require_unused(file).and_then(|()| give_same_owner(&copy, file)).inspect_err(|_| drop(fs::remove_file(&copy)))?;
    let had_database = file.exists();
    // A log belongs to its own database, and would damage any other.
    for part in ["", "-wal", "-shm"].into_iter().filter(|part| with_suffix(file, part).exists()) {
        fs::rename(with_suffix(file, part), with_suffix(&aside, part))?;
    }
    fs::rename(&copy, file)?;
    Ok(had_database.then_some(aside))
}

/// Copies a SQLite database into another database that has no players, in one transaction. No server may be using
/// either. Returns the number of games.
pub fn copy(source: &Location, target: &Location) -> Result<i64> {
    let Location::Sqlite(file) = source else { bail!("the database to copy from must be a SQLite file") };
    ensure_exists(source)?;
    let mut source = match in_use::lock(file) {
        Lock::Held(conn) => Conn::Sqlite(Caching::new(conn)),
        Lock::OpenElsewhere => return Err(used_elsewhere(file)),
        Lock::Damaged(error) | Lock::Failed(error) => {
            return Err(error.context(format!("cannot open {}", file.display())));
        }
    };
    let mut target = open(target)?;
    ensure!(!has_players(&mut target)?, "the database to copy into already has players");
    ensure!(in_use::next_heartbeat(&mut target).is_none(), "the database to copy into is in use: stop its server");
    migrate(&mut source)?;
    let Conn::Sqlite(source) = &mut source else { unreachable!("it was opened as SQLite") };
    target.unlimited_transaction(|target| copy_rows(source.inner(), target))?;
    Ok(games::table.count().get_result(source)?)
}

fn has_players(conn: &mut Conn) -> Result<bool> {
    Ok(conn.reading(|conn| on!(conn, players::table.count().get_result::<i64>(conn)))? > 0)
}

fn copy_rows(source: &mut SqliteConnection, target: &mut Conn) -> Result<()> {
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
