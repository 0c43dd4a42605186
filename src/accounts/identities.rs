//! Signing in through an identity provider, and linking and unlinking identities.

use serde::Serialize;
use talon_engine::id::Id;
use utoipa::ToSchema;

use super::Accounts;
use super::profile::Player;
use super::sign_in::Proof;
use crate::auth::{identities, sessions};
use crate::error::{Denial, Error, Result};
use crate::store::Conn;
use crate::store::schema::{IdentityRow, PlayerRow};

/// An account at an identity provider that signs in as the caller.
#[derive(Serialize, ToSchema)]
pub struct LinkedIdentity {
    id: Id,
    /// The provider. It may be null for an old link, until that is next used.
    issuer: Option<String>,
}

fn id_of(row: &IdentityRow) -> Id {
    Id(row.hash.first_chunk().copied().map_or(0, i64::from_be_bytes))
}

impl Accounts {
    pub async fn prove_by_id_token(&self, id_token: &str, nonce: Option<&str>) -> Result<Proof> {
        Ok(Proof::of(self.gate.caller_for(&self.gate.providers.check(id_token, nonce).await?).await?.player))
    }

    pub async fn link(&self, player: Id, id_token: &str, nonce: Option<&str>) -> Result<Player> {
        // A denial would tell the app that its own access token is bad.
        let invalid = |error| if let Error::Denied(why) = error { Error::InvalidIdToken(why) } else { error };
        let identity = self.gate.providers.check(id_token, nonce).await.map_err(invalid)?;
        let link = move |conn: &mut Conn, own: PlayerRow| {
            let row = identities::lock(conn, &identity.hash)?;
            match row.player_id {
                _ if identity.is_revoked_by(&row) => Ok(Err(Error::InvalidIdToken(Denial::Revoked))),
                Some(owner) if owner != player.0 => Ok(Err(Error::IdentityInUse)),
                _ => {
                    identities::bind(conn, &identity.hash, &identity.issuer, player.0, row.session_id).map(|()| Ok(own))
                }
            }
        };
        self.gate.change_own_account(player, link).await.map(Player::own)
    }

    pub async fn identities(&self, player: Id) -> Result<Vec<LinkedIdentity>> {
        let rows = self.base.store.read(move |conn| identities::of_player(conn, player.0)).await?;
        Ok(rows.into_iter().map(|row| LinkedIdentity { id: id_of(&row), issuer: row.issuer }).collect())
    }

    /// The identity's tokens stop working, and its next sign-in makes a new player.
    pub async fn unlink(&self, player: Id, id: Id) -> Result<()> {
        let now = self.base.clock.now();
        let unlink = move |conn: &mut Conn, own: PlayerRow| {
            let has_code = own.recovery_hash.is_some();
            let linked = identities::of_player(conn, player.0)?;
            let Some(row) = linked.iter().find(|row| id_of(row) == id) else { return Ok(Err(Error::NoSuchIdentity)) };
            let has_session = sessions::sessions_of(conn, player.0)?.iter().any(|other| Some(*other) != row.session_id);
            if !(has_code || has_session || linked.len() > 1) {
                return Ok(Err(Error::LastWayIn));
            }
            row.session_id.map_or(Ok(()), |session| sessions::end_session(conn, player.0, session, now))?;
            identities::free(conn, &row.hash, now).map(Ok)
        };
        self.gate.change_own_account(player, unlink).await
    }
}
