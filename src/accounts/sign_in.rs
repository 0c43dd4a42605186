//! Signing up, in and out.

use serde::Serialize;
use talon_engine::id::PlayerId;
use utoipa::ToSchema;

use super::Accounts;
use super::profile::Player;
use crate::auth::{ACCESS_SECONDS, Caller, RefreshToken, sessions};
use crate::error::{Denial, Result};
use crate::store::schema::{PlayerRow, RefreshTokenRow, SessionRow};
use crate::store::{Conn, Tx, players};

#[derive(Serialize, ToSchema)]
pub struct Credentials {
    player: Player,
    /// Send it as `Authorization: Bearer …`.
    access_token: String,
    /// Always `Bearer`.
    #[schema(examples("Bearer"))]
    token_type: &'static str,
    /// Seconds until the access token expires.
    expires_in: i64,
    /// Good until the refresh token issued in exchange for it has been used.
    refresh_token: String,
}

/// Shows who a player is, and can be traded for tokens. Making one writes nothing, so the player can still be turned
/// away for asking too often.
pub struct Proof {
    pub player: PlayerId,
    /// Without this, the trade opens a new session.
    refresh: Option<(RefreshToken, RefreshTokenRow, SessionRow)>,
}

impl Proof {
    pub(super) fn of(player: PlayerId) -> Proof {
        Proof { player, refresh: None }
    }
}

pub(super) fn open_refreshable_session(
    conn: &mut Conn,
    player: PlayerId,
    token: impl Fn(&SessionRow) -> RefreshToken,
) -> Result<(Caller, RefreshToken)> {
    let session = sessions::open(conn, player)?;
    let token = token(&session);
    sessions::add_refresh_token(conn, &RefreshTokenRow { hash: token.hash(), session_id: session.id, generation: 0 })?;
    Ok((Caller { player, session: session.id }, token))
}

/// The token's successor, or `None` if that has been used itself.
fn rotate(
    conn: &mut Conn,
    (token, row, session): &(RefreshToken, RefreshTokenRow, SessionRow),
) -> Result<Option<RefreshToken>> {
    if !sessions::use_refresh_token(conn, row)? {
        return Ok(None);
    }
    let next = token.successor(&session.salt);
    sessions::add_refresh_token(conn, &RefreshTokenRow { hash: next.hash(), generation: row.generation + 1, ..*row })?;
    Ok(Some(next))
}

impl Accounts {
    pub(super) fn credentials(&self, player: PlayerRow, (caller, refresh): (Caller, RefreshToken)) -> Credentials {
        Credentials {
            player: Player::own(player),
            access_token: self.gate.tokens.issue_access(caller),
            token_type: "Bearer",
            expires_in: ACCESS_SECONDS,
            refresh_token: refresh.0,
        }
    }

    pub async fn prove_by_refresh_token(&self, token: &str) -> Result<Proof> {
        let token = RefreshToken(token.trim().to_owned());
        let hash = token.hash();
        let found = self.base.store.read(move |conn| sessions::refresh_token(conn, &hash)).await?;
        let (row, session) = found.ok_or(Denial::UnknownRefreshToken)?;
        Ok(Proof { player: session.player_id, refresh: Some((token, row, session)) })
    }

    pub async fn sign_in(&self, Proof { player, refresh }: Proof) -> Result<Credentials> {
        let now = self.base.clock.now();
        let trade = move |tx: &mut Tx| {
            let row = players::lock_caller(tx, player)?;
            players::set_seen_at(tx, player, Some(now))?;
            let Some(refresh @ (_, _, session)) = &refresh else {
                return Ok(Some((row, open_refreshable_session(tx, player, |_| RefreshToken::fresh())?)));
            };
            if let Some(next) = rotate(tx, refresh)? {
                return Ok(Some((row, (Caller { player, session: session.id }, next))));
            }
            // Two parties hold this family, and one may be a thief. Its end must be stored, so this is no error yet.
            players::begin_own_change(tx, player)?;
            sessions::end_session(tx, player, session.id, now).map(|()| None)
        };
        let (row, session) = self.base.store.write(trade).await?.ok_or(Denial::ReplacedRefreshToken)?;
        Ok(self.credentials(row, session))
    }

    pub async fn log_out(&self, Caller { player, session }: Caller) -> Result<()> {
        let now = self.base.clock.now();
        let log_out = move |tx: &mut Tx| {
            players::begin_change(tx, player)?;
            sessions::end_session(tx, player, session, now)
        };
        self.base.store.write(log_out).await
    }
}
