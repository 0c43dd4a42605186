//! Making a guest, once for each idempotency key.
//!
//! A repeat is given tokens, so the key is a secret here. It must be long, it holds only briefly, and it is spent once
//! the player has refreshed. The database cannot give the refresh token: that takes the key as well.

use talon_engine::id::Id;
use talon_engine::time::SECOND;

use super::Accounts;
use super::profile::ProfileChange;
use super::sign_in::{Credentials, open_refreshable_session};
use crate::auth::{Caller, RefreshToken, sessions};
use crate::base::IdempotencyKey;
use crate::error::{Error, Result};
use crate::ids::{fresh_id, fresh_invite_code};
use crate::limits;
use crate::store::schema::{PlayerRow, ReplyRow, SessionRow};
use crate::store::{Conn, StoreError, players, replies};

/// Whom the keys of sign-ups are stored under.
const NOBODY: Id = Id(0);

fn first_token(key: &IdempotencyKey, session: &SessionRow) -> RefreshToken {
    RefreshToken(hex::encode(key.secret)).successor(&session.salt)
}

impl Accounts {
    pub async fn sign_up(
        &self,
        profile: ProfileChange,
        is_bot: bool,
        key: Option<IdempotencyKey>,
    ) -> Result<Credentials> {
        let now = self.base.clock.now();
        let player = profile.checked(&self.gate.names)?.applied_to(PlayerRow {
            id: fresh_id().0,
            seen_at: Some(now),
            is_bot,
            friend_code: Some(fresh_invite_code().0),
            ..PlayerRow::default()
        });
        let (stored, stored_key) = (player.clone(), key.clone());
        let add = move |conn: &mut Conn| {
            players::add_player(conn, &stored)?;
            let token = |session: &SessionRow| {
                stored_key.as_ref().map_or_else(RefreshToken::fresh, |key| first_token(key, session))
            };
            let (caller, token) = open_refreshable_session(conn, Id(stored.id), token)?;
            let answer = ReplyRow { game_id: caller.session.0, ..ReplyRow::default() };
            if let Some(key) = &stored_key {
                replies::add(conn, &key.rows(NOBODY, now + limits::SIGN_UP_KEY_SECONDS * SECOND, answer))?;
            }
            Ok((caller, token))
        };
        match (self.base.store.write(add).await, key) {
            (Err(StoreError::Conflict), Some(key)) => self.repeat_sign_up(key).await,
            (session, _) => Ok(self.credentials(player, session?)),
        }
    }

    async fn repeat_sign_up(&self, key: IdempotencyKey) -> Result<Credentials> {
        let kept = key.kept(&self.base.store, NOBODY).await?.filter(|kept| kept.expires_at > self.base.clock.now());
        let session_id = kept.ok_or(Error::KeyReused)?.game_id;
        let find = move |conn: &mut Conn| {
            let Some(session) = sessions::find(conn, session_id)? else { return Ok(None) };
            let token = first_token(&key, &session);
            let is_unspent = sessions::refresh_token(conn, &token.hash())?.is_some()
                && sessions::refresh_token(conn, &token.successor(&session.salt).hash())?.is_none();
            Ok(players::player(conn, session.player_id)?.filter(|_| is_unspent).map(|player| (player, token)))
        };
        let (player, token) = self.base.store.look_up(find).await?.ok_or(Error::KeyReused)?;
        let caller = Caller { player: Id(player.id), session: Id(session_id) };
        Ok(self.credentials(player, (caller, token)))
    }
}
