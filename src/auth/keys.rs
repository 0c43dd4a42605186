//! An identity provider's public keys: found, cached and renewed.

use std::time::Duration;

use anyhow::{Context, ensure};
use jsonwebtoken::jwk::{Jwk, KeyAlgorithm, PublicKeyUse};
use jsonwebtoken::{Algorithm, DecodingKey};
use parking_lot::Mutex;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use talon_engine::time::{Millis, SECOND};
use url::Url;

use crate::common::clock::Clock;
use crate::common::error::{AuthError, Outage, Result};
use crate::common::outbound;

const FRESH_FOR: Millis = 600 * SECOND;
/// An unknown key id prompts a new download, but made-up ones must not turn into a flood of them.
const DOWNLOAD_PAUSE: Millis = 2 * SECOND;
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(3);

pub enum Source {
    KeySet(Url),
    /// An issuer, whose OpenID Connect discovery document names its key set.
    Discovery(String),
}

pub struct Keys {
    source: Source,
    client: reqwest::Client,
    clock: Clock,
    /// The last good download, and its time.
    cached: Mutex<Option<(Vec<Jwk>, Millis)>>,
    /// When a download last ended, and whether it worked. Held during one, so that there is one at a time.
    last_attempt: tokio::sync::Mutex<Option<(Millis, bool)>>,
}

fn is_local(url: &Url) -> bool {
    matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"))
}

fn discovery_url(issuer: &str) -> anyhow::Result<Url> {
    let url = format!("{}/.well-known/openid-configuration", issuer.trim_end_matches('/'));
    url.parse().with_context(|| {
        format!("the issuer {issuer} is no URL, so its keys cannot be found: give it as ISSUER=AUDIENCE=KEYS_URL")
    })
}

impl Keys {
    pub fn new(source: Source, clock: Clock) -> anyhow::Result<Keys> {
        let url = match &source {
            Source::KeySet(url) => url.clone(),
            Source::Discovery(issuer) => discovery_url(issuer)?,
        };
        ensure!(url.scheme() == "https" || is_local(&url), "an identity provider's URL must be https, or on loopback");
        let client = outbound::client(DOWNLOAD_TIMEOUT).https_only(!is_local(&url)).build()?;
        Ok(Keys { source, client, clock, cached: Mutex::default(), last_attempt: Default::default() })
    }

    /// Waits for the provider only if no cached key fits.
    pub async fn find(&self, id: Option<&str>, algorithm: Algorithm) -> Result<DecodingKey> {
        let fits = |jwk: &&Jwk| {
            (id.is_none() || jwk.common.key_id.as_deref() == id)
                && jwk.common.key_algorithm.is_none_or(|pinned| pinned == KeyAlgorithm::from(algorithm))
                && jwk.common.public_key_use.as_ref().is_none_or(|purpose| *purpose == PublicKeyUse::Signature)
        };
        let cached =
            || self.cached.lock().as_ref()?.0.iter().filter(fits).find_map(|jwk| DecodingKey::from_jwk(jwk).ok());
        if let Some(key) = cached() {
            return Ok(key);
        }
        let is_reachable = self.renew().await;
        cached().ok_or(if is_reachable { AuthError::WrongSignature.into() } else { Outage::ProviderKeys.into() })
    }

    /// So that a key which the provider has withdrawn stops working. While it is down, old keys serve better than none.
    pub async fn renew_if_old(&self) {
        if self.cached.lock().as_ref().is_some_and(|(_, at)| self.clock.now() - at >= FRESH_FOR) {
            self.renew().await;
        }
    }

    async fn renew(&self) -> bool {
        let mut last_attempt = self.last_attempt.lock().await;
        if let Some((_, worked)) = last_attempt.filter(|(at, _)| (0..DOWNLOAD_PAUSE).contains(&(self.clock.now() - at)))
        {
            return worked;
        }
        let download = self.download().await;
        let (now, worked) = *last_attempt.insert((self.clock.now(), download.is_ok()));
        match download {
            Ok(keys) => *self.cached.lock() = Some((keys, now)),
            Err(error) => tracing::warn!("cannot fetch an identity provider's keys: {error:#}"),
        }
        worked
    }

    async fn get<T: DeserializeOwned>(&self, url: Url) -> reqwest::Result<T> {
        let fetch = async { self.client.get(url).send().await?.error_for_status()?.json().await };
        fetch.await.map_err(reqwest::Error::without_url)
    }

    async fn download(&self) -> anyhow::Result<Vec<Jwk>> {
        #[derive(Deserialize)]
        struct Configuration {
            issuer: String,
            jwks_uri: String,
        }
        #[derive(Deserialize)]
        struct KeySet {
            keys: Vec<serde_json::Value>,
        }
        let url = match &self.source {
            Source::KeySet(url) => url.clone(),
            Source::Discovery(issuer) => {
                let found: Configuration = self.get(discovery_url(issuer)?).await?;
                ensure!(found.issuer == *issuer, "it calls itself {:?}, not {issuer:?}", found.issuer);
                found.jwks_uri.parse()?
            }
        };
        // One key of an unknown kind must not spoil the others.
        let keys = self.get::<KeySet>(url).await?.keys.into_iter().filter_map(|key| serde_json::from_value(key).ok());
        let keys: Vec<Jwk> = keys.filter(|key| DecodingKey::from_jwk(key).is_ok()).collect();
        ensure!(!keys.is_empty(), "its key set has no key that can be used");
        Ok(keys)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpListener;

    use super::*;

    async fn publish(provider: &TcpListener, id: &str) {
        let (mut socket, _) = provider.accept().await.unwrap();
        assert_ne!(socket.read(&mut [0; 4096]).await.unwrap(), 0);
        let body = serde_json::json!({"keys": [{"kty": "OKP", "crv": "Ed25519", "kid": id, "x": "A".repeat(43)}]});
        socket.write_all(format!("HTTP/1.0 200 OK\r\n\r\n{body}").as_bytes()).await.unwrap();
    }

    #[tokio::test]
    async fn an_old_key_serves_while_its_renewal_hangs_and_goes_when_that_ends() {
        let (provider, time) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::new(Mutex::new(0)));
        let url = format!("http://{}/", provider.local_addr().unwrap()).parse().unwrap();
        let keys = Keys::new(Source::KeySet(url), Clock::manual(time.clone())).unwrap();
        let find = || keys.find(Some("old"), Algorithm::EdDSA);
        assert!(tokio::join!(find(), publish(&provider, "old")).0.is_ok());
        *time.lock() += FRESH_FOR;
        tokio::join!(biased; keys.renew_if_old(), async {
            assert!(futures_util::FutureExt::now_or_never(find()).is_some_and(|key| key.is_ok()));
            publish(&provider, "new").await;
        });
        assert_eq!(find().await.err(), Some(AuthError::WrongSignature.into()));
    }
}
