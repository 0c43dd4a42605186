//! Recovery codes: a hundred bits that a person can write down, like `7K3M-9QXD-0B2F-HH4T-W8RC`.

use sha2::{Digest, Sha256};
use talon_engine::id::{BASE_32, base_32_digits};

const SYMBOLS: usize = 20;

pub struct RecoveryCode([u8; SYMBOLS]);

impl RecoveryCode {
    /// The same secrets give the same code.
    pub fn from_secrets(secrets: [&[u8]; 2]) -> RecoveryCode {
        let digest = Sha256::new_with_prefix(secrets[0]).chain_update(secrets[1]).finalize();
        RecoveryCode(std::array::from_fn(|place| digest[place] % 32))
    }

    pub fn parse(text: &str) -> Option<RecoveryCode> {
        base_32_digits(text).map(RecoveryCode)
    }

    /// All that is stored. The code is too long to guess, so a fast hash is enough.
    pub fn hash(&self) -> Vec<u8> {
        Sha256::digest(self.0).to_vec()
    }

    pub fn text(&self) -> String {
        let group = |digits: &[u8]| digits.iter().map(|digit| char::from(BASE_32[usize::from(*digit)])).collect();
        self.0.chunks(4).map(group).collect::<Vec<String>>().join("-")
    }
}
