//! The people at a table. A game holds only their ids, and is given their names whenever it is shown.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bots::BotNames;
use crate::id::PlayerId;
use crate::time::Millis;
use crate::words::Language;

/// Someone who takes a seat, as they are at that moment. It is stored inside a game's seating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub rating: Option<i32>,
    /// They said at sign-up that they are a program.
    pub is_bot_account: bool,
}

impl Person {
    pub fn unrated(id: PlayerId) -> Person {
        Person { id, ..Person::default() }
    }
}

/// How a player is shown.
#[derive(Clone, Default, PartialEq)]
pub struct Profile {
    pub name: String,
    pub avatar: Option<String>,
    pub is_bot_account: bool,
    /// When the name or the avatar last changed.
    pub changed_at: Millis,
}

/// What everyone in some games is now called. Whoever has no profile has deleted their account.
#[derive(Clone, PartialEq)]
pub struct Names {
    pub bots: &'static BotNames,
    pub people: BTreeMap<PlayerId, Arc<Profile>>,
}

impl Default for Names {
    fn default() -> Names {
        Names { bots: &Language::english().bots, people: BTreeMap::new() }
    }
}
