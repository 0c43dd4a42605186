//! The keys that make a request safe to repeat.

use sha2::{Digest, Sha256};
use talon_engine::id::Id;
use talon_engine::time::Millis;

use crate::error::{Error, Result};
use crate::store::schema::{KeyRow, ReplyRow};
use crate::store::{Store, replies};

/// Its hashes are stored, so how they are made must not change.
#[derive(Clone)]
pub struct IdempotencyKey {
    hash: [u8; 16],
    /// Tells a repeat from another request under the same key.
    fingerprint: [u8; 16],
    /// Known only to whoever has the key, and never stored.
    pub secret: [u8; 16],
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

    /// Short, as every keyed move stores them: a player's keys would clash once in 2⁶⁴.
    pub fn digests(&self) -> ([u8; 8], [u8; 4]) {
        (self.hash.as_chunks().0[0], self.fingerprint.as_chunks().0[0])
    }

    pub fn row(&self, player: Id, expires_at: Millis) -> KeyRow {
        let (key_hash, fingerprint) = self.digests();
        let (key_hash, fingerprint) = (key_hash.into(), fingerprint.into());
        KeyRow { player_id: player.0, key_hash, fingerprint, expires_at, ..KeyRow::default() }
    }

    /// For a request other than a move. `answer` has what is to be kept of its answer.
    pub fn rows(&self, player: Id, expires_at: Millis, answer: ReplyRow) -> (KeyRow, ReplyRow) {
        let (key_hash, fingerprint) = (self.hash.into(), self.fingerprint.into());
        (self.row(player, expires_at), ReplyRow { player_id: player.0, key_hash, fingerprint, expires_at, ..answer })
    }

    /// Its row, if the same request has been made under it.
    pub async fn used(&self, store: &Store, player: Id) -> Result<Option<KeyRow>> {
        let KeyRow { key_hash, fingerprint, .. } = self.row(player, 0);
        match store.look_up(move |conn| replies::find_key(conn, player.0, &key_hash)).await? {
            Some(row) if row.fingerprint != fingerprint => Err(Error::KeyReused),
            row => Ok(row),
        }
    }

    /// What was kept of the answer to the first request under this key, unless that was a move.
    pub async fn kept(&self, store: &Store, player: Id) -> Result<Option<ReplyRow>> {
        let (Some(_), hash) = (self.used(store, player).await?, self.hash) else { return Ok(None) };
        Ok(store.look_up(move |conn| replies::find(conn, player.0, &hash)).await?)
    }
}
