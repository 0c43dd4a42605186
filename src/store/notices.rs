//! How an instance hears of the others, and of what they commit.

use std::{
    convert::Infallible,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use diesel::{
    prelude::*,
    sql_types::{BigInt, Text},
};
use diesel_async::{SimpleAsyncConnection, async_connection_wrapper::BlockOn};
use futures_util::StreamExt;
use parking_lot::Mutex;
use tokio::{
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::{interval, timeout},
};

use super::{
    Conn,
    connection::Link,
    postgres::{Server, ThisThread},
};

const PROBE_PERIOD: Duration = Duration::from_secs(1);
const LISTEN_TIME: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(200);

/// Lets this process skip the notices that it sent itself.
static SENDER: LazyLock<String> = LazyLock::new(|| format!("{:x}", rand::random::<u64>()));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Game(i64),
    /// This player's account changed, and some of their tokens may have been revoked.
    Player(i64),
    /// Notices may have been missed.
    Anything,
}

diesel::define_sql_function!(fn pg_notify(channel: Text, payload: Text));

/// Sends one message for a whole transaction, as part of it: it goes out exactly if the transaction commits.
pub fn announce(conn: &mut Conn, notices: impl Iterator<Item = Notice>) -> QueryResult<()> {
    let Conn::Postgres(conn) = conn else { return Ok(()) };
    let words = notices.map(|notice| match notice {
        Notice::Game(id) => format!(" g{id}"),
        Notice::Player(id) => format!(" p{id}"),
        Notice::Anything => " *".to_owned(),
    });
    let payload: String = [SENDER.clone()].into_iter().chain(words).collect();
    diesel::select(pg_notify("talon", payload)).execute(&mut **conn).map(drop)
}

fn read(word: &str) -> Notice {
    match word.split_at_checked(1).map(|(kind, id)| (kind, id.parse())) {
        Some(("g", Ok(id))) => Notice::Game(id),
        Some(("p", Ok(id))) => Notice::Player(id),
        _ => Notice::Anything,
    }
}

#[derive(QueryableByName)]
struct DataVersion {
    #[diesel(sql_type = BigInt)]
    data_version: i64,
}

/// The other instances on the database, as far as this one can tell.
pub struct Neighbours {
    notices: UnboundedSender<Notice>,
    may_exist: AtomicBool,
}

impl Neighbours {
    pub fn new() -> (Arc<Neighbours>, UnboundedReceiver<Notice>) {
        let (notices, received) = unbounded_channel();
        (Neighbours { notices, may_exist: AtomicBool::new(false) }.into(), received)
    }

    pub fn may_exist(&self) -> bool {
        self.may_exist.load(Ordering::Relaxed)
    }

    pub fn pass_on(&self, notice: Notice) {
        self.notices.send(notice).ok();
    }

    /// An empty message, which tells the others that this instance is there.
    pub fn probe(&self) -> Box<dyn FnOnce(&mut Link) + Send> {
        Box::new(|link| link.read(|conn| announce(conn, [].into_iter())).unwrap_or_default())
    }

    /// Listens to PostgreSQL until the connection is lost.
    pub fn listen(&self, server: &Server, probe: &dyn Fn()) {
        let Err(error) = ThisThread.block_on(self.forward(server, probe));
        tracing::warn!("not hearing from other instances: {error:#}");
        self.may_exist.store(true, Ordering::Relaxed);
        self.pass_on(Notice::Anything);
        thread::sleep(PAUSE);
    }

    async fn forward(&self, server: &Server, probe: &dyn Fn()) -> anyhow::Result<Infallible> {
        let mut conn = server.connect_async().await?;
        timeout(LISTEN_TIME, conn.batch_execute("LISTEN talon")).await??;
        self.pass_on(Notice::Anything);
        let (mut messages, mut ticks) = (std::pin::pin!(conn.notifications_stream()), interval(PROBE_PERIOD));
        let (mut heard_at, mut neighbour_at) = (Instant::now(), None::<Instant>);
        loop {
            tokio::select! {
                message = messages.next() => {
                    let payload = message.context("the connection closed")??.payload;
                    let mut words = payload.split(' ');
                    heard_at = Instant::now();
                    if words.next() != Some(&SENDER) {
                        neighbour_at = Some(heard_at);
                        words.for_each(|word| self.pass_on(read(word)));
                    }
                }
                _ = ticks.tick() => probe(),
            }
            anyhow::ensure!(heard_at.elapsed() < LISTEN_TIME, "its own notices do not come back");
            self.may_exist.store(neighbour_at.is_some_and(|at| at.elapsed() < LISTEN_TIME), Ordering::Relaxed);
        }
    }

    /// SQLite has no notices, but a connection can tell that another has written. Only another process can have.
    pub fn watch_file(&self, writer: &Mutex<Link>, seen: &mut Option<i64>) {
        let query = |conn: &mut Conn| {
            super::on!(conn, diesel::sql_query("PRAGMA data_version").get_result::<DataVersion>(conn))
        };
        let current = writer.lock().read(query).ok().map(|row| row.data_version);
        let before = std::mem::replace(seen, current);
        if before != current {
            self.may_exist.fetch_or(before.is_some() && current.is_some(), Ordering::Relaxed);
            self.pass_on(Notice::Anything);
        }
        thread::sleep(PAUSE);
    }
}
