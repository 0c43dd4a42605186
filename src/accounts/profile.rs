//! What a player says of themselves.

use diesel::QueryResult;
use serde::Serialize;
use talon_engine::id::{Id, InviteCode};
use utoipa::ToSchema;

use super::{Accounts, queries};
use crate::auth::NameFilter;
use crate::error::{Denial, Error, Result};
use crate::ids::fresh_invite_code;
use crate::limits;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, players};

#[derive(Serialize, ToSchema)]
pub struct Player {
    pub id: Id,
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
        Player { id: Id(row.id), name: row.name, avatar: row.avatar, language: row.language, bot, friend_code }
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

    pub(super) fn checked(self, names: &NameFilter) -> Result<ProfileChange> {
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
}

impl Accounts {
    pub async fn player(&self, id: Id) -> Result<Player> {
        let (store, read) = (&self.base.store, move |conn: &mut Conn| players::player(conn, id.0));
        let mut row = store.look_up(read).await?;
        // Guests get theirs at sign-up, and others when they first look.
        if row.as_ref().is_some_and(|row| row.friend_code.is_none()) {
            let code = fresh_invite_code().0;
            row =
                store.write(move |conn| queries::give_friend_code(conn, id.0, code).and_then(|()| read(conn))).await?;
        }
        Ok(Player::own(row.ok_or(Denial::AccountDeleted)?))
    }

    /// Games that are over keep the name they were played under.
    pub async fn change_profile(&self, id: Id, change: ProfileChange) -> Result<Player> {
        let row = self.change_profile_and(id, change, |_| Ok(())).await?;
        Ok(Player::own(row.ok_or(Denial::AccountDeleted)?))
    }

    /// `also` is written along with it. `None` if there is no such player.
    pub async fn change_profile_and(
        &self,
        id: Id,
        change: ProfileChange,
        also: impl Fn(&mut Conn) -> QueryResult<()> + Send + 'static,
    ) -> Result<Option<PlayerRow>> {
        let change = change.checked(&self.gate.names)?;
        let seats_due_at = change.shows_at_tables().then(|| self.seats_due_at());
        let update = move |conn: &mut Conn, old: PlayerRow| {
            let new = PlayerRow { seats_due_at: seats_due_at.or(old.seats_due_at), ..change.applied_to(old) };
            players::update_player(conn, &new).and_then(|()| also(conn)).map(|()| new)
        };
        let row = self.gate.change_account(id, update).await?;
        if seats_due_at.is_some() && row.is_some() {
            self.update_seats_now(id).await;
        }
        Ok(row)
    }
}
