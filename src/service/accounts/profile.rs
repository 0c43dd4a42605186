//! What a player says of themselves.

use diesel::QueryResult;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Accounts, NameFilter};
use crate::{
    error::{Denial, Error, Result},
    id::Id,
    limits,
    store::{Conn, accounts, schema::PlayerRow},
};

#[derive(Serialize, ToSchema)]
pub struct Player {
    pub id: Id,
    pub name: String,
    /// A short id, which the app draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<String>,
    /// For answers to requests with no `Accept-Language`. Only the player sees it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Player {
    pub(super) fn own(row: PlayerRow) -> Player {
        Player { id: Id(row.id), name: row.name, avatar: row.avatar, language: row.language }
    }

    pub(in crate::service) fn public(row: PlayerRow) -> Player {
        Player { language: None, ..Player::own(row) }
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
        let row = self.base.store.look_up(move |conn| accounts::player(conn, id.0)).await?;
        Ok(Player::own(row.ok_or(Denial::AccountDeleted)?))
    }

    /// Games that are over keep the name they were played under.
    pub async fn change_profile(&self, id: Id, change: ProfileChange) -> Result<Player> {
        let row = self.change_profile_and(id, change, |_| Ok(())).await?;
        Ok(Player::own(row.ok_or(Denial::AccountDeleted)?))
    }

    /// `also` is written along with it. `None` if there is no such player.
    pub(in crate::service) async fn change_profile_and(
        &self,
        id: Id,
        change: ProfileChange,
        also: impl Fn(&mut Conn) -> QueryResult<()> + Send + 'static,
    ) -> Result<Option<PlayerRow>> {
        let (change, review_at) = (change.checked(&self.names)?, self.review_time());
        let is_renaming = change.name.is_some();
        let update = move |conn: &mut Conn| {
            let Some(old) = accounts::lock_player(conn, id.0)? else { return Ok(None) };
            let review_at = if is_renaming { Some(review_at) } else { old.review_at };
            let new = PlayerRow { review_at, ..change.applied_to(old) };
            accounts::update_player(conn, &new).and_then(|()| also(conn)).map(|()| Some(new))
        };
        let row = self.write_account(id, update).await?;
        if is_renaming && row.is_some() {
            self.update_seats_now(id).await;
        }
        Ok(row)
    }
}
