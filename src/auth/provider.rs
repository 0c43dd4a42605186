//! Tokens from the app's own identity provider.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use jsonwebtoken::{
    Algorithm, DecodingKey, Validation,
    jwk::{Jwk, KeyAlgorithm, PublicKeyUse},
};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use url::Url;

use super::denial;
use crate::{
    clock::{Millis, SECOND},
    error::{Denial, Outage, Result},
};

/// No HMAC: a key that anyone can download must never pass as a shared secret.
const ALGORITHMS: [Algorithm; 9] = {
    use Algorithm::*;
    [RS256, RS384, RS512, PS256, PS384, PS512, ES256, ES384, EdDSA]
};
const KEYS_FRESH_FOR: Duration = Duration::from_secs(600);
/// An unknown key id prompts a new download, but made-up ones must not turn into a flood of them.
const DOWNLOAD_PAUSE: Duration = Duration::from_secs(2);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(3);
const CLOCK_SKEW_SECONDS: u64 = 30;

/// Whom a provider's token stands for.
#[derive(Clone)]
pub struct Identity {
    /// Of the issuer and the subject, which is never stored itself.
    pub hash: Vec<u8>,
    pub name: Option<String>,
    pub issued_at: Millis,
    pub expires_at: Millis,
}

#[derive(Deserialize)]
struct Claims {
    sub: String,
    name: Option<String>,
    #[serde(default)]
    iat: f64,
    exp: f64,
}

#[derive(Default)]
struct Keys {
    list: Vec<Jwk>,
    downloaded_at: Option<Instant>,
}

pub struct Provider {
    issuer: String,
    audiences: Vec<String>,
    jwks_url: Url,
    client: reqwest::Client,
    keys: parking_lot::Mutex<Arc<Keys>>,
    /// When a download last ended, and whether it worked. Held during one, so that there is one at a time.
    last_attempt: tokio::sync::Mutex<Option<(Instant, bool)>>,
}

impl Provider {
    pub fn new(issuer: String, audiences: Vec<String>, jwks_url: Url) -> anyhow::Result<Provider> {
        let is_local = matches!(jwks_url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
        anyhow::ensure!(jwks_url.scheme() == "https" || is_local, "the JWKS URL must be https, or on loopback");
        let client = reqwest::Client::builder().https_only(!is_local).timeout(DOWNLOAD_TIMEOUT).build()?;
        Ok(Provider { issuer, audiences, jwks_url, client, keys: Default::default(), last_attempt: Default::default() })
    }

    pub async fn check(&self, token: &str) -> Result<Identity> {
        let header = jsonwebtoken::decode_header(token).map_err(denial)?;
        if !ALGORITHMS.contains(&header.alg) {
            return Err(Denial::Invalid.into());
        }
        let key = self.key(header.kid.as_deref(), header.alg).await?;
        let mut validation = Validation::new(header.alg);
        validation.set_issuer(&[&self.issuer]);
        validation.set_audience(&self.audiences);
        validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
        (validation.leeway, validation.validate_nbf) = (CLOCK_SKEW_SECONDS, true);
        let claims = jsonwebtoken::decode::<Claims>(token, &key, &validation).map_err(denial)?.claims;
        if claims.sub.is_empty() {
            return Err(Denial::Invalid.into());
        }
        Ok(Identity {
            hash: Sha256::new_with_prefix(&self.issuer).chain_update([0]).chain_update(&claims.sub).finalize().to_vec(),
            name: claims.name,
            issued_at: (claims.iat * SECOND as f64) as Millis,
            expires_at: ((claims.exp + CLOCK_SKEW_SECONDS as f64) * SECOND as f64) as Millis,
        })
    }

    async fn key(&self, id: Option<&str>, algorithm: Algorithm) -> Result<DecodingKey> {
        let fits = |jwk: &&Jwk| {
            (id.is_none() || jwk.common.key_id.as_deref() == id)
                && jwk.common.key_algorithm.is_none_or(|pinned| pinned == KeyAlgorithm::from(algorithm))
                && jwk.common.public_key_use.as_ref().is_none_or(|purpose| *purpose == PublicKeyUse::Signature)
        };
        let find = |keys: &Keys| keys.list.iter().filter(fits).find_map(|jwk| DecodingKey::from_jwk(jwk).ok());
        let cached = self.keys.lock().clone();
        if let Some(key) =
            find(&cached).filter(|_| cached.downloaded_at.is_some_and(|at| at.elapsed() < KEYS_FRESH_FOR))
        {
            return Ok(key);
        }
        let reachable = self.renew_keys().await;
        // While the provider is down, stale keys serve better than none.
        find(&self.keys.lock()).ok_or_else(|| match reachable {
            true => Denial::Invalid.into(),
            false => Outage::ProviderKeys.into(),
        })
    }

    async fn renew_keys(&self) -> bool {
        let mut last_attempt = self.last_attempt.lock().await;
        if let Some((_, worked)) = last_attempt.filter(|(at, _)| at.elapsed() < DOWNLOAD_PAUSE) {
            return worked;
        }
        let download = self.download().await.map_err(reqwest::Error::without_url);
        let list = download.inspect_err(|error| tracing::warn!(%error, "cannot fetch the identity provider's keys"));
        *last_attempt = Some((Instant::now(), list.is_ok()));
        list.map(|list| *self.keys.lock() = Arc::new(Keys { list, downloaded_at: Some(Instant::now()) })).is_ok()
    }

    async fn download(&self) -> reqwest::Result<Vec<Jwk>> {
        #[derive(Deserialize)]
        struct KeySet {
            keys: Vec<serde_json::Value>,
        }
        let set: KeySet = self.client.get(self.jwks_url.clone()).send().await?.error_for_status()?.json().await?;
        // One key of an unknown kind must not spoil the others.
        Ok(set.keys.into_iter().filter_map(|key| serde_json::from_value(key).ok()).collect())
    }
}
