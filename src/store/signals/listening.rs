//! Receives other instances' signals through PostgreSQL's `LISTEN`, and keeps checking that they arrive.
//!
//! Each second, an instance sends an empty notification, as its commits would. While its own do not come back, it
//! assumes several times a second that anything may have changed. That is polling: slower, but just as correct.

use std::cell::Cell;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::StreamExt;
use tokio::time::{sleep, timeout};

use super::{CHANNEL, Neighbours, Signal, read};
use crate::store::connection::postgres::{Server, ThisThread};

const POLL_PERIOD: Duration = Duration::from_millis(200);
const PROBE_PERIOD: Duration = Duration::from_secs(1);
/// For how long one received signal counts as proof that signals arrive, or that another instance is running.
const PROOF_TIME: Duration = Duration::from_millis(2500);
const SILENCE: Duration = Duration::from_secs(5);

struct Subscriber<'a> {
    neighbours: &'a Neighbours,
    /// When a signal of this instance's own last came back.
    own_at: Cell<Option<Instant>>,
    /// When one last came from another instance.
    others_at: Cell<Option<Instant>>,
    /// Why none come, for the log.
    trouble: Cell<Option<String>>,
}

/// `probe` sends an empty signal, without waiting.
pub fn listen(server: &Server, neighbours: &Neighbours, probe: impl Fn()) -> ! {
    let subscriber =
        Subscriber { neighbours, own_at: Cell::default(), others_at: Cell::default(), trouble: Cell::default() };
    match ThisThread::run(async {
        tokio::join!(subscriber.keep_listening(server, &probe), subscriber.keep_watch(&probe))
    }) {}
}

fn is_recent(time: &Cell<Option<Instant>>) -> bool {
    time.get().is_some_and(|at| at.elapsed() < PROOF_TIME)
}

impl Subscriber<'_> {
    async fn keep_listening(&self, server: &Server, probe: impl Fn()) -> Infallible {
        while !server.is_pooled() {
            let Err(error) = self.hear(server, &probe).await;
            self.trouble.set(Some(format!("{error:#}")));
            self.own_at.take();
            sleep(POLL_PERIOD).await;
        }
        let advice = "a transaction pooler drops LISTEN: set --database-direct-url, without pgbouncer=true";
        self.trouble.set(Some(advice.to_owned()));
        std::future::pending().await
    }

    async fn hear(&self, server: &Server, probe: impl Fn()) -> anyhow::Result<Infallible> {
        let mut payloads = pin!(server.listen(CHANNEL).await?);
        probe();
        loop {
            let payload = timeout(SILENCE, payloads.next()).await.context("the connection is silent")?;
            if let Some(signals) = read(&payload.context("the connection closed")??) {
                self.others_at.set(Some(Instant::now()));
                self.neighbours.may_exist.store(true, Relaxed);
                signals.for_each(|signal| self.neighbours.pass_on(signal));
            } else if self.own_at.replace(Some(Instant::now())).is_none_or(|at| at.elapsed() > PROOF_TIME) {
                // For whatever was missed since the last poll.
                self.neighbours.pass_on(Signal::Missed);
            }
        }
    }

    async fn keep_watch(&self, probe: impl Fn()) -> Infallible {
        let (started, mut probed_at) = (Instant::now(), Instant::now());
        loop {
            let is_hearing = is_recent(&self.own_at);
            self.neighbours.may_exist.store(!is_hearing || is_recent(&self.others_at), Relaxed);
            if !is_hearing {
                self.neighbours.pass_on(Signal::Missed);
            }
            let misses_signals = !is_hearing && started.elapsed() > PROOF_TIME;
            match (self.neighbours.misses_signals.swap(misses_signals, Relaxed), misses_signals) {
                (false, true) => {
                    let why = self.trouble.take().unwrap_or("its own do not come back".to_owned());
                    tracing::warn!("notices from other instances do not arrive, so this one polls instead: {why}");
                }
                (true, false) => tracing::warn!("notices from other instances arrive again"),
                _ => {}
            }
            if probed_at.elapsed() >= PROBE_PERIOD {
                probed_at = Instant::now();
                probe();
            }
            sleep(POLL_PERIOD).await;
        }
    }
}
