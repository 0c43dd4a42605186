//! How far a reader has been told, and how that is written as a cursor.

use std::collections::BTreeMap;
use std::fmt::Write;

use talon_engine::id::GameId;
use talon_engine::table::Version;

use crate::common::error::{RequestError, Result};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    /// The number of the last notice.
    pub notice: i64,
    pub versions: BTreeMap<GameId, Version>,
    /// False if it was read from a stream's id, which has only the notice.
    pub has_versions: bool,
}

impl Position {
    /// A long poll's cursor: the notice, then `-` and `digest`, then `-`, the step from the last id, `.` and the version
    /// of each game. The steps keep it within any proxy's limit on a URL.
    pub fn as_cursor(&self, digest: u64) -> String {
        let (mut text, mut last) = (format!("{}-{digest:x}", self.notice), 0);
        for (GameId(id), version) in &self.versions {
            write!(text, "-{:x}.{version}", id.wrapping_sub(std::mem::replace(&mut last, *id))).ok();
        }
        text
    }

    /// From a long poll's cursor, or from a stream's id.
    pub fn read(text: &str) -> Result<Position> {
        let read = || {
            let mut parts = text.trim().split('~').next()?.split('-');
            let notice = parts.next()?.parse().ok()?;
            let has_versions = parts.next().map(|digest| u64::from_str_radix(digest, 16)).transpose().ok()?.is_some();
            let (mut versions, mut id) = (BTreeMap::new(), 0_i64);
            for part in parts {
                let (step, version) = part.split_once('.')?;
                id = id.wrapping_add(u64::from_str_radix(step, 16).ok()? as i64);
                versions.insert(GameId(id), version.parse::<u32>().ok()?.into());
            }
            Some(Position { notice, versions, has_versions })
        };
        Ok(read().ok_or(RequestError::WrongCursor)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::limits;

    #[test]
    fn a_cursor_of_the_most_games_reads_back_and_fits_in_a_url() {
        // Games that began a day apart.
        let game = |number| (GameId((1 << 56) + number * (86_400_000 << 21)), 1999);
        let position =
            Position { notice: 7, versions: (0..limits::MOST_OPEN_GAMES).map(game).collect(), has_versions: true };
        let cursor = position.as_cursor(u64::MAX);
        assert_eq!((Position::read(&cursor), cursor.len() < 5000), (Ok(position), true));
        assert_eq!(Position::read(" 7~proof"), Ok(Position { notice: 7, ..Position::default() }));
        assert!(["", "x", "7.3", "7-", "7-1-2", "7-1-2.-3"].iter().all(|text| Position::read(text).is_err()));
    }
}
