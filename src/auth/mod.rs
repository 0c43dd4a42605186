//! Issuing and checking tokens.

mod provider;
mod refresh;
mod tokens;

use jsonwebtoken::errors::{Error, ErrorKind};
pub use provider::{Identity, Provider};
pub use refresh::RefreshToken;
pub use tokens::{ACCESS_SECONDS, Caller, TICKET_SECONDS, Tokens};

use crate::problem::Problem;

/// Whether `token` claims to be one of ours rather than the identity provider's. Either is then checked in full.
pub fn is_own(token: &str) -> bool {
    jsonwebtoken::decode_header(token).map_or(true, |header| header.alg == tokens::ALGORITHM)
}

pub fn expired() -> Problem {
    Problem::new(401, "token_expired", "This token has expired: get a new one.")
}

fn refusal(error: Error) -> Problem {
    match error.kind() {
        ErrorKind::ExpiredSignature => expired(),
        _ => Problem::unauthenticated("This token is not valid here: sign up at POST /v1/players to get one."),
    }
}
