//! Signing up, in and out, with Talon's tokens or the identity provider's.

use diesel::QueryResult;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Player, Service, accounts::read_name, grants::revoked};
use crate::{
    auth::{ACCESS_SECONDS, Caller, Identity, RefreshToken},
    clock,
    id::Id,
    problem::{Problem, Result},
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

impl Service {
    fn credentials(&self, name: String, (caller, refresh): (Caller, RefreshToken)) -> Credentials {
        Credentials {
            player: Player { id: caller.player, name },
            access_token: self.settings.tokens.issue_access(caller),
            token_type: "Bearer",
            expires_in: ACCESS_SECONDS,
            refresh_token: refresh.0,
        }
    }

    pub async fn sign_up(&self, name: &str) -> Result<Credentials> {
        let (player, name) = (Id::fresh(), read_name(name)?);
        let stored = name.clone();
        let session = self.store.write(move |conn| {
            accounts::add_player(conn, player.0, &stored)?;
            open_refreshable_session(conn, player)
        });
        Ok(self.credentials(name, session.await?))
    }

    /// `admit` may turn the player away, once it is known who they are and before anything is written.
    pub async fn refresh(&'static self, token: &str, admit: impl Fn(Id) -> Result<()>) -> Result<Credentials> {
        let token = RefreshToken(token.trim().to_owned());
        let hash = token.hash();
        let unknown = || Problem::unauthenticated("This refresh token is unknown or revoked: sign in again.");
        let (used, session) =
            self.store.read(move |conn| accounts::refresh_token(conn, &hash)).await?.ok_or_else(unknown)?;
        let caller = Caller { player: Id(session.player_id), session: Id(session.id) };
        admit(caller.player)?;
        let exchange = move |conn: &mut Conn| {
            if !accounts::use_refresh_token(conn, &used)? {
                // Its successor has been used, so two parties hold this family, and one is a thief.
                accounts::end_session(conn, session.player_id, session.id, clock::now())?;
                return Ok(None);
            }
            let next = token.successor(&session.salt);
            accounts::add_refresh_token(
                conn,
                &RefreshTokenRow { hash: next.hash(), generation: used.generation + 1, ..used },
            )?;
            Ok(accounts::name(conn, session.player_id)?.map(|name| (name, next)))
        };
        let exchanged = self.store.write_then(exchange, move |result| {
            if !matches!(result, Ok(Some(_))) {
                self.grants.doubt(caller.player);
            }
        });
        let Some((name, next)) = exchanged.await? else {
            return Err(Problem::unauthenticated("This refresh token was already replaced, so its session has ended."));
        };
        Ok(self.credentials(name, (caller, next)))
    }

    pub async fn log_out(&'static self, Caller { player, session }: Caller) -> Result<()> {
        let end = move |conn: &mut Conn| accounts::end_session(conn, player.0, session.0, clock::now());
        Ok(self.store.write_then(end, move |_| self.grants.doubt(player)).await?)
    }

    pub(super) async fn identify(&self, token: &str) -> Result<Identity> {
        let no_provider =
            || Problem::unauthenticated("This server accepts only its own tokens: sign up at POST /v1/players.");
        self.settings.provider.as_ref().ok_or_else(no_provider)?.check(token).await
    }

    /// The player behind a provider's token, who is signed up on first sight.
    pub(super) async fn caller_for(&self, identity: &Identity) -> Result<Caller> {
        let known = |row: &IdentityRow| Some(Caller { player: Id(row.player_id?), session: Id(row.session_id?) });
        let (identity, hash) = (identity.clone(), identity.hash.clone());
        match self.store.read(move |conn| accounts::identity(conn, &hash)).await? {
            Some(row) if is_revoked(&identity, &row) => return Err(revoked()),
            Some(row) if let Some(caller) = known(&row) => return Ok(caller),
            _ => {}
        }
        let name = identity.name.as_deref().and_then(|name| read_name(name).ok()).unwrap_or("Player".to_owned());
        let signed_in = self.store.write(move |conn| {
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
        signed_in.await?.ok_or_else(revoked)
    }

    /// Trades a provider's token for Talon's own, for providers whose tokens an app cannot renew.
    pub async fn exchange(&self, id_token: &str, admit: impl Fn(Id) -> Result<()>) -> Result<Credentials> {
        let player = self.caller_for(&self.identify(id_token).await?).await?.player;
        admit(player)?;
        let session = self.store.write(move |conn| open_refreshable_session(conn, player)).await?;
        Ok(self.credentials(self.player(player).await?.name, session))
    }

    pub async fn link(&self, player: Id, id_token: &str) -> Result<Player> {
        // A 401 here would tell the app that its own access token is bad.
        let invalid = |problem: Problem| {
            if problem.status == 401 { Problem::invalid("invalid_id_token", problem.detail) } else { problem }
        };
        let identity = self.identify(id_token).await.map_err(invalid)?;
        let linked = self.store.write(move |conn| {
            let row = accounts::lock_identity(conn, &identity.hash)?;
            Ok(match row.player_id {
                _ if is_revoked(&identity, &row) => Err(invalid(revoked())),
                None => Ok(accounts::bind_identity(conn, &identity.hash, player.0, None)?),
                Some(owner) if owner == player.0 => Ok(()),
                Some(_) => Err(Problem::conflict(
                    "identity_in_use",
                    "This identity has a player already: sign in with it instead.",
                )),
            })
        });
        linked.await??;
        self.player(player).await
    }
}
