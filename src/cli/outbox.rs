//! The flags for webhooks and push messages.

use std::fs;

use anyhow::{Context, Result};
use clap::Args;
use url::Url;

use crate::services::outbox::push::{Fcm, Push};
use crate::services::outbox::{Outbox, Webhooks};

#[derive(Args)]
pub struct Outgoing {
    /// Where to post starts, turns, ends, challenges and reports
    #[arg(long, env = "TALON_WEBHOOK_URL", hide_env_values = true, requires = "webhook_secret")]
    webhook_url: Option<Url>,
    /// Signs webhooks: whsec_, then base64
    #[arg(long, env = "TALON_WEBHOOK_SECRET", hide_env_values = true, requires = "webhook_url")]
    webhook_secret: Option<String>,
    /// Turns on push: a Firebase service account's key, as a file or as the JSON itself
    #[arg(long, env = "TALON_FCM_CREDENTIALS", hide_env_values = true, value_name = "FILE")]
    fcm_credentials: Option<String>,
    /// Where Firebase Cloud Messaging is, for a mock
    #[arg(long, env = "TALON_FCM_URL", default_value = "https://fcm.googleapis.com")]
    fcm_url: Url,
}

impl Outgoing {
    fn push(&self, setting: &str) -> Result<Push> {
        let credentials = if setting.trim_start().starts_with('{') {
            setting.to_owned()
        } else {
            fs::read_to_string(setting).context("cannot read the file that --fcm-credentials names")?
        };
        Ok(Push(Fcm::new(credentials, &self.fcm_url)?))
    }

    pub fn outbox(&self, most_in_flight: usize) -> Result<Outbox> {
        let webhooks = self.webhook_url.clone().zip(self.webhook_secret.as_deref());
        let webhooks = webhooks.map(|(url, secret)| Webhooks::new(url, secret)).transpose()?;
        let push = self.fcm_credentials.as_deref().map(|setting| self.push(setting)).transpose()?;
        Ok(Outbox::new(webhooks, push, most_in_flight))
    }
}
