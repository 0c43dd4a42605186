//! `talon serve`.

use std::net::IpAddr;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread;

use actix_web::rt;
use actix_web::web::Data;
use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, value_parser};
use ipnet::IpNet;
use talon_engine::table::Lifetimes;
use talon_engine::time::SECOND;
use url::Url;

use super::Database;
use super::address::Address;
use super::housekeeping::Housekeeping;
use super::identity::Identity;
use super::logging::Logging;
use super::outbox::Outgoing;
use crate::auth::Tokens;
use crate::common::clock::{Clock, DatabaseTime};
use crate::common::limits;
use crate::http::connection::Capacity;
use crate::http::{Site, Throttle};
use crate::server::{Http, Receivers, Service, Settings, bind, upgrade};
use crate::store::{Location, Store, maintenance, settings, time, until_superseded};

const FEW_CONNECTIONS: usize = 2000;

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    address: Address,
    /// What a proxy puts before every path, such as /talon
    #[arg(long, env = "TALON_PATH_PREFIX", default_value = "", hide_default_value = true, value_parser = read_prefix)]
    path_prefix: String,
    #[command(flatten)]
    database: Database,
    /// The same PostgreSQL database past its pooler, for hearing from other instances
    #[arg(long, env = "TALON_DATABASE_DIRECT_URL", hide_env_values = true, value_name = "URL")]
    database_direct_url: Option<String>,
    /// Signs tokens; 32 bytes or more [default: random, made once and kept in the database]
    #[arg(long, env = "TALON_JWT_SECRET", hide_env_values = true)]
    jwt_secret: Option<String>,
    /// Secrets whose tokens are accepted too, for rotation
    #[arg(long, env = "TALON_JWT_ACCEPTED_SECRETS", hide_env_values = true, value_delimiter = ',')]
    jwt_accepted_secrets: Vec<String>,
    /// `off` is for load tests
    #[arg(long, env = "TALON_RATE_LIMIT", default_value = "on", value_name = "on|off", action = ArgAction::Set,
        value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    rate_limit: bool,
    /// From one address; after that, five a second
    #[arg(long, env = "TALON_SIGN_UPS_AT_ONCE", default_value_t = limits::SIGN_UPS.burst, value_parser = value_parser!(u32).range(1..))]
    sign_ups_at_once: u32,
    /// Addresses or networks whose X-Forwarded-For is believed
    #[arg(long, env = "TALON_TRUSTED_PROXIES", value_delimiter = ',', value_parser = read_network)]
    trusted_proxies: Vec<IpNet>,
    /// Origins whose pages may call the API, or *
    #[arg(long, env = "TALON_CORS_ORIGINS", value_delimiter = ',', value_parser = read_origin)]
    cors_origins: Vec<String>,
    #[command(flatten)]
    identity: Identity,
    #[command(flatten)]
    housekeeping: Housekeeping,
    #[command(flatten)]
    outgoing: Outgoing,
    /// Until a table that has not filled is called off
    #[arg(long, env = "TALON_WAITING_SECONDS", default_value_t = 86_400, value_parser = value_parser!(u32).range(1..))]
    waiting_seconds: u32,
    /// Until a game with no clock and no move is called off
    #[arg(long, env = "TALON_IDLE_SECONDS", default_value_t = 30 * 86_400, value_parser = value_parser!(u32).range(1..))]
    idle_seconds: u32,
    /// How long an Idempotency-Key holds
    #[arg(long, env = "TALON_IDEMPOTENCY_SECONDS", default_value_t = 86_400, value_parser = value_parser!(u32).range(1..))]
    idempotency_seconds: u32,
    /// The move on which a game is called off
    #[arg(long, env = "TALON_MAX_MOVES", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..))]
    max_moves: u32,
    /// Threads for HTTP [default: one for each core]
    #[arg(long, env = "TALON_WORKERS")]
    workers: Option<NonZeroUsize>,
    /// Threads for bots [default: one for each two cores]
    #[arg(long, env = "TALON_BOT_THREADS")]
    bot_threads: Option<NonZeroUsize>,
    #[command(flatten)]
    logging: Logging,
}

fn read_network(text: &str) -> Result<IpNet> {
    Ok(text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from))?)
}

fn read_prefix(text: &str) -> Result<String> {
    ensure!(
        text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_.~".contains(&byte)),
        "a prefix looks like /talon"
    );
    let prefix: String = text.split('/').filter(|part| !part.is_empty()).map(|part| format!("/{part}")).collect();
    let first = prefix.split('/').nth(1);
    ensure!(!matches!(first, Some("v1" | "play" | "docs")), "that is one of Talon's own paths");
    Ok(prefix)
}

