//! An empty database for each test.

use std::any::Any;
use std::env;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    folder: TempDir,
}

impl Database {
    /// On PostgreSQL if the tests were pointed at one.
    pub fn fresh() -> Arc<Database> {
        env::var("TALON_TEST_POSTGRES").map_or_else(|_| Database::sqlite(), |server| Database::on(&server))
    }

    pub fn sqlite() -> Arc<Database> {
        let folder = TempDir::new().unwrap();
        Arc::new(Database { url: folder.path().join("talon.db").display().to_string(), folder })
    }

    pub fn postgres() -> Arc<Database> {
        Database::on(&env::var("TALON_TEST_POSTGRES").expect("TALON_TEST_POSTGRES names a PostgreSQL server"))
    }

    pub fn on(server: &str) -> Arc<Database> {
        let name = format!("talon_{:x}", rand::random::<u64>());
        psql(server, &format!("CREATE DATABASE {name}"));
        Arc::new(Database {
            url: format!("{}/{name}", server.rsplit_once('/').unwrap().0),
            folder: TempDir::new().unwrap(),
        })
    }

    /// The same database under another URL.
    pub fn reached_by(&self, url: String) -> Arc<Database> {
        Arc::new(Database { url, folder: TempDir::new().unwrap() })
    }

    /// Of its PostgreSQL server.
    pub fn address(&self) -> &str {
        self.url.split(['@', '/']).nth(3).unwrap()
    }

    /// The same database, through a proxy.
    pub fn through(&self, address: &str) -> Arc<Database> {
        self.reached_by(self.url.replace(self.address(), address))
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    /// A path that is cleaned up with the database.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn execute(&self, sql: &str) {
        self.try_execute(sql).unwrap();
    }

    pub fn try_execute(&self, sql: &str) -> Result<(), String> {
        if self.is_postgres() {
            return try_psql(&self.url, sql);
        }
        let mut conn = SqliteConnection::establish(&self.url).unwrap();
        conn.batch_execute(&format!("PRAGMA busy_timeout = 5000; {sql}")).map_err(|error| error.to_string())
    }

    /// Holds up every change to a game, and on SQLite every other write too, until the result is dropped.
    pub fn locked(&self) -> Box<dyn Any> {
        if self.is_postgres() {
            let mut session = self.session();
            session.run("BEGIN; LOCK TABLE games IN EXCLUSIVE MODE");
            return Box::new(session);
        }
        let mut conn = SqliteConnection::establish(&self.url).unwrap();
        conn.batch_execute("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE").unwrap();
        Box::new(conn)
    }

    pub fn session(&self) -> Session {
        Session(psql_on(&self.url).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    /// Whether any live row holds `text`.
    pub fn holds(&self, text: &str) -> bool {
        let dump = if self.is_postgres() {
            Command::new("pg_dump").arg(&self.url).output().unwrap().stdout
        } else {
            let copy = self.scratch(&format!("{:x}", rand::random::<u64>()));
            self.execute(&format!("VACUUM INTO '{}'", copy.display()));
            std::fs::read(copy).unwrap()
        };
        let dump = String::from_utf8_lossy(&dump);
        dump.contains(text) || dump.contains(&hex::encode(text))
    }
}

fn psql_on(url: &str) -> Command {
    let mut command = Command::new("psql");
    command.env("PGOPTIONS", "-c search_path=talon,public");
    command.args([url, "--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set", "ON_ERROR_STOP=1"]);
    command
}

fn psql(url: &str, sql: &str) {
    try_psql(url, sql).unwrap();
}

fn try_psql(url: &str, sql: &str) -> Result<(), String> {
    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, sql).unwrap();
    let output = psql_on(url).arg("--file").arg(script.path()).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(super::text_of(&output)) }
}

/// A connection to PostgreSQL that can hold a transaction open. Dropping it rolls back.
pub struct Session(Child);

impl Session {
    /// Returns the rows, as text.
    pub fn run(&mut self, sql: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{sql};\n\\echo done").unwrap();
        let mut lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines();
        let rows = std::iter::from_fn(|| Some(lines.next().expect(sql).unwrap()).filter(|line| line != "done"));
        rows.collect::<Vec<_>>().join("\n")
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

/// A PostgreSQL server of one test's own, which it may crash.
pub struct Cluster {
    pub folder: TempDir,
    pub url: String,
    port: u16,
}

impl Cluster {
    pub fn new() -> Cluster {
        let port = super::free_port();
        let mut cluster = Cluster { folder: TempDir::new().unwrap(), url: String::new(), port };
        cluster.url = cluster.start();
        cluster
    }

    fn script(&self, action: &str) -> std::process::Output {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/postgres.sh"));
        script.arg(action).arg(self.folder.path()).arg(self.port.to_string()).output().unwrap()
    }

    pub fn start(&self) -> String {
        let output = self.script("start");
        assert!(output.status.success(), "{}", super::text_of(&output));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Makes a standby that stops following at once, and so misses all that comes after.
    pub fn leave_a_standby_behind(&self) {
        self.crash();
        self.shell("cp -a data standby && touch standby/standby.signal");
        self.start();
    }

    /// Crashes the server, and promotes that standby at its address.
    pub fn fail_over(&self) {
        self.crash();
        self.shell("rm -r data && mv standby data");
        psql(&self.start(), "SELECT pg_promote()");
    }

    fn shell(&self, command: &str) {
        assert!(Command::new("sh").args(["-c", command]).current_dir(&self.folder).status().unwrap().success());
    }

    pub fn crash(&self) {
        assert!(self.script("stop").status.success());
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.script("stop");
    }
}
