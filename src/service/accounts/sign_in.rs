//! Signing up, in and out, with Talon's tokens or the identity provider's.

use diesel::QueryResult;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Accounts, Player, read_name};
use crate::{
    auth::{ACCESS_SECONDS, Caller, Identity, RefreshToken},
    error::{Denial, Error, Result},
    id::Id,
    store::{
        Conn, accounts,
        schema::{IdentityRow, RefreshTokenRow, SessionRow},
    },
};

#[derive(Serialize, ToSchema)]
pub struct Credentials {
    player: Player,
    /// Send it as `Authorization: Bearer …`.
    access_token: String,
    #[schema(examples("Bearer"))]
    token_type: &'static str,
    /// Seconds until the access token expires.
    expires_in: i64,
    /// Good until the refresh token issued in exchange for it has been used.
    refresh_token: String,
}

fn open_session(conn: &mut Conn, player: Id) -> QueryResult<Caller> {
    let (session, salt) = (Id::fresh(), rand::random::<[u8; 32]>().to_vec());
    accounts::add_session(conn, &SessionRow { id: session.0, player_id: player.0, salt, generation: 0 })?;
    Ok(Caller { player, session })
}

fn open_refreshable_session(conn: &mut Conn, player: Id) -> QueryResult<(Caller, RefreshToken)> {
    let (caller, token) = (open_session(conn, player)?, RefreshToken::fresh());
    accounts::add_refresh_token(
        conn,
        &RefreshTokenRow { hash: token.hash(), session_id: caller.session.0, generation: 0 },
    )?;
    Ok((caller, token))
}

fn is_revoked(identity: &Identity, row: &IdentityRow) -> bool {
    row.revoked_at.is_some_and(|at| identity.issued_at <= at)
}

impl Accounts {
    fn credentials(&self, name: String, (caller, refresh): (Caller, RefreshToken)) -> Credentials {
        Credentials {
            player: Player { id: caller.player, name },
            access_token: self.tokens.issue_access(caller),
            token_type: "Bearer",
            expires_in: ACCESS_SECONDS,
            refresh_token: refresh.0,
        }
    }

    pub async fn sign_up(&self, name: &str) -> Result<Credentials> {
        let (player, name) = (Id::fresh(), read_name(name)?);
        let stored = name.clone();
        let session = self.base.store.write(move |conn| {
            accounts::add_player(conn, player.0, &stored)?;
            open_refreshable_session(conn, player)
        });
        Ok(self.credentials(name, session.await?))
    }

    /// `admit` may turn the player away, once it is known who they are and before anything is written.
    pub async fn refresh<E: From<Error>>(
        &self,
        token: &str,
        admit: impl Fn(Id) -> Result<(), E>,
    ) -> Result<Credentials, E> {
        let token = RefreshToken(token.trim().to_owned());
        let hash = token.hash();
        let found =
            self.base.store.read(move |conn| accounts::refresh_token(conn, &hash)).await.map_err(Error::from)?;
        let (used, session) = found.ok_or(Error::from(Denial::UnknownRefreshToken))?;
        let caller = Caller { player: Id(session.player_id), session: Id(session.id) };
        admit(caller.player)?;
        let now = self.base.clock.now();
        let exchange = move |conn: &mut Conn| {
            if !accounts::use_refresh_token(conn, &used)? {
                // Its successor has been used, so two parties hold this family, and one is a thief.
                accounts::end_session(conn, session.player_id, session.id, now)?;
                return Ok(None);
            }
            let next = token.successor(&session.salt);
            accounts::add_refresh_token(
                conn,
                &RefreshTokenRow { hash: next.hash(), generation: used.generation + 1, ..used },
            )?;
            Ok(accounts::name(conn, session.player_id)?.map(|name| (name, next)))
        };
        let (name, next) =
            self.revoke(caller.player, exchange).await?.ok_or(Error::from(Denial::ReplacedRefreshToken))?;
        Ok(self.credentials(name, (caller, next)))
    }

    pub async fn log_out(&self, Caller { player, session }: Caller) -> Result<()> {
        let now = self.base.clock.now();
        self.revoke(player, move |conn| accounts::end_session(conn, player.0, session.0, now)).await
    }

    pub(super) async fn identify(&self, token: &str) -> Result<Identity> {
        self.provider.as_ref().ok_or(Denial::NoProvider)?.check(token).await
    }

    /// The player behind a provider's token, who is signed up on first sight.
    pub(super) async fn caller_for(&self, identity: &Identity) -> Result<Caller> {
        let known = |row: &IdentityRow| Some(Caller { player: Id(row.player_id?), session: Id(row.session_id?) });
        let (identity, hash) = (identity.clone(), identity.hash.clone());
        match self.base.store.read(move |conn| accounts::identity(conn, &hash)).await? {
            Some(row) if is_revoked(&identity, &row) => return Err(Denial::Revoked.into()),
            Some(row) if let Some(caller) = known(&row) => return Ok(caller),
            _ => {}
        }
        let name = identity.name.as_deref().and_then(|name| read_name(name).ok()).unwrap_or("Player".to_owned());
        let signed_in = self.base.store.write(move |conn| {
            let row = accounts::lock_identity(conn, &identity.hash)?;
            if is_revoked(&identity, &row) || row.session_id.is_some() {
                return Ok(known(&row).filter(|_| !is_revoked(&identity, &row)));
            }
            let player = row.player_id.map_or_else(Id::fresh, Id);
            if row.player_id.is_none() {
                accounts::add_player(conn, player.0, &name)?;
            }
            let caller = open_session(conn, player)?;
            accounts::bind_identity(conn, &identity.hash, player.0, Some(caller.session.0))?;
            Ok(Some(caller))
        });
        Ok(signed_in.await?.ok_or(Denial::Revoked)?)
    }

    /// Trades a provider's token for Talon's own, for providers whose tokens an app cannot renew.
    pub async fn exchange<E: From<Error>>(
        &self,
        id_token: &str,
        admit: impl Fn(Id) -> Result<(), E>,
    ) -> Result<Credentials, E> {
        let player = self.caller_for(&self.identify(id_token).await?).await?.player;
        admit(player)?;
        let session =
            self.base.store.write(move |conn| open_refreshable_session(conn, player)).await.map_err(Error::from)?;
        Ok(self.credentials(self.player(player).await?.name, session))
    }

    pub async fn link(&self, player: Id, id_token: &str) -> Result<Player> {
        // A denial would tell the app that its own access token is bad.
        let invalid = |error| if let Error::Denied(why) = error { Error::InvalidIdToken(why) } else { error };
        let identity = self.identify(id_token).await.map_err(invalid)?;
        let linked = self.base.store.write(move |conn| {
            let row = accounts::lock_identity(conn, &identity.hash)?;
            Ok(match row.player_id {
                _ if is_revoked(&identity, &row) => Err(Error::InvalidIdToken(Denial::Revoked)),
                None => Ok(accounts::bind_identity(conn, &identity.hash, player.0, None)?),
                Some(owner) if owner == player.0 => Ok(()),
                Some(_) => Err(Error::IdentityInUse),
            })
        });
        linked.await??;
        self.player(player).await
    }
}
