//! Firebase Cloud Messaging's HTTP v1 API, as a service account.

use anyhow::{Context, anyhow};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use reqwest::{StatusCode, header::RETRY_AFTER};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::Mutex;
use url::Url;

use super::courier::{Outcome, TIMEOUT};
use crate::{
    clock::{Clock, SECOND},
    id::Id,
    outbound,
};

const SCOPE: &str = "https://www.googleapis.com/auth/firebase.messaging";
const GRANT: &str = "urn:ietf:params:oauth:grant-type:jwt-bearer";
const ASSERTION_SECONDS: i64 = 3600;
/// An access token is replaced this long before it expires.
const SPARE_SECONDS: i64 = 60;
/// What FCM asks for after a 429 that names no time.
const QUOTA_SECONDS: i64 = 60;
const LONGEST_WAIT_SECONDS: i64 = 86_400;

/// The parts of its key file that are needed.
#[derive(Deserialize)]
struct ServiceAccount {
    project_id: String,
    client_email: String,
    private_key_id: Option<String>,
    private_key: String,
    token_uri: String,
}

#[derive(Deserialize)]
struct AccessToken {
    access_token: String,
    expires_in: i64,
}

pub struct Fcm {
    account: ServiceAccount,
    key: EncodingKey,
    endpoint: Url,
    client: reqwest::Client,
    clock: Clock,
    /// With the second until which to use it.
    access: Mutex<(String, i64)>,
}

pub(super) struct Notification<'a> {
    pub token: &'a str,
    pub title: &'a str,
    pub body: String,
    pub kind: &'a str,
    pub game: Id,
}

pub(super) enum Sent {
    Ended(Outcome),
    ToDeadToken,
}

impl Fcm {
    /// No error quotes `credentials`, which hold a private key.
    pub fn new(credentials: &str, base: &Url, clock: Clock) -> anyhow::Result<Fcm> {
        let advice = "the FCM credentials must be a service account's key, in JSON, as Firebase's console gives it";
        let account: ServiceAccount = serde_json::from_str(credentials).ok().context(advice)?;
        let key = EncodingKey::from_rsa_pem(account.private_key.as_bytes()).ok().context(advice)?;
        let endpoint = base.join(&format!("v1/projects/{}/messages:send", account.project_id))?;
        let client = outbound::client(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
        let fcm = Fcm { account, key, endpoint, client, clock, access: Mutex::default() };
        fcm.assertion().ok().context(advice).map(|_| fcm)
    }

    fn assertion(&self) -> anyhow::Result<String> {
        let (ServiceAccount { client_email, token_uri, .. }, now) = (&self.account, self.clock.now() / SECOND);
        let claims =
            json!({"iss": client_email, "scope": SCOPE, "aud": token_uri, "iat": now, "exp": now + ASSERTION_SECONDS});
        let header = Header { kid: self.account.private_key_id.clone(), ..Header::new(Algorithm::RS256) };
        Ok(jsonwebtoken::encode(&header, &claims, &self.key)?)
    }

    async fn access_token(&self) -> anyhow::Result<String> {
        let (mut access, now) = (self.access.lock().await, self.clock.now() / SECOND);
        if access.1 <= now {
            let pairs = [("grant_type", GRANT), ("assertion", &self.assertion()?)];
            let form = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
            let request =
                self.client.post(&self.account.token_uri).header("content-type", "application/x-www-form-urlencoded");
            let token: AccessToken = request.body(form).send().await?.error_for_status()?.json().await?;
            *access = (token.access_token, now.saturating_add(token.expires_in) - SPARE_SECONDS);
        }
        Ok(access.0.clone())
    }

    pub(super) async fn send(&self, notification: Notification<'_>) -> Sent {
        // The limit covers the wait behind others for an access token too.
        let sending = tokio::time::timeout(TIMEOUT, self.try_sending(notification)).await;
        let sent = sending.unwrap_or_else(|_| Err(anyhow!("no answer in time")));
        sent.unwrap_or_else(|error| Sent::Ended(Outcome::Failed(error.to_string(), 0)))
    }

    async fn try_sending(
        &self,
        Notification { token, title, body, kind, game }: Notification<'_>,
    ) -> anyhow::Result<Sent> {
        // Each platform has its own way to let a message replace the last one for the same game.
        let message = json!({"message": {
            "token": token,
            "notification": {"title": title, "body": body},
            "data": {"type": kind, "game_id": game},
            "android": {"priority": "high", "collapse_key": game, "notification": {"tag": game}},
            "apns": {"headers": {"apns-collapse-id": game}},
        }});
        let request = self.client.post(self.endpoint.clone()).bearer_auth(self.access_token().await?);
        let response = request.json(&message).send().await?;
        let (status, wait) = (response.status(), response.headers().get(RETRY_AFTER));
        let wait = wait.and_then(|seconds| seconds.to_str().ok()?.parse::<i64>().ok());
        let wait = wait.map(|seconds| seconds.min(LONGEST_WAIT_SECONDS));
        let answer: Value = response.json().await.unwrap_or_default();
        if status == StatusCode::UNAUTHORIZED {
            self.access.lock().await.1 = 0;
        }
        Ok(Sent::Ended(match status {
            _ if status.is_success() => Outcome::Delivered,
            _ if is_about_the_token(&answer) => return Ok(Sent::ToDeadToken),
            StatusCode::BAD_REQUEST => Outcome::Refused(status.to_string()),
            StatusCode::TOO_MANY_REQUESTS => Outcome::Failed(status.to_string(), wait.unwrap_or(QUOTA_SECONDS)),
            _ => Outcome::Failed(status.to_string(), wait.unwrap_or(0)),
        }))
    }
}

/// A bare 404 or 403 may as well mean a wrong project, and a 400 a wrong message, for which no device must be dropped.
fn is_about_the_token(answer: &Value) -> bool {
    let details = || answer["error"]["details"].as_array().into_iter().flatten();
    let mut faults = details().filter_map(|detail| detail["fieldViolations"].as_array()).flatten();
    let blames_no_other_field = faults.all(|fault| fault["field"] == "message.token");
    details().filter_map(|detail| detail["errorCode"].as_str()).any(|code| {
        matches!(code, "UNREGISTERED" | "SENDER_ID_MISMATCH") || code == "INVALID_ARGUMENT" && blames_no_other_field
    })
}
