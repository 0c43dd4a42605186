//! Refresh tokens. One lasts as long as its sign-in, and is never replaced: it may be a guest's only key, and must still
//! fit when the database or the phone has gone back to a backup.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use crate::common::random;

pub struct RefreshToken(pub String);

impl RefreshToken {
    pub fn fresh() -> RefreshToken {
        RefreshToken(URL_SAFE_NO_PAD.encode(random::any::<[u8; 32]>()))
    }

    /// All that is stored. The token is 256 random bits, so a fast hash is enough.
    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }

    /// The same secrets give the same token.
    pub fn from_secrets(salt: &[u8], secret: &[u8]) -> RefreshToken {
        let digest = Sha256::new_with_prefix(salt).chain_update(hex::encode(secret)).finalize();
        RefreshToken(URL_SAFE_NO_PAD.encode(digest))
    }
}
