//! The code with which a guest gets back in, on any device.

use talon_engine::id::Id;

use super::sign_in::Proof;
use super::{Accounts, queries};
use crate::auth::RecoveryCode;
use crate::error::{Denial, Result};
use crate::games::Call;
use crate::store::schema::{PlayerRow, ReplyRow};
use crate::store::{Conn, StoreError, players, replies};

impl Accounts {
    /// Replaces any earlier code. It is made of a stored salt and the idempotency key's secret, so that a repeat can be
    /// given the same code although the database cannot.
    pub async fn new_recovery_code(&self, Call { player, key, .. }: &Call) -> Result<RecoveryCode> {
        let (player, store, salt) = (*player, &self.base.store, rand::random::<[u8; 32]>());
        let secret = key.as_ref().map_or_else(rand::random, |key| key.secret);
        let code = RecoveryCode::from_secrets([&salt, &secret]);
        let (hash, expires_at) = (code.hash(), self.base.clock.now() + self.base.key_lifetime);
        let reply = key
            .as_ref()
            .map(|key| key.rows(player, expires_at, ReplyRow { snapshot: salt.into(), ..ReplyRow::default() }));
        let replace = move |conn: &mut Conn| {
            let Some(row) = players::lock_player(conn, player.0)? else { return Ok(Err(Denial::AccountDeleted)) };
            reply.iter().try_for_each(|reply| replies::add(conn, reply))?;
            players::update_player(conn, &PlayerRow { recovery_hash: Some(hash.clone()), ..row }).map(Ok)
        };
        match (store.write(replace).await, key) {
            (Err(taken @ StoreError::Conflict), Some(key)) => {
                let kept = key.kept(store, player).await?.ok_or(taken)?;
                Ok(RecoveryCode::from_secrets([&kept.snapshot, &secret]))
            }
            (outcome, _) => Ok(outcome?.map(|()| code)?),
        }
    }

    pub async fn prove_by_recovery_code(&self, text: &str) -> Result<Proof> {
        let hash = RecoveryCode::parse(text).ok_or(Denial::UnknownRecoveryCode)?.hash();
        let player = self.base.store.look_up(move |conn| queries::by_recovery_code(conn, &hash)).await?;
        Ok(Proof::of(Id(player.ok_or(Denial::UnknownRecoveryCode)?)))
    }
}
