//! Tells Apple that a player who signed in with it has deleted their account, as the App Store asks.

use std::time::Duration;

use anyhow::Context;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use talon_engine::text::printable;
use talon_engine::time::{Millis, SECOND};
use url::Url;

use super::provider::APPLE;

use crate::common::outbound;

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

/// It can be traded for a token once, within five minutes.
#[derive(Clone, Serialize, Deserialize)]
pub struct AppleCode {
    pub code: String,
    /// Apple wants it again if the sign-in gave one, as those on the web and on Android do.
    pub redirect_uri: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct AppleToken {
    client_id: String,
    token: String,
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

    /// The code is for one of `client_ids`. `None` if Apple finds fault with the code itself. An error is Apple's or the
    /// operator's, and never the player's.
    pub async fn trade(
        &self,
        code: &AppleCode,
        client_ids: &[String],
        now: Millis,
    ) -> anyhow::Result<Option<AppleToken>> {
        let mut fields = vec![("grant_type", "authorization_code"), ("code", &code.code)];
        fields.extend(code.redirect_uri.as_deref().map(|uri| ("redirect_uri", uri)));
        let mut outcome = Ok(None);
        for client_id in client_ids {
            let answer = self.post("auth/token", client_id, &fields, now).await?;
            if answer.status() != reqwest::StatusCode::BAD_REQUEST {
                let granted: Value = answer.error_for_status()?.json().await?;
                let token = granted["refresh_token"].as_str().context("Apple's answer has no token")?.to_owned();
                return Ok(Some(AppleToken { client_id: client_id.clone(), token }));
            }
            let why = printable(answer.json::<Value>().await?["error"].as_str().unwrap_or_default());
            if why != "invalid_grant" {
                outcome = Err(anyhow::anyhow!(
                    "Apple says {why} for {client_id}: check --apple-key, and the app's redirect URI"
                ));
            }
        }
        outcome
    }

    pub async fn revoke(&self, AppleToken { client_id, token }: &AppleToken, now: Millis) -> anyhow::Result<()> {
        let fields = [("token_type_hint", "refresh_token"), ("token", token)];
        Ok(self.post("auth/revoke", client_id, &fields, now).await?.error_for_status().map(drop)?)
    }

    async fn post(
        &self,
        path: &str,
        client_id: &str,
        fields: &[(&str, &str)],
        now: Millis,
    ) -> anyhow::Result<reqwest::Response> {
        let issued = now / SECOND;
        let claims =
            json!({"iss": self.team_id, "sub": client_id, "aud": APPLE, "iat": issued, "exp": issued + SECRET_SECONDS});
        let secret = jsonwebtoken::encode(&self.header, &claims, &self.key)?;
        let form = [&[("client_id", client_id), ("client_secret", &secret)], fields].concat();
        Ok(self.client.post(self.url.join(path)?).form(&form).send().await?)
    }
}
