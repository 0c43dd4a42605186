//! Making a guest, once for each idempotency key.
//!
//! A repeat is given tokens, so the key is a secret here. It must be long, and it holds only briefly. The database
//! cannot give the refresh token: that takes the key as well.

use super::Accounts;
use super::profile::ProfileChange;
use super::sign_in::{Credentials, open_refreshable_session};
use crate::auth::{Caller, RefreshToken, sessions};
use crate::base::{IdempotencyKey, Receipt};
use crate::common::error::{Error, Result};
use crate::common::ids::{fresh_id, fresh_invite_code};
use crate::store::schema::{KeyRow, PlayerRow, SessionRow};
use crate::store::{Conn, Tx, players};

type SignedUp = (PlayerRow, (Caller, RefreshToken));

fn first_token(key: &IdempotencyKey, session: &SessionRow) -> RefreshToken {
    key.secret().map_or_else(RefreshToken::fresh, |secret| RefreshToken::from_secrets(&session.salt, &secret))
}

impl Accounts {
    pub async fn sign_up(&self, profile: ProfileChange, is_bot: bool, key: IdempotencyKey) -> Result<Credentials> {
        let profile = profile.checked(&self.authenticator.names)?;
        let now = self.base.clock.now();
        let on_sign_up = self.authenticator.on_sign_up.clone();
        let sign_up = move |tx: &mut Tx| {
            if let Some(used) = key.stored(tx)? {
                return first_answer(tx, &key, &used)?.filter(|_| used.expires_at > now).ok_or(Error::KeyReused);
            }
            let friend_code = Some(fresh_invite_code().0);
            let player = PlayerRow { id: fresh_id(), seen_at: Some(now), is_bot, friend_code, ..PlayerRow::default() };
            let player = profile.applied_to(player);
            players::add_player(tx, &player)?;
            on_sign_up(tx, player.id, now)?;
            let (caller, token) = open_refreshable_session(tx, player.id, now, |session| first_token(&key, session))?;
            key.keep(tx, Receipt::of(caller.session))?;
            Ok((player, (caller, token)))
        };
        let (player, session) = self.base.store.write(sign_up).await?;
        Ok(self.credentials(player, session))
    }
}

/// `None` once that sign-in has ended.
fn first_answer(conn: &mut Conn, key: &IdempotencyKey, used: &KeyRow) -> Result<Option<SignedUp>> {
    let Some(session) = sessions::find(conn, used.subject_id.into())? else { return Ok(None) };
    let caller = Caller { player: session.player_id, session: session.id };
    let token = first_token(key, &session);
    Ok(players::player(conn, caller.player)?.map(|player| (player, (caller, token))))
}
