//! Talon's own JWTs: access tokens, and tickets for streams.

use hmac::{Hmac, KeyInit, Mac};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use talon_engine::id::{GameId, PlayerId, SessionId};
use talon_engine::time::{DAY, Millis, SECOND};

use crate::common::clock::Clock;
use crate::common::error::{AuthError, Result};

const ALGORITHM: Algorithm = Algorithm::HS256;
pub const ACCESS_SECONDS: i64 = 3600;
pub const TICKET_SECONDS: i64 = 60;
/// RFC 7518 asks for a key as long as the hash.
const SHORTEST_SECRET: usize = 32;
const ISSUER: &str = "talon";
const ACCESS_AUDIENCE: &str = "talon";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caller {
    pub player: PlayerId,
    pub session: SessionId,
}

#[derive(Serialize, Deserialize)]
struct Claims {
    iss: String,
    aud: String,
    sub: PlayerId,
    sid: SessionId,
    iat: i64,
    exp: i64,
}

pub struct Tokens {
    signing: EncodingKey,
    accepted: Vec<DecodingKey>,
    prover: Hmac<Sha256>,
    clock: Clock,
}

/// A ticket has an audience of its own, so that it opens one game's stream, or with none the player's, and nothing else.
fn ticket_audience(game: Option<GameId>) -> String {
    format!("talon:stream:{}", game.unwrap_or_default())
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
        let prover = Hmac::new_from_slice(secret).expect("HMAC takes a key of any length");
        Ok(Tokens {
            prover,
            signing: EncodingKey::from_secret(secret)?,
            accepted: accepted.collect::<Result<_, _>>()?,
            clock,
        })
    }

    pub fn issue_access(&self, caller: Caller) -> String {
        self.issue(caller, ACCESS_AUDIENCE.to_owned(), ACCESS_SECONDS)
    }

    pub fn issue_ticket(&self, caller: Caller, game: Option<GameId>) -> String {
        self.issue(caller, ticket_audience(game), TICKET_SECONDS)
    }

    /// The caller, and when the token expires.
    pub fn check_access(&self, token: &str) -> Result<(Caller, Millis)> {
        self.check(token, ACCESS_AUDIENCE, self.clock.now())
    }

    /// An expired ticket is still accepted together with the proof that it recently opened a stream, so that
    /// `EventSource` can reconnect.
    pub fn check_ticket(&self, ticket: &str, game: Option<GameId>, proof: Option<&str>) -> Result<(Caller, Millis)> {
        // Digests are compared, so that the time taken says nothing of the proof.
        let is_of_day = |proof, day| Sha256::digest(proof) == Sha256::digest(self.proof_on(day, ticket));
        let today = self.clock.now() / DAY;
        let is_proven = proof.is_some_and(|proof| is_of_day(proof, today) || is_of_day(proof, today - 1));
        self.check(ticket, &ticket_audience(game), if is_proven { 0 } else { self.clock.now() })
    }

    /// The proof is sent only inside the stream, so a ticket found in a proxy's log soon expires. A polyfill puts the
    /// proof in its URL too, so the proof itself expires at the end of the next day.
    pub fn proof_of(&self, ticket: &str) -> String {
        self.proof_on(self.clock.now() / DAY, ticket)
    }

    fn proof_on(&self, day: i64, ticket: &str) -> String {
        hex::encode(&self.prover.clone().chain_update(format!("proof:{day}:{ticket}")).finalize().into_bytes()[..8])
    }

    fn issue(&self, caller: Caller, aud: String, seconds: i64) -> String {
        let iat = self.clock.now() / SECOND;
        let claims =
            Claims { iss: ISSUER.to_owned(), aud, sub: caller.player, sid: caller.session, iat, exp: iat + seconds };
        jsonwebtoken::encode(&Header::new(ALGORITHM), &claims, &self.signing).expect("an HMAC key signs any claims")
    }

    fn check(&self, token: &str, audience: &str, now: Millis) -> Result<(Caller, Millis)> {
        let mut validation = Validation::new(ALGORITHM);
        validation.set_issuer(&[ISSUER]);
        validation.set_audience(&[audience]);
        validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
        (validation.leeway, validation.validate_nbf, validation.validate_exp) = (0, true, false);
        let mut attempts = self.accepted.iter().map(|key| jsonwebtoken::decode::<Claims>(token, key, &validation));
        let signed =
            attempts.find(|attempt| !attempt.as_ref().is_err_and(|error| *error.kind() == ErrorKind::InvalidSignature));
        // A token that fits no secret may have been signed before the secret was changed. Calling it expired makes the
        // app refresh it.
        let claims = signed.ok_or(AuthError::Expired)?.map_err(|_| AuthError::Invalid)?.claims;
        if claims.exp < now / SECOND {
            return Err(AuthError::Expired.into());
        }
        Ok((Caller { player: claims.sub, session: claims.sid }, claims.exp.saturating_mul(SECOND)))
    }
}

/// Whether `token` claims to be one of ours rather than an identity provider's. Either is then checked in full.
pub fn is_own(token: &str) -> bool {
    jsonwebtoken::decode_header(token).map_or(true, |header| header.alg == ALGORITHM)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use parking_lot::Mutex;

    use super::*;

    #[test]
    fn an_old_ticket_passes_only_with_a_recent_proof_of_its_own() {
        let time = Arc::new(Mutex::new(1000 * DAY));
        let tokens = Tokens::new(&[7; 32], &[], Clock::manual(time.clone())).unwrap();
        let [ticket, other] = [1, 2].map(|player| {
            tokens.issue_ticket(Caller { player: PlayerId(player), session: SessionId(3) }, Some(GameId(4)))
        });
        let passes = |proof: Option<&str>| tokens.check_ticket(&ticket, Some(GameId(4)), proof).is_ok();
        let first = tokens.proof_of(&ticket);
        assert!(passes(None));
        *time.lock() += DAY;
        let second = tokens.proof_of(&ticket);
        assert!(passes(Some(&first)) && !passes(None) && !passes(Some(&tokens.proof_of(&other))));
        assert!(tokens.check_ticket(&ticket, Some(GameId(5)), Some(&first)).is_err());
        *time.lock() += DAY;
        assert!(passes(Some(&second)) && !passes(Some(&first)));
    }
}
