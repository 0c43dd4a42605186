//! The flags for identity providers.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use clap::Args;
use url::Url;

use crate::auth::{APPLE, Apple, Provider, Providers};
use crate::common::clock::Clock;

#[derive(Args)]
pub struct Identity {
    /// Identity providers, each as its tokens' `iss` and `aud` and, if it has no discovery, where it publishes its keys.
    /// Repeat an issuer for each further audience
    #[arg(long, env = "TALON_OIDC_PROVIDERS", value_delimiter = ',', value_name = "ISSUER=AUDIENCE[=KEYS_URL]", value_parser = read_provider_flag)]
    oidc_providers: Vec<ProviderFlag>,
    /// A Sign in with Apple key, for revoking a player's tokens there when they delete their account
    #[arg(long, env = "TALON_APPLE_KEY", hide_env_values = true, value_name = "TEAM_ID:KEY_ID:FILE")]
    apple_key: Option<String>,
    /// Where Apple is, for a mock
    #[arg(long, env = "TALON_APPLE_URL", default_value = APPLE)]
    apple_url: Url,
}

/// One of `--oidc-providers`.
#[derive(Clone)]
struct ProviderFlag {
    issuer: String,
    audience: String,
    keys_url: Option<Url>,
}

fn read_provider_flag(text: &str) -> Result<ProviderFlag> {
    let advice = "a provider looks like https://appleid.apple.com=com.example.cards";
    let (issuer, rest) = text.split_once('=').context(advice)?;
    // An audience may have a `=` of its own.
    let (audience, keys_url) = match rest.find("=http") {
        Some(end) => (&rest[..end], Some(rest[end + 1..].parse().context("the address of its keys is no URL")?)),
        None => (rest, None),
    };
    let (issuer, audience) = (issuer.trim().to_owned(), audience.trim().to_owned());
    ensure!(!issuer.is_empty() && !audience.is_empty(), advice);
    Ok(ProviderFlag { issuer, audience, keys_url })
}

impl Identity {
    pub fn apple(&self, providers: &Providers) -> Result<Option<Apple>> {
        let Some(setting) = &self.apple_key else { return Ok(None) };
        let [team_id, key_id, file] = setting.trim().splitn(3, ':').collect::<Vec<_>>()[..] else {
            anyhow::bail!("--apple-key looks like TEAM_ID:KEY_ID:AuthKey.p8")
        };
        ensure!(!providers.audiences_of(APPLE).is_empty(), "--apple-key needs {APPLE} among the --oidc-providers");
        let key = std::fs::read_to_string(file).context("cannot read the file that --apple-key names")?;
        Apple::new(team_id, key_id, &key, self.apple_url.clone()).map(Some)
    }

    pub fn providers(&self, clock: &Clock) -> Result<Providers> {
        let provider = |issuer: &String| {
            let entries = || self.oidc_providers.iter().filter(|entry| entry.issuer == *issuer);
            let mut urls: BTreeSet<_> = entries().filter_map(|entry| entry.keys_url.clone()).collect();
            ensure!(urls.len() <= 1, "--oidc-providers gives {issuer} more than one address for its keys");
            let audiences = entries().map(|entry| entry.audience.clone()).collect();
            Provider::new(issuer.clone(), audiences, urls.pop_first(), clock.clone())
        };
        let issuers: BTreeSet<_> = self.oidc_providers.iter().map(|entry| &entry.issuer).collect();
        issuers.into_iter().map(provider).collect::<Result<_>>().map(Providers)
    }
}
