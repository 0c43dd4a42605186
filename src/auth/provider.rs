//! Tokens from the app's identity providers.

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, Validation};
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};
use talon_engine::time::{Millis, SECOND};
use url::Url;

use super::keys::{Keys, Source};
use crate::common::clock::Clock;
use crate::common::error::{AuthError, Error, Result};

/// No HMAC: a key that anyone can download must never pass as a shared secret.
const ALGORITHMS: [Algorithm; 9] = {
    use Algorithm::*;
    [RS256, RS384, RS512, PS256, PS384, PS512, ES256, ES384, EdDSA]
};
const CLOCK_SKEW_SECONDS: u64 = 30;
pub const APPLE: &str = "https://appleid.apple.com";
/// Google's tokens have either.
const GOOGLE: [&str; 2] = ["https://accounts.google.com", "accounts.google.com"];

/// Whom a provider's token stands for.
#[derive(Clone)]
pub struct Identity {
    /// Of the issuer and the subject, which is never stored itself.
    pub hash: Vec<u8>,
    pub issuer: String,
    /// One that is fit to show to strangers.
    pub name: Option<String>,
    /// The `name` claim, where that is really an e-mail address or a telephone number.
    pub private_name: Option<String>,
    pub issued_at: Millis,
    pub expires_at: Millis,
}

#[derive(Deserialize)]
struct Claims {
    sub: String,
    name: Option<String>,
    #[serde(default)]
    given_name: Value,
    #[serde(default)]
    iat: f64,
    exp: f64,
    /// Logout tokens and security events have this, and are signed as a sign-in is.
    events: Option<Value>,
    /// Clerk's default tokens and Cognito's access tokens have no `aud`, and name the app in one of the next two.
    aud: Option<Value>,
    azp: Option<String>,
    client_id: Option<String>,
    #[serde(default)]
    nonce: Value,
}

/// Auth0 names an account that has no name after its e-mail address or its telephone number.
fn is_contact(name: &str) -> bool {
    let is_address = name.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'));
    is_address || name.chars().filter(char::is_ascii_digit).count() >= 7 && !name.contains(char::is_alphabetic)
}

/// A `typ` that ends in `+jwt` says what the token is for.
fn is_for_sign_in(typ: &str) -> bool {
    let typ = typ.to_ascii_lowercase();
    typ.trim_start_matches("application/").strip_suffix("+jwt").is_none_or(|kind| matches!(kind, "at" | "id_token"))
}

fn denial(error: jsonwebtoken::errors::Error) -> AuthError {
    match error.kind() {
        ErrorKind::ExpiredSignature => AuthError::Expired,
        ErrorKind::ImmatureSignature => AuthError::NotYetValid,
        ErrorKind::InvalidAudience => AuthError::WrongAudience,
        ErrorKind::InvalidSignature => AuthError::WrongSignature,
        _ => AuthError::Invalid,
    }
}

pub struct Provider {
    issuer: String,
    audiences: Vec<String>,
    keys: Keys,
}

impl Provider {
    /// Without `jwks_url`, the keys are found by discovery.
    pub fn new(
        issuer: String,
        audiences: Vec<String>,
        jwks_url: Option<Url>,
        clock: Clock,
    ) -> anyhow::Result<Provider> {
        let discovery = || Source::Discovery(if GOOGLE.contains(&&*issuer) { GOOGLE[0] } else { &issuer }.to_owned());
        Ok(Provider { keys: Keys::new(jwks_url.map_or_else(discovery, Source::KeySet), clock)?, issuer, audiences })
    }

    fn names(&self) -> Vec<&str> {
        if GOOGLE.contains(&&*self.issuer) { GOOGLE.into() } else { vec![&self.issuer] }
    }

    async fn check(&self, token: &str, nonce: Option<&str>) -> Result<Identity> {
        let header = jsonwebtoken::decode_header(token).map_err(denial)?;
        if !ALGORITHMS.contains(&header.alg) {
            return Err(AuthError::WrongSignature.into());
        }
        let key = self.keys.find(header.kid.as_deref(), header.alg).await?;
        let mut validation = Validation::new(header.alg);
        validation.set_issuer(&self.names());
        validation.set_audience(&self.audiences);
        validation.set_required_spec_claims(&["iss", "sub", "exp"]);
        (validation.leeway, validation.validate_nbf) = (CLOCK_SKEW_SECONDS, true);
        let claims = jsonwebtoken::decode::<Claims>(token, &key, &validation).map_err(denial)?.claims;
        if claims.sub.is_empty() || claims.events.is_some() || !header.typ.as_deref().is_none_or(is_for_sign_in) {
            return Err(AuthError::NotForSignIn.into());
        }
        match (&claims.aud, claims.azp.as_ref().or(claims.client_id.as_ref())) {
            (None, None) => return Err(AuthError::NoAudience.into()),
            (None, Some(app)) if !self.audiences.contains(app) => return Err(AuthError::WrongAudience.into()),
            // The library has checked a string or a list, and passes over anything else.
            (Some(aud), _)
                if !aud.is_string() && !aud.as_array().is_some_and(|all| all.iter().all(Value::is_string)) =>
            {
                return Err(AuthError::WrongAudience.into());
            }
            _ => {}
        }
        // The token has only the nonce's hash, so whoever merely steals the token cannot give the nonce.
        let is_nonce_right = match nonce {
            Some(nonce) => claims.nonce == hex::encode(Sha256::digest(nonce)),
            None => claims.nonce.is_null() || self.issuer != APPLE,
        };
        if !is_nonce_right {
            return Err(AuthError::WrongNonce.into());
        }
        let mut names = claims.name.as_deref().into_iter().chain(claims.given_name.as_str());
        Ok(Identity {
            hash: Sha256::new_with_prefix(&self.issuer).chain_update([0]).chain_update(&claims.sub).finalize().to_vec(),
            issuer: self.issuer.clone(),
            name: names.find(|name| !is_contact(name)).map(str::to_owned),
            private_name: claims.name.filter(|name| is_contact(name)),
            issued_at: (claims.iat * SECOND as f64) as Millis,
            expires_at: ((claims.exp + CLOCK_SKEW_SECONDS as f64) * SECOND as f64) as Millis,
        })
    }
}

#[derive(Default)]
pub struct Providers(pub Vec<Provider>);

impl Providers {
    /// The token's unchecked issuer picks the provider, which then checks the token in full.
    pub async fn check(&self, token: &str, nonce: Option<&str>) -> Result<Identity> {
        let claims: Value = jsonwebtoken::dangerous::insecure_decode_claims(token).map_err(|_| AuthError::Invalid)?;
        let provider = self.0.iter().find(|provider| provider.names().iter().any(|name| claims["iss"] == *name));
        let verdict = match provider {
            Some(provider) => provider.check(token, nonce).await,
            None if self.0.is_empty() => Err(AuthError::NoProvider.into()),
            None => Err(AuthError::UnknownIssuer.into()),
        };
        if let Err(Error::Denied(reason)) = &verdict {
            let issuer = provider.map(|provider| provider.issuer.as_str());
            tracing::info!(issuer, ?reason, "an identity provider's token was refused");
        }
        verdict
    }

    pub fn audiences_of(&self, issuer: &str) -> &[String] {
        self.0.iter().find(|provider| provider.issuer == issuer).map_or(&[], |provider| &provider.audiences)
    }

    pub async fn renew_old_keys(&self) {
        futures_util::future::join_all(self.0.iter().map(|provider| provider.keys.renew_if_old())).await;
    }
}
