//! Signing in through an identity provider, and linking and unlinking identities.

use serde::Serialize;
use talon_engine::id::{IdentityId, PlayerId};
use utoipa::ToSchema;

use super::Accounts;
use super::sign_in::Proof;
use crate::auth::{identities, sessions};
use crate::base::Player;
use crate::common::error::{AuthError, Error, Result};
use crate::store::schema::IdentityRow;
use crate::store::{Tx, players};

/// An account at an identity provider that signs in as the caller.
#[derive(Serialize, ToSchema)]
pub struct LinkedIdentity {
    id: IdentityId,
    /// The provider. It may be null for an old link, until that is next used.
    issuer: Option<String>,
}

fn id_of(row: &IdentityRow) -> IdentityId {
    IdentityId(row.hash.first_chunk().copied().map_or(0, i64::from_be_bytes))
}

impl Accounts {
    pub async fn prove_by_id_token(&self, id_token: &str, nonce: Option<&str>) -> Result<Proof> {
        Ok(Proof::of(
            self.authenticator.caller_for(&self.authenticator.providers.check(id_token, nonce).await?).await?.player,
        ))
    }

    pub async fn link(&self, player: PlayerId, id_token: &str, nonce: Option<&str>) -> Result<Player> {
        // A denial would tell the app that its own access token is bad.
        let invalid = |error| if let Error::Denied(why) = error { Error::InvalidIdToken(why) } else { error };
        let identity = self.authenticator.providers.check(id_token, nonce).await.map_err(invalid)?;
        let link = move |tx: &mut Tx| {
            let own = players::begin_own_change(tx, player)?;
            let row = identities::lock(tx, &identity.hash)?;
            match row.player_id {
                _ if identity.is_revoked_by(&row) => Err(Error::InvalidIdToken(AuthError::Revoked)),
                Some(owner) if owner != player => Err(Error::IdentityInUse),
                _ => identities::bind(tx, &identity.hash, &identity.issuer, player, row.session_id).map(|()| own),
            }
        };
        self.base.store.write(link).await.map(Player::own)
    }

    pub async fn identities(&self, player: PlayerId) -> Result<Vec<LinkedIdentity>> {
        let rows = self.base.store.read(move |conn| identities::of_player(conn, player)).await?;
        Ok(rows.into_iter().map(|row| LinkedIdentity { id: id_of(&row), issuer: row.issuer }).collect())
    }

    /// The identity's tokens stop working, and its next sign-in makes a new player.
    pub async fn unlink(&self, player: PlayerId, id: IdentityId) -> Result<()> {
        let now = self.base.clock.now();
        let unlink = move |tx: &mut Tx| {
            let has_code = players::begin_own_change(tx, player)?.recovery_hash.is_some();
            let linked = identities::of_player(tx, player)?;
            let row = linked.iter().find(|row| id_of(row) == id).ok_or(Error::NoSuchIdentity)?;
            let has_session = sessions::sessions_of(tx, player)?.iter().any(|other| Some(other.id) != row.session_id);
            if !(has_code || has_session || linked.len() > 1) {
                return Err(Error::LastWayIn);
            }
            row.session_id.map_or(Ok(()), |session| sessions::end_session(tx, player, session, now))?;
            identities::free(tx, &row.hash, now)
        };
        self.base.store.write(unlink).await
    }
}
