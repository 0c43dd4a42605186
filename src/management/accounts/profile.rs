//! What a player says of themselves.

use talon_engine::id::PlayerId;
use talon_engine::time::Millis;

use super::{Accounts, queries};
use crate::auth::NameFilter;
use crate::base::Player;
use crate::common::error::{AuthError, Error, Result};
use crate::common::ids::fresh_invite_code;
use crate::common::limits;
use crate::services::news::Notice;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, Tx, players, tournaments};

/// What is not given stays as it is. An empty avatar or language is none.
#[derive(Default)]
pub struct ProfileChange {
    pub name: Option<String>,
    pub avatar: Option<String>,
    pub language: Option<&'static str>,
}

fn read_avatar(text: &str) -> Result<String> {
    let text = text.trim();
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    if text.len() <= limits::AVATAR_CHARS && text.bytes().all(is_plain) {
        Ok(text.into())
    } else {
        Err(Error::InvalidAvatar)
    }
}

impl ProfileChange {
    pub(super) fn shows_at_tables(&self) -> bool {
        self.name.is_some() || self.avatar.is_some()
    }

    pub fn checked(self, names: &NameFilter) -> Result<ProfileChange> {
        let name = self.name.as_deref().map(|name| names.read(name));
        let avatar = self.avatar.as_deref().map(read_avatar);
        Ok(ProfileChange { name: name.transpose()?, avatar: avatar.transpose()?, ..self })
    }

    pub(super) fn applied_to(&self, row: PlayerRow) -> PlayerRow {
        let either = |new: Option<&str>, old| new.map(str::to_owned).or(old).filter(|text: &String| !text.is_empty());
        PlayerRow {
            name: self.name.clone().unwrap_or(row.name),
            avatar: either(self.avatar.as_deref(), row.avatar),
            language: either(self.language, row.language),
            ..row
        }
    }

    /// No game changes, since a view looks its names up. Gives the new row, and how many tournaments show it. `None` if
    /// there is no such player.
    pub fn apply(&self, tx: &mut Tx, id: PlayerId, now: Millis) -> Result<Option<(PlayerRow, usize)>> {
        let Some(old) = players::begin_change(tx, id)? else { return Ok(None) };
        let (mut new, mut tournaments) = (self.applied_to(old.clone()), 0);
        if new.profile() != old.profile() {
            new.renamed_at = now.max(old.renamed_at + 1);
            tournaments = tournaments::raise_versions_for(tx, id)?;
        }
        if new.profile() != old.profile() || new.language != old.language {
            tx.notify(Notice::Profile.row(id, now));
        }
        players::update_player(tx, &new).map(|()| Some((new, tournaments)))
    }
}

impl Accounts {
    pub async fn player(&self, id: PlayerId) -> Result<Player> {
        let store = &self.base.store;
        let read = move |conn: &mut Conn| players::player(conn, id);
        let mut row = store.read(read).await?;
        // Guests get theirs at sign-up, and others when they first look.
        if row.as_ref().is_some_and(|row| row.friend_code.is_none()) {
            let code = fresh_invite_code().0;
            row = store.write(move |conn| queries::give_friend_code(conn, id, code).and_then(|()| read(conn))).await?;
        }
        Ok(Player::own(row.ok_or(AuthError::AccountDeleted)?))
    }

    /// Also gives the number of tournaments that now show them differently.
    pub async fn change_profile(&self, id: PlayerId, change: ProfileChange) -> Result<(Player, usize)> {
        let change = change.checked(&self.authenticator.names)?;
        let now = self.base.clock.now();
        let changed = self.base.store.write(move |tx| change.apply(tx, id, now)).await?;
        let (row, tournaments) = changed.ok_or(AuthError::AccountDeleted)?;
        Ok((Player::own(row), tournaments))
    }
}
