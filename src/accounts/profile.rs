//! What a player says of themselves.

use serde::Serialize;
use talon_engine::id::{InviteCode, PlayerId};
use talon_engine::time::Millis;
use utoipa::ToSchema;

use super::{Accounts, queries};
use crate::auth::NameFilter;
use crate::error::{Denial, Error, Result};
use crate::ids::fresh_invite_code;
use crate::limits;
use crate::news::Notice;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, Tx, players, tournaments};

#[derive(Serialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// A short id, which the app draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<String>,
    /// For answers and push messages, whatever `Accept-Language` says. Only the player sees it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// True if the player is a program, and otherwise absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<bool>,
    /// What others can type to ask to be their friend. Only the player sees it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend_code: Option<String>,
}

impl Player {
    pub(super) fn own(row: PlayerRow) -> Player {
        let (bot, friend_code) = (row.is_bot.then_some(true), row.friend_code.map(|code| InviteCode(code).to_string()));
        Player { id: row.id, name: row.name, avatar: row.avatar, language: row.language, bot, friend_code }
    }

    pub fn public(row: PlayerRow) -> Player {
        Player { language: None, friend_code: None, ..Player::own(row) }
    }
}

/// What is not given stays as it is. An empty avatar or language is none.
#[derive(Default)]
pub struct ProfileChange {
    pub name: Option<String>,
    pub avatar: Option<String>,
    pub language: Option<&'static str>,
}

fn read_avatar(text: &str) -> Result<String> {
    let (text, is_plain) = (text.trim(), |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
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
        let (name, avatar) =
            (self.name.as_deref().map(|name| names.read(name)), self.avatar.as_deref().map(read_avatar));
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
        let (store, read) = (&self.base.store, move |conn: &mut Conn| players::player(conn, id));
        let mut row = store.read(read).await?;
        // Guests get theirs at sign-up, and others when they first look.
        if row.as_ref().is_some_and(|row| row.friend_code.is_none()) {
            let code = fresh_invite_code().0;
            row = store.write(move |conn| queries::give_friend_code(conn, id, code).and_then(|()| read(conn))).await?;
        }
        Ok(Player::own(row.ok_or(Denial::AccountDeleted)?))
    }

    /// Also gives the number of tournaments that now show them differently.
    pub async fn change_profile(&self, id: PlayerId, change: ProfileChange) -> Result<(Player, usize)> {
        let (change, now) = (change.checked(&self.gate.names)?, self.base.clock.now());
        let changed = self.base.store.write(move |tx| change.apply(tx, id, now)).await?;
        let (row, tournaments) = changed.ok_or(Denial::AccountDeleted)?;
        Ok((Player::own(row), tournaments))
    }
}
