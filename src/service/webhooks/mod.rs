//! Tells the app's own server of starts, turns and ends, as the Standard Webhooks specification says.

mod message;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, KeyInit, Mac};
pub use message::{Message, rows_for};
use parking_lot::Mutex;
use reqwest::StatusCode;
use sha2::Sha256;
use tokio::sync::{Notify, Semaphore};
use url::Url;

use super::Base;
use crate::{
    clock::{Millis, SECOND},
    error::Result,
    id::Id,
    outbound,
    store::{Conn, outbox, schema::OutboxRow},
};

const TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than an attempt can take.
const LEASE: Millis = 20 * SECOND;
/// The seconds to wait after each failure; then the message is dropped.
const BACK_OFF: [i64; 10] = [1, 5, 30, 120, 600, 1800, 3600, 7200, 18_000, 36_000];
const BATCH: usize = 128;
/// Between rounds, so that many messages share each write.
const ROUND_PAUSE: Duration = Duration::from_millis(20);
const IDLE_PAUSE: Duration = Duration::from_millis(500);
const SHORTEST_KEY: usize = 24;

pub struct Webhooks {
    url: Url,
    signer: Hmac<Sha256>,
    client: reqwest::Client,
    stirred: Notify,
    in_flight: Arc<Semaphore>,
    /// Attempts that have ended, and when to try each again if at all.
    ended: Mutex<Vec<(i64, Option<Millis>)>>,
}

impl Webhooks {
    pub fn new(url: Url, secret: &str, most_in_flight: usize) -> anyhow::Result<Webhooks> {
        let advice =
            "the webhook secret must be whsec_ and 24 or more bytes in base64: try whsec_$(openssl rand -base64 32)";
        let key = STANDARD.decode(secret.strip_prefix("whsec_").unwrap_or(secret)).ok().context(advice)?;
        ensure!(key.len() >= SHORTEST_KEY, advice);
        ensure!(matches!(url.scheme(), "http" | "https"), "the webhook URL must be http or https");
        let client = outbound::client(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
        let (signer, in_flight) = (Hmac::new_from_slice(&key)?, Semaphore::new(most_in_flight).into());
        Ok(Webhooks { url, signer, client, stirred: Notify::new(), in_flight, ended: Mutex::default() })
    }

    pub(super) fn wake(&self) {
        self.stirred.notify_one();
    }

    /// Notes the attempts that have ended, and starts as many as there is room for. Each holds only its own place, so
    /// that a slow one holds up no other.
    pub(super) async fn deliver_due(self: Arc<Self>, base: Base) -> Result<bool> {
        let (ended, now) = (std::mem::take(&mut *self.ended.lock()), base.clock.now());
        let room = self.in_flight.available_permits().min(BATCH);
        if ended.is_empty() && (room == 0 || !base.store.read(move |conn| outbox::is_any_due(conn, now)).await?) {
            tokio::time::timeout(IDLE_PAUSE, self.stirred.notified()).await.ok();
            return Ok(true);
        }
        // If this fails, the claims lapse and the messages go out again.
        let round = move |conn: &mut Conn| {
            outbox::settle(conn, &ended).and_then(|()| outbox::claim(conn, now, room, now + LEASE))
        };
        let claimed = base.store.write(round).await?;
        let is_behind = claimed.len() == BATCH;
        for row in claimed {
            let (webhooks, base, place) = (self.clone(), base.clone(), self.in_flight.clone().try_acquire_owned());
            tokio::spawn(async move {
                let outcome = webhooks.attempt(row, &base).await;
                webhooks.ended.lock().push(outcome);
                drop(place);
                webhooks.wake();
            });
        }
        if !is_behind {
            tokio::time::sleep(ROUND_PAUSE).await;
        }
        Ok(true)
    }

    /// Returns the message's id, and when to try again if at all.
    async fn attempt(&self, row: OutboxRow, base: &Base) -> (i64, Option<Millis>) {
        let (id, timestamp) = (format!("msg_{}", Id(row.id)), base.clock.now() / SECOND);
        let signature = self.signer.clone().chain_update(format!("{id}.{timestamp}.{}", row.payload)).finalize();
        let request = self.client.post(self.url.clone()).header("content-type", "application/json");
        let request = request.header("webhook-id", &id).header("webhook-timestamp", timestamp);
        let request = request.header("webhook-signature", format!("v1,{}", STANDARD.encode(signature.into_bytes())));
        let answer = request.body(row.payload).send().await.map(|response| response.status());
        let is_unwanted = matches!(answer, Ok(StatusCode::GONE));
        let failure = match answer {
            Ok(status) => (!status.is_success()).then(|| status.to_string()),
            Err(error) => Some(error.without_url().to_string()),
        };
        let pause = BACK_OFF.get(row.attempts as usize).filter(|_| failure.is_some() && !is_unwanted);
        let result = match (&failure, pause) {
            (None, _) => "delivered",
            (Some(_), Some(_)) => "retried",
            (Some(_), None) => "dropped",
        };
        base.metrics.webhooks.get_or_create(&[("result", result)]).inc();
        if let Some(failure) = failure {
            tracing::warn!(id, failure, result, "a webhook was not delivered");
        }
        // The jitter keeps the retries of one outage from arriving together.
        (row.id, pause.map(|seconds| base.clock.now() + seconds * rand::random_range(SECOND..SECOND * 5 / 4)))
    }
}
