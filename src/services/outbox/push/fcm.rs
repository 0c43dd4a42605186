//! Firebase Cloud Messaging's HTTP v1 API, as a service account.

use std::time::SystemTime;

use anyhow::{Context, anyhow};
use gcp_auth::{CustomServiceAccount, TokenProvider};
use reqwest::header::{HeaderValue, RETRY_AFTER};
use serde_json::{Value, json};
use talon_engine::id::AnyId;
use talon_engine::text::printable;
use talon_engine::time::{Millis, SECOND};
use tokio::sync::Mutex;
use url::Url;

use crate::common::outbound;
use crate::services::outbox::{Delivery, TIMEOUT};

const SCOPE: &str = "https://www.googleapis.com/auth/firebase.messaging";
/// What FCM asks for after a 429, and after a failure of its own, if it names no time.
const QUOTA_SECONDS: i64 = 60;
const FAILURE_SECONDS: i64 = 10;
/// FCM keeps no message for longer.
const LONGEST_LIFE_SECONDS: i64 = 28 * 86_400;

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
    /// What it is about, and the name of that in its data.
    pub subject: (&'static str, AnyId),
    pub has_sound: bool,
    /// An Android channel that the app has made with no sound.
    pub quiet_channel: Option<&'a str>,
    pub now: Millis,
    /// After this long it is no use, and a phone that has been offline must not show it.
    pub lifetime: Millis,
}

pub enum Sent {
    Ended(Delivery),
    /// With FCM's reason.
    ToDeadToken(String),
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
        sent.unwrap_or_else(|error| Sent::Ended(Delivery::Failed(error.to_string(), 0)))
    }

    async fn try_sending(&self, notification: Notification<'_>) -> anyhow::Result<Sent> {
        let access = self.account.lock().await.token(&[SCOPE]).await?;
        let request = self.client.post(self.endpoint.clone()).bearer_auth(access.as_str());
        let response = request.json(&json!({"message": notification.message()})).send().await?;
        let status = response.status();
        let wait = response.headers().get(RETRY_AFTER).and_then(seconds_to_wait);
        let answer: Value = response.json().await.unwrap_or_default();
        let details = || answer["error"]["details"].as_array().into_iter().flatten();
        let code = details().find_map(|detail| detail["errorCode"].as_str());
        let fields: Vec<_> = details()
            .filter_map(|detail| detail["fieldViolations"].as_array())
            .flatten()
            .filter_map(|fault| fault["field"].as_str())
            .collect();
        let why = printable(&format!(
            "{} {:.60} {:.200}",
            status.as_u16(),
            code.or(answer["error"]["status"].as_str()).unwrap_or_default(),
            fields.join(" ")
        ))
        .trim()
        .to_owned();
        Ok(Sent::Ended(match status.as_u16() {
            200..300 => Delivery::Delivered,
            // Any other refusal may as well mean a wrong key, project or message, for which no device must be dropped.
            _ if code == Some("UNREGISTERED") || fields == ["message.token"] => return Ok(Sent::ToDeadToken(why)),
            // With a code, it is about the keys that Firebase holds for Apple. Without, it is about our access token.
            401 if code.is_none() => {
                *self.account.lock().await = CustomServiceAccount::from_json(&self.credentials)?;
                Delivery::Failed(why, 0)
            }
            429 => Delivery::Failed(why, wait.unwrap_or(QUOTA_SECONDS)),
            500.. => Delivery::Failed(why, wait.unwrap_or(FAILURE_SECONDS)),
            _ => Delivery::Refused(why),
        }))
    }
}

impl Notification<'_> {
    /// Each platform has its own way to set a sound and a lifetime, and to replace the last message about the same thing.
    fn message(&self) -> Value {
        let Notification { token, title, body, kind, subject: (name, id), now, lifetime, .. } = self;
        let alert = json!({"title": title, "body": body});
        let seconds = (lifetime / SECOND).min(LONGEST_LIFE_SECONDS);
        let mut message = json!({
            "token": token,
            "data": {"type": kind, *name: id},
            "android": {"priority": "NORMAL", "ttl": format!("{seconds}s")},
            "apns": {"headers": {"apns-collapse-id": id, "apns-expiration": (now / SECOND + seconds).to_string()}, "payload": {"aps": {"alert": alert}}},
        });
        // On Android the channel decides the sound, and an unknown one gets the default, which rings. So with no quiet
        // channel, a silent message is only data there.
        let on_android = match self.quiet_channel {
            _ if self.has_sound => json!({"tag": id, "defaultSound": true}),
            Some(channel) => json!({"tag": id, "channelId": channel}),
            None => return message,
        };
        if self.has_sound {
            message["apns"]["payload"]["aps"]["sound"] = "default".into();
        }
        message["notification"] = alert;
        message["android"]["notification"] = on_android;
        message["android"]["priority"] = "HIGH".into();
        message
    }
}

/// `Retry-After` is a number of seconds, or a date.
fn seconds_to_wait(header: &HeaderValue) -> Option<i64> {
    let text = header.to_str().ok()?.trim();
    let until_date = || {
        Some(httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).unwrap_or_default().as_secs() + 1)
    };
    text.parse::<u64>().ok().or_else(until_date).map(|seconds| seconds.min(LONGEST_LIFE_SECONDS as u64) as i64)
}
