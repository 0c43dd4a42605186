//! A game together with the stamp that the database holds for it.

use std::ops::Deref;
use std::sync::Arc;

use talon_engine::table::{Game, Version};

use crate::common::random;

/// A random number for each stored version. After a database is restored, two different states can have the same
/// version number, and this tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(pub(super) i64);

impl Stamp {
    /// Its upper half is `prefix`, the random number by which an instance knows its own stamps.
    pub(super) fn draw(prefix: i32) -> Stamp {
        Stamp(i64::from(prefix) << 32 | i64::from(random::any::<u32>()))
    }

    pub(super) fn has_prefix(self, prefix: i32) -> bool {
        self.0 >> 32 == i64::from(prefix)
    }
}

#[derive(Clone)]
pub struct StoredGame {
    pub game: Arc<Game>,
    pub stamp: Stamp,
}

impl StoredGame {
    /// Names one state of this game, so whatever is worked out from that state can be cached under it.
    pub fn identity(&self) -> (Version, Stamp) {
        (self.version, self.stamp)
    }
}

impl Deref for StoredGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
