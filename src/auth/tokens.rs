//! Talon's own JWTs: access tokens, and tickets for streams.

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use talon_engine::id::Id;
use talon_engine::time::{Millis, SECOND};

use crate::clock::Clock;
use crate::error::{Denial, Result};

const ALGORITHM: Algorithm = Algorithm::HS256;
pub const ACCESS_SECONDS: i64 = 3600;
pub const TICKET_SECONDS: i64 = 60;
/// RFC 7518 asks for a key as long as the hash.
const SHORTEST_SECRET: usize = 32;
const ISSUER: &str = "talon";
const ACCESS_AUDIENCE: &str = "talon";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caller {
    pub player: Id,
    pub session: Id,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    iss: String,
    aud: String,
    sub: Id,
    sid: Id,
    iat: i64,
    exp: i64,
}

pub struct Tokens {
    signing: EncodingKey,
    accepted: Vec<DecodingKey>,
    clock: Clock,
}

/// A ticket has an audience of its own, so that it opens one game's stream and nothing else.
fn ticket_audience(game: Id) -> String {
    format!("talon:stream:{game}")
}

impl Tokens {
    pub fn check_secret(secret: &str) -> Result<(), String> {
        let advice = "make one with `openssl rand -hex 32`";
        (secret.len() >= SHORTEST_SECRET)
            .then_some(())
            .ok_or(format!("a JWT secret needs {SHORTEST_SECRET} bytes or more: {advice}"))
    }

    /// Signs with `secret`, and accepts `others` too, so that a secret can be rotated.
    pub fn new(secret: &[u8], others: &[String], clock: Clock) -> jsonwebtoken::errors::Result<Tokens> {
        let accepted = [secret].into_iter().chain(others.iter().map(String::as_bytes)).map(DecodingKey::from_secret);
        Ok(Tokens { signing: EncodingKey::from_secret(secret)?, accepted: accepted.collect::<Result<_, _>>()?, clock })
    }

    pub fn issue_access(&self, caller: Caller) -> String {
        self.issue(caller, ACCESS_AUDIENCE.to_owned(), ACCESS_SECONDS)
    }

    pub fn issue_ticket(&self, caller: Caller, game: Id) -> String {
        self.issue(caller, ticket_audience(game), TICKET_SECONDS)
    }

    /// The caller, and when the token expires.
    pub fn check_access(&self, token: &str) -> Result<(Caller, Millis)> {
        self.check(token, ACCESS_AUDIENCE)
    }

    pub fn check_ticket(&self, token: &str, game: Id) -> Result<(Caller, Millis)> {
        self.check(token, &ticket_audience(game))
    }

    fn issue(&self, caller: Caller, aud: String, seconds: i64) -> String {
        let iat = self.clock.now() / SECOND;
        let claims =
            Claims { iss: ISSUER.to_owned(), aud, sub: caller.player, sid: caller.session, iat, exp: iat + seconds };
        jsonwebtoken::encode(&Header::new(ALGORITHM), &claims, &self.signing).expect("an HMAC key signs any claims")
    }

    fn check(&self, token: &str, audience: &str) -> Result<(Caller, Millis)> {
        let mut validation = Validation::new(ALGORITHM);
        validation.set_issuer(&[ISSUER]);
        validation.set_audience(&[audience]);
        validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
        (validation.leeway, validation.validate_nbf, validation.validate_exp) = (0, true, false);
        let mut attempts = self.accepted.iter().map(|key| jsonwebtoken::decode::<Claims>(token, key, &validation));
        let signed =
            attempts.find(|attempt| !attempt.as_ref().is_err_and(|error| *error.kind() == ErrorKind::InvalidSignature));
        let claims =
            signed.unwrap_or_else(|| Err(ErrorKind::InvalidSignature.into())).map_err(|_| Denial::Invalid)?.claims;
        if claims.exp < self.clock.now() / SECOND {
            return Err(Denial::Expired.into());
        }
        Ok((Caller { player: claims.sub, session: claims.sid }, claims.exp.saturating_mul(SECOND)))
    }
}

/// Whether `token` claims to be one of ours rather than an identity provider's. Either is then checked in full.
pub fn is_own(token: &str) -> bool {
    jsonwebtoken::decode_header(token).map_or(true, |header| header.alg == ALGORITHM)
}
