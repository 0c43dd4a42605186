//! The code with which a guest gets back in, on any device.

use super::sign_in::Proof;
use super::{Accounts, queries};
use crate::auth::RecoveryCode;
use crate::base::Receipt;
use crate::common::error::{AuthError, Result};
use crate::common::random;
use crate::games::Call;
use crate::store::schema::PlayerRow;
use crate::store::{Tx, players};

/// The code is made of a stored salt and of `secret`, which comes from the request's idempotency key. So a repeat can be
/// given the same code although only its hash is stored.
pub fn replace_recovery_code(tx: &mut Tx, row: PlayerRow, secret: &[u8]) -> Result<Receipt> {
    let salt = random::any::<[u8; 32]>();
    let recovery_hash = Some(RecoveryCode::from_secrets([&salt, secret]).hash());
    players::update_player(tx, &PlayerRow { recovery_hash, ..row })?;
    Ok(Receipt { salt: Some(salt.into()), ..Receipt::default() })
}

impl Accounts {
    pub async fn new_recovery_code(&self, Call { player, key, .. }: Call) -> Result<RecoveryCode> {
        let secret = key.secret().unwrap_or_else(random::any);
        let replace =
            move |tx: &mut Tx| players::lock_caller(tx, player).and_then(|row| replace_recovery_code(tx, row, &secret));
        let receipt = self.base.store.write(move |tx| key.once(tx, replace)).await?;
        Ok(RecoveryCode::from_secrets([&receipt.salt.unwrap_or_default(), &secret]))
    }

    pub async fn prove_by_recovery_code(&self, text: &str) -> Result<Proof> {
        let hash = RecoveryCode::parse(text).ok_or(AuthError::UnknownRecoveryCode)?.hash();
        let player = self.base.store.read(move |conn| queries::by_recovery_code(conn, &hash)).await?;
        Ok(Proof::of(player.ok_or(AuthError::UnknownRecoveryCode)?))
    }
}
