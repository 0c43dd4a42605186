//! Signing up, in and out.

use std::cmp::Reverse;

use serde::Serialize;
use talon_engine::id::{PlayerId, SessionId};
use talon_engine::time::Millis;
use utoipa::ToSchema;

use super::Accounts;
use crate::auth::{ACCESS_SECONDS, Caller, RefreshToken, identities, sessions};
use crate::base::Player;
use crate::common::error::{AuthError, Result};
use crate::common::limits;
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
    /// Good until this sign-in ends. Keep it secret.
    refresh_token: String,
}

/// Proof of who a player is, which can be traded for tokens. Checking it writes nothing, so the request can still be
/// rate limited afterwards.
pub struct Proof {
    pub player: PlayerId,
    /// Without this, the trade opens a new session.
    refresh: Option<(SessionId, String)>,
}

impl Proof {
    pub(super) fn of(player: PlayerId) -> Proof {
        Proof { player, refresh: None }
    }

    pub fn opens_session(&self) -> bool {
        self.refresh.is_none()
    }
}

pub(super) fn open_refreshable_session(
    conn: &mut Conn,
    player: PlayerId,
    now: Millis,
    token: impl Fn(&SessionRow) -> RefreshToken,
) -> Result<(Caller, RefreshToken)> {
    let session = sessions::open(conn, player, now)?;
    let token = token(&session);
    sessions::add_refresh_token(conn, &RefreshTokenRow { hash: token.hash(), session_id: session.id })?;
    Ok((Caller { player, session: session.id }, token))
}

/// Ends the sign-ins that have gone unused for longest. A linked identity's own is not one of them.
fn make_room_for_session(tx: &mut Tx, player: PlayerId, now: Millis) -> Result<()> {
    let linked = identities::of_player(tx, player)?;
    let mut others = sessions::sessions_of(tx, player)?;
    others.retain(|session| linked.iter().all(|identity| identity.session_id != Some(session.id)));
    others.sort_by_key(|session| Reverse((session.used_at, session.id)));
    if others.len() >= limits::SIGN_INS {
        players::begin_own_change(tx, player)?;
    }
    others.iter().skip(limits::SIGN_INS - 1).try_for_each(|session| sessions::end_session(tx, player, session.id, now))
}

impl Accounts {
    pub(super) fn credentials(&self, player: PlayerRow, (caller, refresh): (Caller, RefreshToken)) -> Credentials {
        Credentials {
            player: Player::own(player),
            access_token: self.authenticator.tokens.issue_access(caller),
            token_type: "Bearer",
            expires_in: ACCESS_SECONDS,
            refresh_token: refresh.0,
        }
    }

    pub async fn prove_by_refresh_token(&self, token: &str) -> Result<Proof> {
        let token = RefreshToken(token.trim().to_owned());
        let hash = token.hash();
        let found = self.base.store.read(move |conn| sessions::by_refresh_token(conn, &hash)).await?;
        let session = found.ok_or(AuthError::UnknownRefreshToken)?;
        Ok(Proof { player: session.player_id, refresh: Some((session.id, token.0)) })
    }

    /// A suspended player gets tokens too, with which they can sign out, export their data or delete their account.
    pub async fn sign_in(&self, Proof { player, refresh }: Proof) -> Result<Credentials> {
        let now = self.base.clock.now();
        let trade = move |tx: &mut Tx| {
            tx.lock([player])?;
            let row = players::player(tx, player)?.ok_or(AuthError::AccountDeleted)?;
            players::set_seen_at(tx, player, Some(now))?;
            let Some((session, token)) = refresh.clone() else {
                make_room_for_session(tx, player, now)?;
                return Ok((row, open_refreshable_session(tx, player, now, |_| RefreshToken::fresh())?));
            };
            if !sessions::mark_used(tx, session, now)? {
                return Err(AuthError::UnknownRefreshToken.into());
            }
            Ok((row, (Caller { player, session }, RefreshToken(token))))
        };
        let (row, session) = self.base.store.write(trade).await?;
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
