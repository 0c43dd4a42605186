//! Connecting to PostgreSQL without libpq, directly or through a pooler.

mod blocking;
mod parameters;
mod pooling;
pub mod privacy;
mod tls;

use std::env;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
pub use blocking::ThisThread;
use diesel::Connection as _;
use diesel::connection::CacheSize;
use diesel_async::async_connection_wrapper::AsyncConnectionWrapper;
use diesel_async::{AsyncConnection, AsyncPgConnection, SimpleAsyncConnection};
use futures_util::future::join_all;
use futures_util::{Stream, StreamExt, stream};
use parameters::Parameters;
pub use parameters::is_keyword_form;
use tokio::time::timeout;
use tokio_postgres::{AsyncMessage, Client, Config};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::Caching;

/// The SQL that selects Talon's schema, unless the role's `search_path` chooses one, and limits each wait for a lock.
/// Unlike `statement_timeout`, that limit covers the lock which `NOTIFY` takes during a commit.
pub fn settings(for_transaction_only: bool) -> String {
    format!(
        "SELECT set_config('lock_timeout', '5s', {for_transaction_only}), CASE WHEN current_schema() = 'public' \
         THEN set_config('search_path', '{}, public', {for_transaction_only}) END",
        privacy::OWN_SCHEMA
    )
}

/// Settings go with each transaction, since a pooler keeps none for a session.
pub fn begin_reading() -> String {
    format!("BEGIN ISOLATION LEVEL READ COMMITTED; {}", settings(true))
}

/// [`Server::connect`] has prepared the settings, unless a pooler would lose them.
pub fn begin_writing(conn: &Caching<Connection>) -> String {
    if conn.keeps_statements() {
        "BEGIN ISOLATION LEVEL READ COMMITTED; EXECUTE write_settings".to_owned()
    } else {
        format!("{}; {}", begin_reading(), write_settings())
    }
}

/// A commit that is not flushed could lose an acknowledged move, and a frozen instance must not hold its locks.
///
/// A commit that waits for a lost standby has no time limit, and outlives its connection. The thread's own lock keeps
/// it from starting another meanwhile, so that such commits cannot use up the server's connections.
fn write_settings() -> String {
    thread_local!(static OWN_LOCK: u32 = rand::random());
    format!(
        "SELECT set_config('statement_timeout', '5s', true), \
         set_config('idle_in_transaction_session_timeout', '10s', true), pg_advisory_xact_lock({}), \
         CASE WHEN current_setting('synchronous_commit') = 'off' THEN set_config('synchronous_commit', 'on', true) END",
        OWN_LOCK.with(|lock| *lock)
    )
}

pub const NO_TIME_LIMITS: &str = "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '10min'";

/// Blocking, like SQLite's, so that the same code serves both. It must stay on the thread that opened it.
pub type Connection = AsyncConnectionWrapper<AsyncPgConnection, ThisThread>;

pub struct Server {
    config: Config,
    tls: MakeRustlsConnect,
    connect_timeout: Duration,
    /// Once true it stays so, since a pooler can be proved to be there, but not to be absent.
    is_pooled: AtomicBool,
    has_looked_for_pooler: AtomicBool,
    /// Incremented to have every connection replaced: when one stops answering, as the others most likely have too,
    /// and when a pooler is noticed late.
    generation: AtomicU64,
}

impl Server {
    pub fn parse(text: &str) -> Result<Server> {
        let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        let Parameters { config, check, connect_timeout, says_pooled } = Parameters::read(text, variable)?;
        Ok(Server {
            config,
            tls: tls::connector(check)?,
            connect_timeout,
            is_pooled: says_pooled.into(),
            has_looked_for_pooler: says_pooled.into(),
            generation: AtomicU64::new(0),
        })
    }

    /// Whether each transaction may go to another session, so that neither a prepared statement nor `LISTEN` outlasts
    /// it. The first connection usually finds that out.
    pub fn is_pooled(&self) -> bool {
        self.is_pooled.load(Ordering::Relaxed)
    }

    pub fn generation(&self) -> u64 {
        self.generation.load(Ordering::Relaxed)
    }

    pub fn invalidate_connections(&self) {
        self.generation.fetch_add(1, Ordering::Relaxed);
    }

    async fn client(&self) -> Result<Client> {
        let (client, driver) = self.config.connect(self.tls.clone()).await?;
        ThisThread::drive(driver);
        Ok(client)
    }

    async fn look_for_pooler(&self, own: &Client) -> Result<()> {
        // A database that is short of connections may refuse some of these, which is no reason to stop.
        let others = join_all((1..pooling::CLIENTS_TO_COMPARE).map(|_| self.client())).await;
        let clients: Vec<&Client> = others.iter().flatten().chain([own]).collect();
        self.is_pooled.fetch_or(pooling::sessions_are_shared(&clients).await?, Ordering::Relaxed);
        self.has_looked_for_pooler.store(true, Ordering::Relaxed);
        Ok(())
    }

    async fn set_up_session(&self, client: &Client) -> Result<()> {
        // Only a pooler hands out a session that has been used before.
        if pooling::clear_leftovers(client).await? && !self.is_pooled.swap(true, Ordering::Relaxed) {
            tracing::warn!(
                "PostgreSQL turns out to be behind a pooler that does not reset its sessions: in transaction mode, \
                 add pgbouncer=true to the URL and set --database-direct-url; in session mode, have it run DISCARD ALL"
            );
            self.invalidate_connections();
        }
        if !self.is_pooled() {
            let set_up = format!("{}; PREPARE write_settings AS {}", settings(false), write_settings());
            client.batch_execute(&set_up).await?;
        }
        Ok(())
    }

    pub fn connect(&self) -> Result<Caching<Connection>> {
        let connecting = async {
            let client = self.client().await?;
            if !self.has_looked_for_pooler.load(Ordering::Relaxed) {
                self.look_for_pooler(&client).await?;
            }
            // Behind a pooler, only a transaction keeps these steps in one session. diesel takes a few of its own.
            client.batch_execute("BEGIN").await?;
            self.set_up_session(&client).await?;
            let mut conn = AsyncPgConnection::try_from(client).await?;
            let cache_size = if self.is_pooled() { CacheSize::Disabled } else { CacheSize::Unbounded };
            conn.set_prepared_statement_cache_size(cache_size);
            conn.batch_execute("COMMIT").await?;
            let mut conn = Caching::new(Connection::from(conn));
            conn.set_prepared_statement_cache_size(cache_size);
            Ok(conn)
        };
        let connected =
            ThisThread::run(async { timeout(self.connect_timeout, connecting).await.context("no answer")? });
        connected.inspect_err(|_| ThisThread::hang_up_now())
    }

    /// The payloads of a channel's notifications, until the connection is lost.
    pub async fn listen(&self, channel: &str) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let subscribing = async {
            let (client, mut driver) = self.config.connect(self.tls.clone()).await?;
            let mut messages = stream::poll_fn(move |context| driver.poll_message(context));
            let listen = format!("LISTEN {channel}");
            tokio::select! {
                done = client.batch_execute(&listen) => done?,
                _ = async { while let Some(Ok(_)) = messages.next().await {} } => anyhow::bail!("the connection closed"),
            }
            Ok(messages.filter_map(move |message| {
                // The connection lasts as long as its client.
                let _ = &client;
                std::future::ready(match message {
                    Ok(AsyncMessage::Notification(notice)) => Some(Ok(notice.payload().to_owned())),
                    other => other.err().map(|error| Err(error.into())),
                })
            }))
        };
        timeout(self.connect_timeout, subscribing).await.context("no answer")?
    }
}
