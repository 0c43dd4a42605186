//! Posts to the app's own server, as the Standard Webhooks specification says.

pub mod failed;
mod message;

use anyhow::{Context, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
pub use message::{ChallengeMessage, WebhookMessage, job_of, webhooks_for};
use reqwest::StatusCode;
use sha2::Sha256;
use talon_engine::id::MessageId;
use talon_engine::time::SECOND;
use url::Url;

use super::{Delivery, TIMEOUT};
use crate::common::error::Result;
use crate::common::outbound;
use crate::services::news::News;

const SHORTEST_KEY: usize = 24;

pub struct Webhooks {
    url: Url,
    signer: Hmac<Sha256>,
    client: reqwest::Client,
    #[cfg(test)]
    simulated: Option<SimulatedReceiver>,
}

/// It is given each message's id and body, and says whether it has taken it.
#[cfg(test)]
type SimulatedReceiver = Box<dyn Fn(&str, &str) -> bool + Send + Sync>;

impl Webhooks {
    pub fn new(url: Url, secret: &str) -> anyhow::Result<Webhooks> {
        let advice =
            "the webhook secret must be whsec_ and 24 or more bytes in base64: try whsec_$(openssl rand -base64 32)";
        let key = STANDARD.decode(secret.strip_prefix("whsec_").unwrap_or(secret)).ok().context(advice)?;
        ensure!(key.len() >= SHORTEST_KEY, advice);
        ensure!(matches!(url.scheme(), "http" | "https"), "the webhook URL must be http or https");
        let client = outbound::client(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
        Ok(Webhooks {
            url,
            signer: Hmac::new_from_slice(&key)?,
            client,
            #[cfg(test)]
            simulated: None,
        })
    }

    /// A socket would answer in real time, which no seed could repeat.
    #[cfg(test)]
    pub fn simulated(receiver: SimulatedReceiver) -> Webhooks {
        static CLIENT: std::sync::LazyLock<reqwest::Client> = std::sync::LazyLock::new(reqwest::Client::new);
        let (url, signer) = ("http://127.0.0.1:1".parse().unwrap(), Hmac::new_from_slice(&[]).unwrap());
        Webhooks { url, signer, client: CLIENT.clone(), simulated: Some(receiver) }
    }

    pub async fn attempt(&self, id: MessageId, body: &str, news: &News) -> Result<Delivery> {
        let body = message::with_presence(body, &news.presence).await?;
        let id = format!("msg_{id}");
        let timestamp = news.games.base.clock.now() / SECOND;
        #[cfg(test)]
        if let Some(receive) = &self.simulated {
            return Ok(if receive(&id, &body) { Delivery::Delivered } else { Delivery::Failed(String::new(), 0) });
        }
        let signature = self.signer.clone().chain_update(format!("{id}.{timestamp}.{body}")).finalize();
        let request = self.client.post(self.url.clone()).header("content-type", "application/json");
        let request = request.header("webhook-id", &id).header("webhook-timestamp", timestamp);
        let request = request.header("webhook-signature", format!("v1,{}", STANDARD.encode(signature.into_bytes())));
        Ok(match request.body(body).send().await.map(|response| response.status()) {
            Ok(status) if status.is_success() => Delivery::Delivered,
            Ok(status @ StatusCode::GONE) => Delivery::Refused(status.to_string()),
            Ok(status) => Delivery::Failed(status.to_string(), 0),
            Err(error) => Delivery::Failed(error.without_url().to_string(), 0),
        })
    }
}
