//! Tells the app's own server of starts, turns and ends, as the Standard Webhooks specification says.

mod message;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use futures_util::future::join_all;
use hmac::{Hmac, KeyInit, Mac};
pub use message::{Message, rows_for};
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
const BATCH: u32 = 64;
const MOST_IN_FLIGHT: usize = 512;
const SHORTEST_KEY: usize = 24;

pub struct Webhooks {
    url: Url,
    signer: Hmac<Sha256>,
    client: reqwest::Client,
    queued: Notify,
    in_flight: Arc<Semaphore>,
}

impl Webhooks {
    pub fn new(url: Url, secret: &str) -> anyhow::Result<Webhooks> {
        let advice =
            "the webhook secret must be whsec_ and 24 or more bytes in base64: try whsec_$(openssl rand -base64 32)";
        let key = STANDARD.decode(secret.strip_prefix("whsec_").unwrap_or(secret)).ok().context(advice)?;
        ensure!(key.len() >= SHORTEST_KEY, advice);
        ensure!(matches!(url.scheme(), "http" | "https"), "the webhook URL must be http or https");
        let client = outbound::client(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
        let (signer, in_flight) = (Hmac::new_from_slice(&key)?, Semaphore::new(MOST_IN_FLIGHT).into());
        Ok(Webhooks { url, signer, client, queued: Notify::new(), in_flight })
    }

    pub(super) fn wake(&self) {
        self.queued.notify_one();
    }

    /// Sends a batch on its way, or waits a little for one.
    pub(super) async fn deliver_due(self: Arc<Self>, base: Base) -> Result<bool> {
        let mut room = self.in_flight.clone().acquire_many_owned(BATCH).await.expect("the semaphore is never closed");
        let now = base.clock.now();
        let due = base.store.read(move |conn| outbox::due(conn, now, BATCH.into())).await?;
        if due.is_empty() {
            tokio::time::timeout(Duration::from_millis(500), self.queued.notified()).await.ok();
            return Ok(true);
        }
        let claims = base.store.write(move |conn| {
            let claim = |row: &OutboxRow| Ok(outbox::claim(conn, row, now + LEASE)?.then(|| row.clone()));
            due.iter().map(claim).collect::<Result<Vec<_>, _>>()
        });
        let claimed: Vec<_> = claims.await?.into_iter().flatten().collect();
        let room = room.split(claimed.len());
        tokio::spawn(async move {
            let settled = join_all(claimed.into_iter().map(|row| self.attempt(row, &base))).await;
            let settle = move |conn: &mut Conn| settled.iter().try_for_each(|(id, at)| outbox::settle(conn, *id, *at));
            // If this fails, the claims lapse and the messages go out again.
            base.store.write(settle).await.ok();
            drop(room);
        });
        Ok(true)
    }

    /// Returns the message's id, and when to try again if at all.
    async fn attempt(&self, row: OutboxRow, base: &Base) -> (i64, Option<Millis>) {
        let (id, timestamp) = (format!("msg_{}", Id(row.id)), base.clock.now() / SECOND);
        let signature = self.signer.clone().chain_update(format!("{id}.{timestamp}.{}", row.payload)).finalize();
        let request = self.client.post(self.url.clone()).header("content-type", "application/json");
        let request = request.header("webhook-id", &id).header("webhook-timestamp", timestamp);
        let request = request.header("webhook-signature", format!("v1,{}", STANDARD.encode(signature.into_bytes())));
        let failure = match request.body(row.payload).send().await {
            Ok(response) => (!response.status().is_success()).then(|| response.status().to_string()),
            Err(error) => Some(error.without_url().to_string()),
        };
        let pause = failure.as_ref().and_then(|_| BACK_OFF.get(row.attempts as usize));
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
