//! Issuing and checking tokens.

mod provider;
mod refresh;
mod tokens;

use jsonwebtoken::errors::{Error, ErrorKind};
pub use provider::{Identity, Provider};
pub use refresh::RefreshToken;
pub use tokens::{ACCESS_SECONDS, Caller, TICKET_SECONDS, Tokens};

use crate::error::Denial;

/// Whether `token` claims to be one of ours rather than the identity provider's. Either is then checked in full.
pub fn is_own(token: &str) -> bool {
    jsonwebtoken::decode_header(token).map_or(true, |header| header.alg == tokens::ALGORITHM)
}

fn denial(error: Error) -> Denial {
    if *error.kind() == ErrorKind::ExpiredSignature { Denial::Expired } else { Denial::Invalid }
}
