//! The database that the instances share: a SQLite file, or a new one on `TALON_TEST_POSTGRES`.
//!
//! On SQLite, one piece of work runs at a time and blocks everything else, so a seed repeats exactly. On PostgreSQL,
//! all the work of one simulated millisecond runs in parallel, so that transactions really race.

use std::sync::{Arc, mpsc};
use std::thread;

use diesel::prelude::*;
use parking_lot::Mutex;
use tempfile::TempDir;

use crate::common::error::Result;
use crate::common::random;
use crate::server::upgrade;
use crate::store::schema::*;
use crate::store::{Conn, Link, Location, ThisThread, maintenance, on};

const POSTGRES_CONNECTIONS: usize = 6;

type Work = Box<dyn FnOnce(&mut Link) + Send>;

pub enum Database {
    Sqlite { link: Box<Mutex<Link>>, _folder: TempDir },
    Postgres { work: mpsc::Sender<Work>, server: String, name: String },
}

pub fn postgres() -> Option<String> {
    std::env::var("TALON_TEST_POSTGRES").ok()
}

fn tell_postgres(server: &str, sql: String) {
    let location = Location::parse(server).unwrap();
    let tell = move || {
        ThisThread::be_patient();
        location.connect().unwrap().run(&sql).unwrap();
    };
    thread::spawn(tell).join().unwrap();
}

impl Database {
    pub fn new() -> Database {
        postgres().map_or_else(Database::on_sqlite, Database::on_postgres)
    }

    fn on_sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        let location = Location::Sqlite(folder.path().join("talon.db"));
        maintenance::with_database(&location, upgrade).unwrap();
        let mut link = Link::new(&location);
        // Syncing and locking would take most of the time. Neither is needed: no power is cut, and no other program
        // opens the file.
        link.read(|conn| conn.run("PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE")).unwrap();
        Database::Sqlite { link: Box::new(link.into()), _folder: folder }
    }

    fn on_postgres(server: String) -> Database {
        let name = format!("simulation_{:x}", rand::random::<u64>());
        tell_postgres(&server, format!("CREATE DATABASE {name}"));
        let location = Location::parse(&format!("{}/{name}", server.rsplit_once('/').unwrap().0)).unwrap();
        maintenance::with_database(&location, upgrade).unwrap();
        let (work, queue) = mpsc::channel::<Work>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..POSTGRES_CONNECTIONS {
            let (location, queue, seeded) = (location.clone(), queue.clone(), random::Seeded::if_any().unwrap());
            thread::spawn(move || {
                seeded.take_over_this_thread();
                ThisThread::be_patient();
                let mut link = Link::new(&location);
                std::iter::from_fn(|| queue.lock().recv().ok()).for_each(|work| work(&mut link));
            });
        }
        Database::Postgres { work, server, name }
    }

    /// Runs `task` on a connection. No simulated time passes meanwhile.
    pub async fn run<T: Send + 'static>(&self, task: impl FnOnce(&mut Link) -> T + Send + 'static) -> T {
        match self {
            Database::Sqlite { link, .. } => task(&mut link.lock()),
            Database::Postgres { work, .. } => {
                let (done, outcome) = mpsc::channel();
                work.send(Box::new(move |link| drop(done.send(task(link))))).unwrap();
                tokio::task::spawn_blocking(move || outcome.recv()).await.unwrap().expect("the task does not panic")
            }
        }
    }

    pub async fn query<T: Send + 'static>(&self, query: impl Fn(&mut Conn) -> Result<T> + Send + 'static) -> T {
        self.run(|link| link.read(query)).await.unwrap()
    }

    /// Every row, as its table's name and its text.
    pub async fn dump(&self) -> Vec<(&'static str, String)> {
        self.query(|conn| {
            let mut rows = Vec::new();
            macro_rules! dump_tables {
                ($($table:ident: $row:ty),+) => {$(
                    let loaded = on!(conn, $table::table.load::<$row>(conn))?;
                    rows.extend(loaded.iter().map(|row| (stringify!($table), format!("{row:?}"))));
                )+};
            }
            with_each_table!(dump_tables);
            Ok(rows)
        })
        .await
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Database::Postgres { server, name, .. } = self {
            tell_postgres(server, format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}
