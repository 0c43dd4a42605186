//! Signing in through an identity provider, and linking and unlinking identities.

use diesel::QueryResult;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Accounts, Player, ProfileChange, Proof, sign_in::open_session};
use crate::{
    auth::{Caller, Identity},
    error::{Denial, Error, Result},
    id::Id,
    store::{
        Conn, accounts, identities,
        schema::{IdentityRow, PlayerRow},
    },
};

const NAMELESS: &str = "Player";

/// An account at an identity provider that signs in as the caller.
#[derive(Serialize, ToSchema)]
pub struct LinkedIdentity {
    id: Id,
    /// The provider. Null for one that was linked by the first release, until it is next used.
    issuer: Option<String>,
}

fn id_of(row: &IdentityRow) -> Id {
    Id(row.hash.first_chunk().copied().map_or(0, i64::from_be_bytes))
}

fn is_revoked(identity: &Identity, row: &IdentityRow) -> bool {
    row.revoked_at.is_some_and(|at| identity.issued_at <= at)
}

/// Gives the identity whatever it lacks of a player and a session. `None` if its token has been revoked.
fn sign_in_with(conn: &mut Conn, identity: &Identity, name: &str) -> QueryResult<Option<Caller>> {
    let row = identities::lock(conn, &identity.hash)?;
    if is_revoked(identity, &row) {
        return Ok(None);
    }
    let player = row.player_id.map_or_else(Id::fresh, Id);
    if row.player_id.is_none() {
        accounts::add_player(conn, &PlayerRow { id: player.0, name: name.to_owned(), ..PlayerRow::default() })?;
    }
    let session =
        row.session_id.map_or_else(|| open_session(conn, player).map(|caller| caller.session), |id| Ok(Id(id)))?;
    identities::bind(conn, &identity.hash, &identity.issuer, player.0, Some(session.0))?;
    Ok(Some(Caller { player, session }))
}

impl Accounts {
    fn public_name(&self, identity: &Identity) -> String {
        identity.name.as_deref().and_then(|name| self.names.read(name).ok()).unwrap_or(NAMELESS.to_owned())
    }

    /// The player behind a provider's token, who is signed up on first sight.
    pub(super) async fn caller_for(&self, identity: &Identity) -> Result<Caller> {
        let (store, hash, owned) = (&self.base.store, identity.hash.clone(), identity.clone());
        let row = store.look_up(move |conn| identities::find(conn, &hash)).await?.unwrap_or_default();
        let caller = match (row.player_id, row.session_id, &row.issuer) {
            _ if is_revoked(identity, &row) => None,
            (Some(player), Some(session), Some(_)) => Some(Caller { player: Id(player), session: Id(session) }),
            _ => {
                let name = self.public_name(identity);
                store.write(move |conn| sign_in_with(conn, &owned, &name)).await?
            }
        };
        let caller = caller.ok_or(Denial::Revoked)?;
        // The first release, which kept no issuer, took any `name` claim as the public name.
        if let (Some(private), None) = (&identity.private_name, &row.issuer)
            && self.player(caller.player).await?.name == *private
        {
            let name = Some(self.public_name(identity));
            self.change_profile(caller.player, ProfileChange { name, ..ProfileChange::default() }).await?;
        }
        Ok(caller)
    }

    pub async fn prove_by_id_token(&self, id_token: &str) -> Result<Proof> {
        Ok(Proof::of(self.caller_for(&self.providers.check(id_token).await?).await?.player))
    }

    pub async fn link(&self, player: Id, id_token: &str) -> Result<Player> {
        // A denial would tell the app that its own access token is bad.
        let invalid = |error| if let Error::Denied(why) = error { Error::InvalidIdToken(why) } else { error };
        let identity = self.providers.check(id_token).await.map_err(invalid)?;
        let link = move |conn: &mut Conn| {
            let Some(own) = accounts::lock_player(conn, player.0)? else {
                return Ok(Err(Denial::AccountDeleted.into()));
            };
            let row = identities::lock(conn, &identity.hash)?;
            match row.player_id {
                _ if is_revoked(&identity, &row) => Ok(Err(Error::InvalidIdToken(Denial::Revoked))),
                Some(owner) if owner != player.0 => Ok(Err(Error::IdentityInUse)),
                _ => {
                    identities::bind(conn, &identity.hash, &identity.issuer, player.0, row.session_id).map(|()| Ok(own))
                }
            }
        };
        self.base.store.write(link).await?.map(Player::own)
    }

    pub async fn identities(&self, player: Id) -> Result<Vec<LinkedIdentity>> {
        let rows = self.base.store.read(move |conn| identities::of_player(conn, player.0)).await?;
        Ok(rows.into_iter().map(|row| LinkedIdentity { id: id_of(&row), issuer: row.issuer }).collect())
    }

    /// The identity's tokens stop working, and its next sign-in makes a new player.
    pub async fn unlink(&self, player: Id, id: Id) -> Result<()> {
        let now = self.base.clock.now();
        let unlink = move |conn: &mut Conn| {
            let has_code = accounts::lock_player(conn, player.0)?.is_some_and(|own| own.recovery_hash.is_some());
            let linked = identities::of_player(conn, player.0)?;
            let Some(row) = linked.iter().find(|row| id_of(row) == id) else { return Ok(Err(Error::NoSuchIdentity)) };
            let has_session = accounts::sessions_of(conn, player.0)?.iter().any(|other| Some(*other) != row.session_id);
            if !(has_code || has_session || linked.len() > 1) {
                return Ok(Err(Error::LastWayIn));
            }
            row.session_id.map_or(Ok(()), |session| accounts::end_session(conn, player.0, session, now))?;
            identities::free(conn, &row.hash, now).map(Ok)
        };
        self.write_account(player, unlink).await?
    }
}
