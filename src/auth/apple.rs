//! Tells Apple that a player who signed in with it has deleted their account, as the App Store asks.

use std::time::Duration;

use anyhow::Context;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde::Deserialize;
use serde_json::{Value, json};
use talon_engine::text::printable;
use talon_engine::time::{Millis, SECOND};
use url::Url;

use super::provider::APPLE;
use crate::error::{Error, Outage, Result};
use crate::outbound;

const TIMEOUT: Duration = Duration::from_secs(5);
const SECRET_SECONDS: i64 = 300;

/// A Sign in with Apple key of the app's developer account.
pub struct Apple {
    team_id: String,
    header: Header,
    key: EncodingKey,
    url: Url,
    client: reqwest::Client,
}

#[derive(Deserialize)]
struct Granted {
    refresh_token: String,
}

impl Apple {
    /// `key` is the text of the `.p8` file. No error quotes it.
    pub fn new(team_id: &str, key_id: &str, key: &str, url: Url) -> anyhow::Result<Apple> {
        let key = EncodingKey::from_ec_pem(key.as_bytes())
            .ok()
            .context("the Apple key must be a .p8 file, as Apple gives it")?;
        let header = Header { kid: Some(key_id.to_owned()), ..Header::new(Algorithm::ES256) };
        Ok(Apple { team_id: team_id.to_owned(), header, key, url, client: outbound::client(TIMEOUT).build()? })
    }

    /// Trades a fresh authorization code for a token, and revokes that. The code is for one of `client_ids`.
    pub async fn revoke(&self, code: &str, client_ids: &[String], now: Millis) -> Result<()> {
        for client_id in client_ids {
            let revoked = self.revoke_as(client_id, code, now / SECOND).await;
            if revoked
                .inspect_err(|error| tracing::warn!("cannot revoke a token at Apple: {error:#}"))
                .map_err(|_| Outage::Apple)?
            {
                return Ok(());
            }
        }
        Err(Error::InvalidAppleCode)
    }

    /// False if Apple does not take the code from that client.
    async fn revoke_as(&self, client_id: &str, code: &str, now: i64) -> anyhow::Result<bool> {
        let claims =
            json!({"iss": self.team_id, "sub": client_id, "aud": APPLE, "iat": now, "exp": now + SECRET_SECONDS});
        let secret = jsonwebtoken::encode(&self.header, &claims, &self.key)?;
        let post = async |path, fields: [(&str, &str); 2]| {
            let form = [[("client_id", client_id), ("client_secret", &secret)], fields].concat();
            anyhow::Ok(self.client.post(self.url.join(path)?).form(&form).send().await?)
        };
        let answer = post("auth/token", [("grant_type", "authorization_code"), ("code", code)]).await?;
        if answer.status() == reqwest::StatusCode::BAD_REQUEST {
            let why = printable(answer.json::<Value>().await?["error"].as_str().unwrap_or_default());
            tracing::info!(client_id, why, "Apple refused an authorization code");
            return Ok(false);
        }
        let Granted { refresh_token } = answer.error_for_status()?.json().await?;
        post("auth/revoke", [("token_type_hint", "refresh_token"), ("token", &refresh_token)])
            .await?
            .error_for_status()?;
        Ok(true)
    }
}
