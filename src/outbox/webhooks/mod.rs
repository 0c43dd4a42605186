//! Posts to the app's own server, as the Standard Webhooks specification says.

mod message;

use anyhow::{Context, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
pub use message::{ChallengeMessage, WebhookMessage, row_of, webhooks_for};
use reqwest::StatusCode;
use sha2::Sha256;
use talon_engine::id::Id;
use talon_engine::time::SECOND;
use url::Url;

use super::courier::{Outcome, TIMEOUT};
use crate::error::Result;
use crate::news::News;
use crate::outbound;
use crate::store::schema::OutboxRow;

const SHORTEST_KEY: usize = 24;

pub struct Webhooks {
    url: Url,
    signer: Hmac<Sha256>,
    client: reqwest::Client,
}

impl Webhooks {
    pub fn new(url: Url, secret: &str) -> anyhow::Result<Webhooks> {
        let advice =
            "the webhook secret must be whsec_ and 24 or more bytes in base64: try whsec_$(openssl rand -base64 32)";
        let key = STANDARD.decode(secret.strip_prefix("whsec_").unwrap_or(secret)).ok().context(advice)?;
        ensure!(key.len() >= SHORTEST_KEY, advice);
        ensure!(matches!(url.scheme(), "http" | "https"), "the webhook URL must be http or https");
        let client = outbound::client(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
        Ok(Webhooks { url, signer: Hmac::new_from_slice(&key)?, client })
    }

    pub async fn attempt(&self, row: &OutboxRow, news: &News) -> Result<Outcome> {
        let body = message::with_presence(&row.payload, &news.presence).await?;
        let (id, timestamp) = (format!("msg_{}", Id(row.id)), news.games.base.clock.now() / SECOND);
        let signature = self.signer.clone().chain_update(format!("{id}.{timestamp}.{body}")).finalize();
        let request = self.client.post(self.url.clone()).header("content-type", "application/json");
        let request = request.header("webhook-id", &id).header("webhook-timestamp", timestamp);
        let request = request.header("webhook-signature", format!("v1,{}", STANDARD.encode(signature.into_bytes())));
        Ok(match request.body(body).send().await.map(|response| response.status()) {
            Ok(status) if status.is_success() => Outcome::Delivered,
            Ok(status @ StatusCode::GONE) => Outcome::Refused(status.to_string()),
            Ok(status) => Outcome::Failed(status.to_string(), 0),
            Err(error) => Outcome::Failed(error.without_url().to_string(), 0),
        })
    }
}
