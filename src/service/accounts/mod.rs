//! Players: signing in, their names, their results and their deletion.

mod grants;
mod seats;
mod sign_in;
mod standings;

use std::sync::Arc;

pub use grants::Grant;
use serde::Serialize;
pub use sign_in::Credentials;
pub use standings::{Leaderboard, Stats};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::{Base, Games};
use crate::{
    auth::{Provider, Tokens},
    error::{Denial, Error, Result},
    id::Id,
    limits,
    store::{Conn, accounts},
    text::is_unprintable,
};

pub struct Accounts {
    base: Base,
    games: Arc<Games>,
    tokens: Tokens,
    provider: Option<Provider>,
    pub(super) grants: Arc<grants::Grants>,
}

#[derive(Serialize, ToSchema)]
pub struct Player {
    pub id: Id,
    pub name: String,
}

fn read_name(text: &str) -> Result<String> {
    let name: String = text.trim().nfc().collect();
    let is_visible =
        name.chars().any(|c| !c.is_whitespace() && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'));
    let is_fit = is_visible && name.chars().count() <= limits::NAME_CHARS && !name.contains(is_unprintable);
    if is_fit { Ok(name) } else { Err(Error::InvalidName) }
}

impl Accounts {
    pub(super) fn new(base: Base, games: Arc<Games>, tokens: Tokens, provider: Option<Provider>) -> Accounts {
        Accounts { base, games, tokens, provider, grants: grants::Grants::new().into() }
    }

    pub async fn player(&self, id: Id) -> Result<Player> {
        let name = self.base.store.read(move |conn| accounts::name(conn, id.0)).await?;
        Ok(Player { id, name: name.ok_or(Denial::AccountDeleted)? })
    }

    /// Games that are over keep the name they were played under.
    pub async fn rename(&self, id: Id, name: &str) -> Result<Player> {
        let (name, review_at) = (read_name(name)?, self.review_time());
        let stored = name.clone();
        self.base.store.write(move |conn| accounts::rename(conn, id.0, &stored, review_at)).await?;
        self.update_seats_now(id).await;
        Ok(Player { id, name })
    }

    pub async fn delete(&self, id: Id) -> Result<()> {
        let (now, review_at) = (self.base.clock.now(), self.review_time());
        self.revoke(id, move |conn: &mut Conn| accounts::delete_player(conn, id.0, now, review_at)).await?;
        self.update_seats_now(id).await;
        Ok(())
    }
}
