//! The keys that make a request safe to repeat.

use sha2::{Digest, Sha256};

use crate::{
    clock::Millis,
    error::{Error, Result},
    id::Id,
    store::{Store, replies, schema::ReplyRow},
};

/// Its hashes are stored, so how they are made must not change.
pub struct IdempotencyKey {
    hash: [u8; 16],
    /// Tells a repeat from another request under the same key.
    fingerprint: [u8; 16],
    /// Known only to whoever has the key, and never stored.
    pub(super) secret: [u8; 16],
}

impl IdempotencyKey {
    pub fn new(key: &str, path: &str, body: &[u8]) -> IdempotencyKey {
        let halves = |hasher: Sha256| {
            let digest = hasher.finalize();
            (digest.as_chunks().0[0], digest.as_chunks().0[1])
        };
        let (hash, secret) = halves(Sha256::new_with_prefix(key));
        let (fingerprint, _) = halves(Sha256::new_with_prefix(path).chain_update([0]).chain_update(body));
        IdempotencyKey { hash, fingerprint, secret }
    }

    /// A row with no answer in it yet.
    pub(super) fn row(&self, player: Id, expires_at: Millis) -> ReplyRow {
        let (key_hash, fingerprint) = (self.hash.into(), self.fingerprint.into());
        ReplyRow { player_id: player.0, key_hash, fingerprint, expires_at, ..ReplyRow::default() }
    }

    /// What was kept of the first request under this key.
    pub(super) async fn kept(&self, store: &Store, player: Id) -> Result<Option<ReplyRow>> {
        let hash = self.hash;
        match store.look_up(move |conn| replies::find(conn, player.0, &hash)).await? {
            Some(row) if row.fingerprint != self.fingerprint => Err(Error::KeyReused),
            row => Ok(row),
        }
    }
}
