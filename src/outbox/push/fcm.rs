//! Firebase Cloud Messaging's HTTP v1 API, as a service account.

use anyhow::{Context, anyhow};
use gcp_auth::{CustomServiceAccount, TokenProvider};
use reqwest::StatusCode;
use reqwest::header::RETRY_AFTER;
use serde_json::{Value, json};
use talon_engine::id::Id;
use tokio::sync::Mutex;
use url::Url;

use crate::outbound;
use crate::outbox::courier::{Outcome, TIMEOUT};

const SCOPE: &str = "https://www.googleapis.com/auth/firebase.messaging";
/// What FCM asks for after a 429 that names no time.
const QUOTA_SECONDS: i64 = 60;
const LONGEST_WAIT_SECONDS: i64 = 86_400;

pub struct Fcm {
    credentials: String,
    /// It keeps the access token. The lock has a crowd of messages wait for one request for it.
    account: Mutex<CustomServiceAccount>,
    endpoint: Url,
    client: reqwest::Client,
}

pub struct Notification<'a> {
    pub token: &'a str,
    pub title: &'a str,
    pub body: String,
    pub kind: &'a str,
    pub game: Id,
}

pub enum Sent {
    Ended(Outcome),
    ToDeadToken,
}

impl Fcm {
    /// No error quotes `credentials`, which hold a private key.
    pub fn new(credentials: String, base: &Url) -> anyhow::Result<Fcm> {
        let advice = "the FCM credentials must be a service account's key, in JSON, as Firebase's console gives it";
        let account = CustomServiceAccount::from_json(&credentials).ok().context(advice)?;
        let endpoint = base.join(&format!("v1/projects/{}/messages:send", account.project_id().context(advice)?))?;
        let client = outbound::client(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build()?;
        Ok(Fcm { credentials, account: account.into(), endpoint, client })
    }

    pub async fn send(&self, notification: Notification<'_>) -> Sent {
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
        let access = self.account.lock().await.token(&[SCOPE]).await?;
        let request = self.client.post(self.endpoint.clone()).bearer_auth(access.as_str());
        let response = request.json(&message).send().await?;
        let (status, wait) = (response.status(), response.headers().get(RETRY_AFTER));
        let wait = wait.and_then(|seconds| seconds.to_str().ok()?.parse::<i64>().ok());
        let wait = wait.map(|seconds| seconds.min(LONGEST_WAIT_SECONDS));
        let answer: Value = response.json().await.unwrap_or_default();
        if status == StatusCode::UNAUTHORIZED {
            // That forgets the access token.
            *self.account.lock().await = CustomServiceAccount::from_json(&self.credentials)?;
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
