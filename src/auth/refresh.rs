//! Refresh tokens.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use crate::random;

pub struct RefreshToken(pub String);

impl RefreshToken {
    pub fn fresh() -> RefreshToken {
        RefreshToken(URL_SAFE_NO_PAD.encode(random::any::<[u8; 32]>()))
    }

    /// All that is stored. The token is 256 random bits, so a fast hash is enough.
    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }

    /// A token always has the same successor, so retries and concurrent refreshes cannot fork a family, and a
    /// thief cannot keep a branch of their own. `salt` is the session's secret.
    pub fn successor(&self, salt: &[u8]) -> RefreshToken {
        RefreshToken(URL_SAFE_NO_PAD.encode(Sha256::new_with_prefix(salt).chain_update(&self.0).finalize()))
    }
}
