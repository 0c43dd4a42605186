//! Someone who takes a seat, and what is shown beside their name.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::id::Id;

#[derive(Clone)]
pub struct Person {
    pub id: Id,
    pub name: String,
    pub badge: Badge,
}

/// It is stored inside a game's seating, so a new field needs an upgrade of that.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Badge {
    pub avatar: Option<String>,
    /// As it was when they sat down.
    pub rating: Option<i32>,
    /// They said at sign-up that they are a program.
    pub is_bot_account: bool,
}

impl Person {
    pub fn named(id: Id, name: &str) -> Person {
        Person { id, name: name.to_owned(), badge: Badge::default() }
    }
}

impl Game {
    pub(super) fn badge_of(&self, player: Id) -> Option<&Badge> {
        self.seating.badges.iter().find(|(id, _)| *id == player).map(|(_, badge)| badge)
    }

    pub(super) fn person(&self, id: Id) -> Option<Person> {
        Some(Person { badge: self.badge_of(id).cloned().unwrap_or_default(), ..Person::named(id, self.name_of(id)?) })
    }
}
