//! A player as the API shows them.

use serde::Serialize;
use talon_engine::id::{InviteCode, PlayerId};
use utoipa::ToSchema;

use crate::store::schema::PlayerRow;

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
    pub fn own(row: PlayerRow) -> Player {
        let bot = row.is_bot.then_some(true);
        let friend_code = row.friend_code.map(|code| InviteCode(code).to_string());
        Player { id: row.id, name: row.name, avatar: row.avatar, language: row.language, bot, friend_code }
    }

    pub fn public(row: PlayerRow) -> Player {
        Player { language: None, friend_code: None, ..Player::own(row) }
    }
}