/// As a browser sends it: no path, and no default port.
fn read_origin(text: &str) -> Result<String> {
    if text.trim() == "*" {
        return Ok("*".to_owned());
    }
    let advice = "an origin looks like https://app.example.com";
    let url = Url::parse(text.trim()).context(advice)?;
    let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
    Ok(format!("{}://{}{port}", url.scheme(), url.host_str().context(advice)?))
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let _logs = self.logging.start();
        let capacity = Arc::new(Capacity::of(super::raise_file_limit()));
        if capacity.connections < FEW_CONNECTIONS {
            tracing::warn!("the limit on open files leaves room for only {} connections", capacity.connections);
        }
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let (site, time) = (self.site()?, DatabaseTime::new());
        let (service, receivers) = self.service(cores, &capacity, &time)?;
        let store = service.store().clone();
        rt::System::new().block_on(async {
            rt::spawn(time::keep_following(store.clone(), time));
            tokio::select! {
                served = self.listen(service, receivers, site, cores, capacity) => served,
                why = until_superseded(store.clone()) => Err(why),
            }
        })?;
        store.close();
        Ok(())
    }

    fn site(&self) -> Result<Site> {
        Ok(Site {
            prefix: self.path_prefix.clone(),
            cors_origins: self.cors_origins.clone(),
            admin_token: self.housekeeping.admin_token()?,
            metrics_token: self.housekeeping.metrics_token()?,
        })
    }

    fn service(
        &self,
        cores: usize,
        capacity: &Capacity,
        time: &Arc<DatabaseTime>,
    ) -> Result<(Arc<Service>, Receivers)> {
        // Checked here, since clap would print the value it refuses.
        let mut secrets = self.jwt_secret.iter().chain(&self.jwt_accepted_secrets);
        secrets.try_for_each(|secret| Tokens::check_secret(secret)).map_err(|why| anyhow!(why))?;
        let clock = Clock::Database(time.clone());
        let names = self.housekeeping.names()?;
        let providers = self.identity.providers(&clock)?;
        let apple = self.identity.apple(&providers)?;
        let outbox = self.outgoing.outbox(capacity.webhooks)?;
        let database = self.database.location()?;
        let direct_database = self.database_direct_url.as_deref().map(Location::parse).transpose()?;
        let is_postgres = |location: &Location| matches!(location, Location::Postgres(_));
        ensure!(
            direct_database.iter().all(|it| is_postgres(it) && is_postgres(&database)),
            "--database-direct-url is for PostgreSQL"
        );
        if let Location::Sqlite(file) = &database {
            crate::store::check_volume(file)?;
        }
        let secret = maintenance::with_database(&database, |conn| {
            upgrade(conn)?;
            for flag in conn.unlimited_transaction(|conn| Ok(outbox.declare_channels(conn, Clock::System.now())?))? {
                tracing::warn!("this instance lacks {flag}, so those messages wait for one that has it");
            }
            let generated = hex::encode(rand::random::<[u8; 32]>()).into_bytes();
            match &self.jwt_secret {
                Some(secret) => Ok(secret.clone().into_bytes()),
                None => conn.unlimited_transaction(|conn| Ok(settings::get_or(conn, "jwt_secret", generated)?)),
            }
        })?;
        time.set(time::at_start(&database)?);
        let millis = |seconds: u32| i64::from(seconds) * SECOND;
        let settings = Settings {
            tokens: Tokens::new(&secret, &self.jwt_accepted_secrets, clock.clone())?,
            clock,
            providers,
            apple,
            outbox,
            names,
            retention: self.housekeeping.retention(),
            lifetimes: Lifetimes {
                waiting: millis(self.waiting_seconds),
                idle: millis(self.idle_seconds),
                moves: self.max_moves,
            },
            key_lifetime: millis(self.idempotency_seconds),
            bot_threads: self.bot_threads.map_or(cores.div_ceil(2), NonZeroUsize::get),
        };
        let (store, signals) = Store::start(&database, direct_database.as_ref());
        Service::new(settings, store, signals)
    }

    async fn listen(
        self,
        service: Arc<Service>,
        receivers: Receivers,
        site: Site,
        cores: usize,
        capacity: Arc<Capacity>,
    ) -> Result<()> {
        service.start_loops(receivers);
        let hub = service.news.hub.clone();
        let throttle = Data::new(Throttle::new(self.rate_limit, self.sign_ups_at_once, self.trusted_proxies));
        rt::spawn(Throttle::keep_tidy(throttle.clone()));
        let stop_requested = stop_requested()?;

        let listen = self.address.get();
        let workers = self.workers.map_or(cores, NonZeroUsize::get);
        let advice = || format!("cannot listen on {listen}: choose another address with --listen");
        let listeners = bind(&listen).await.with_context(advice)?;
        let address = listeners.first().with_context(advice)?.local_addr()?;
        tracing::info!(
            "Talon is listening on http://{address} - play at http://{address}/play - explore at http://{address}/docs/"
        );
        let stop = async move {
            stop_requested.await;
            hub.shut_down();
        };
        Ok(Http { service, throttle, site: Data::new(site), capacity, workers }.serve(listeners, stop).await?)
    }
}

#[cfg(unix)]
fn stop_requested() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // With a handler in place, a file size limit fails the write, as a full disk does, rather than killing the process.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_requested() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
