//! The keys that make a request safe to repeat. A key is stored in the transaction that does its work, with a receipt.

use sha2::{Digest, Sha256};
use talon_engine::table::{Game, Version};
use talon_engine::time::Millis;

use super::Actor;
use crate::common::error::{Error, Result};
use crate::store::schema::KeyRow;
use crate::store::{Conn, Tx, keys};

/// A request's `Idempotency-Key`. The default value stands for a request with no key, for which these methods do
/// nothing.
#[derive(Clone, Default)]
pub struct IdempotencyKey(Option<Digests>);

/// The hashes of a key and its request. They are stored, so the way they are made must not change. They are short to
/// keep the rows small: two keys of one player would clash once in 2⁶⁴.
#[derive(Clone, Copy)]
struct Digests {
    owner: i64,
    key: [u8; 8],
    /// Tells a repeat from another request under the same key.
    request: [u8; 4],
    /// Known only to whoever has the key, and never stored.
    secret: [u8; 16],
    expires_at: Millis,
}

/// What a request made, which is all that it takes to answer a repeat.
#[derive(Clone, Default)]
pub struct Receipt {
    /// The id of a game, a tournament, a report or a session.
    pub subject: i64,
    /// Of the game.
    pub version: Version,
    pub salt: Option<Vec<u8>>,
}

impl Receipt {
    pub fn of(subject: impl Into<i64>) -> Receipt {
        Receipt { subject: subject.into(), ..Receipt::default() }
    }

    pub fn of_game(game: &Game) -> Receipt {
        Receipt { version: game.version, ..Receipt::of(game.id) }
    }
}

impl IdempotencyKey {
    pub fn new(actor: Actor, key: &str, (path, body): (&str, &[u8]), expires_at: Millis) -> IdempotencyKey {
        let key = Sha256::digest(key);
        let request = Sha256::new_with_prefix(path).chain_update([0]).chain_update(body).finalize();
        IdempotencyKey(Some(Digests {
            owner: actor.key_owner(),
            key: key.as_chunks().0[0],
            request: request.as_chunks().0[0],
            secret: key.as_chunks().0[1],
            expires_at,
        }))
    }

    pub fn is_given(&self) -> bool {
        self.0.is_some()
    }

    pub fn secret(&self) -> Option<[u8; 16]> {
        self.0.map(|digests| digests.secret)
    }

    pub fn row(&self, Receipt { subject, version, salt }: Receipt) -> Option<KeyRow> {
        self.0.map(|Digests { owner, key, request, expires_at, .. }| KeyRow {
            player_id: owner,
            key_hash: key.into(),
            fingerprint: request.into(),
            subject_id: subject,
            version: version as i32,
            salt,
            expires_at,
        })
    }

    /// The key's row, if the same request has already been made with it. A different request with the same key is
    /// refused.
    pub fn stored(&self, conn: &mut Conn) -> Result<Option<KeyRow>> {
        let Some(digests) = self.0 else { return Ok(None) };
        match keys::find(conn, digests.owner, &digests.key)? {
            Some(row) if row.fingerprint != digests.request => Err(Error::KeyReused),
            row => Ok(row),
        }
    }

    pub fn receipt(&self, conn: &mut Conn) -> Result<Option<Receipt>> {
        Ok(self.stored(conn)?.map(|row| Receipt {
            subject: row.subject_id,
            version: row.version.into(),
            salt: row.salt,
        }))
    }

    pub fn keep(&self, tx: &mut Tx, receipt: Receipt) -> Result<()> {
        self.row(receipt).map_or(Ok(()), |row| keys::add(tx, &row))
    }

    /// Runs `work`, unless it has already been run with this key. Either way, it returns the receipt of the one run.
    pub fn once(&self, tx: &mut Tx, work: impl FnOnce(&mut Tx) -> Result<Receipt>) -> Result<Receipt> {
        if let Some(receipt) = self.receipt(tx)? {
            return Ok(receipt);
        }
        match work(tx) {
            Ok(receipt) => self.keep(tx, receipt.clone()).map(|()| receipt),
            // The first request may have been committed while this one waited for a lock.
            Err(refusal) if refusal.is_refusal() && self.stored(tx)?.is_some() => Err(Error::Conflict),
            Err(error) => Err(error),
        }
    }
}
