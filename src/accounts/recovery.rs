//! The code with which a guest gets back in, on any device.

use super::sign_in::Proof;
use super::{Accounts, queries};
use crate::auth::RecoveryCode;
use crate::base::Receipt;
use crate::error::{Denial, Result};
use crate::games::Call;
use crate::random;
use crate::store::schema::PlayerRow;
use crate::store::{Tx, players};

impl Accounts {
    /// Replaces any earlier code. It is made of a stored salt and the idempotency key's secret, so that a repeat can be
    /// given the same code although the database cannot.
    pub async fn new_recovery_code(&self, Call { player, key, .. }: Call) -> Result<RecoveryCode> {
        let secret = key.secret().unwrap_or_else(random::any);
        let replace = move |tx: &mut Tx| {
            let (row, salt) = (players::lock_caller(tx, player)?, random::any::<[u8; 32]>());
            let recovery_hash = Some(RecoveryCode::from_secrets([&salt, &secret]).hash());
            players::update_player(tx, &PlayerRow { recovery_hash, ..row })?;
            Ok(Receipt { salt: Some(salt.into()), ..Receipt::default() })
        };
        let receipt = self.base.store.write(move |tx| key.once(tx, replace)).await?;
        Ok(RecoveryCode::from_secrets([&receipt.salt.unwrap_or_default(), &secret]))
    }

    pub async fn prove_by_recovery_code(&self, text: &str) -> Result<Proof> {
        let hash = RecoveryCode::parse(text).ok_or(Denial::UnknownRecoveryCode)?.hash();
        let player = self.base.store.read(move |conn| queries::by_recovery_code(conn, &hash)).await?;
        Ok(Proof::of(player.ok_or(Denial::UnknownRecoveryCode)?))
    }
}
