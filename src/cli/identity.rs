//! The flags for identity providers.

use anyhow::{Context, Result, ensure};
use clap::Args;
use url::Url;

use crate::auth::{APPLE, Apple, Provider, Providers};
use crate::clock::Clock;

#[derive(Args)]
pub struct Identity {
    /// Identity providers, each as its tokens' `iss` and `aud`. Repeat an issuer for each further audience
    #[arg(long, env = "TALON_OIDC_PROVIDERS", value_delimiter = ',', value_name = "ISSUER=AUDIENCE", value_parser = read_pair)]
    oidc_providers: Vec<(String, String)>,
    /// The `iss` of one more provider, which may be one without discovery
    #[arg(long, env = "TALON_OIDC_ISSUER")]
    oidc_issuer: Option<String>,
    /// Its `aud`; one or more
    #[arg(long, env = "TALON_OIDC_AUDIENCE", value_delimiter = ',', requires = "oidc_issuer")]
    oidc_audience: Vec<String>,
    /// Where it publishes its keys [default: found by discovery]
    #[arg(long, env = "TALON_OIDC_JWKS_URL", requires = "oidc_issuer")]
    oidc_jwks_url: Option<Url>,
    /// A Sign in with Apple key, for revoking a player's tokens there when they delete their account
    #[arg(long, env = "TALON_APPLE_KEY", hide_env_values = true, value_name = "TEAM_ID:KEY_ID:FILE")]
    apple_key: Option<String>,
    /// Where Apple is, for a stand-in
    #[arg(long, env = "TALON_APPLE_URL", default_value = APPLE)]
    apple_url: Url,
}

fn read_pair(text: &str) -> Result<(String, String)> {
    let pair = text.split_once('=').map(|(issuer, audience)| (issuer.trim().to_owned(), audience.trim().to_owned()));
    pair.filter(|(issuer, audience)| !issuer.is_empty() && !audience.is_empty())
        .context("a provider looks like https://appleid.apple.com=com.example.cards")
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

    pub fn providers(&self) -> Result<Providers> {
        ensure!(
            self.oidc_issuer.is_none() || !self.oidc_audience.is_empty(),
            "--oidc-issuer needs --oidc-audience and, if the provider has no discovery, --oidc-jwks-url"
        );
        let single = self.oidc_issuer.iter().flat_map(|issuer| self.oidc_audience.iter().map(move |it| (issuer, it)));
        let mut audiences = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (issuer, audience) in single.chain(self.oidc_providers.iter().map(|(issuer, it)| (issuer, it))) {
            audiences.entry(issuer).or_default().push(audience.clone());
        }
        let provider = |(issuer, audiences): (&String, _)| {
            let jwks_url = self.oidc_jwks_url.clone().filter(|_| self.oidc_issuer.as_ref() == Some(issuer));
            Provider::new(issuer.clone(), audiences, jwks_url, Clock::System)
        };
        audiences.into_iter().map(provider).collect::<Result<_>>().map(Providers)
    }
}
