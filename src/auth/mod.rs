//! Issuing and checking tokens.

mod keys;
mod provider;
mod recovery;
mod refresh;
mod tokens;

pub use provider::{Identity, Provider, Providers};
pub use recovery::RecoveryCode;
pub use refresh::RefreshToken;
pub use tokens::{ACCESS_SECONDS, Caller, TICKET_SECONDS, Tokens};

/// Whether `token` claims to be one of ours rather than an identity provider's. Either is then checked in full.
pub fn is_own(token: &str) -> bool {
    jsonwebtoken::decode_header(token).map_or(true, |header| header.alg == tokens::ALGORITHM)
}
