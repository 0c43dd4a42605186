//! What a player's app has been told, short enough to send with every message.

use std::fmt;

use crate::{clock::Millis, id::Id, table::Version};

/// With more changes than this since its time, a reader who resumes may be told of some twice.
const MARKS: usize = 16;

/// They have everything that happened until `time`, and of the games and emotes in `marks` everything up to a version.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cursor {
    pub(super) time: Millis,
    /// Of the list of connected players that they have.
    pub(super) presence: u32,
    /// The latest first, each with a time by which its version was made.
    marks: Vec<(Id, Version, Millis)>,
}

impl Cursor {
    pub(super) fn at(time: Millis) -> Cursor {
        Cursor { time, ..Cursor::default() }
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = (Id, Version)> {
        self.marks.iter().map(|(id, version, _)| (*id, *version))
    }

    pub(super) fn mark(&mut self, id: Id, version: Version, at: Millis) {
        self.marks.retain(|(marked, ..)| *marked != id);
        if at > self.time {
            self.marks.truncate(MARKS - 1);
            self.marks.insert(0, (id, version, at));
        }
    }

    pub(super) fn advance(&mut self, time: Millis) {
        self.time = self.time.max(time);
        self.marks.retain(|(.., at)| *at > self.time);
    }

    /// `now` stands in for the times of its marks, which are not sent.
    pub fn parse(text: &str, now: Millis) -> Option<Cursor> {
        let numbers = text.trim().split(['-', '.']).map(|digits| i64::from_str_radix(digits, 16).ok());
        let numbers: Vec<_> = numbers.take(2 * MARKS + 3).collect::<Option<_>>()?;
        let ([[time, presence], marks @ ..], []) = numbers.as_chunks() else { return None };
        let marks = marks.iter().map(|[id, version]| (Id(*id), *version, now)).collect();
        Some(Cursor { time: now.min(*time), presence: u32::try_from(*presence).ok()?, marks })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:x}.{:x}", self.time, self.presence)?;
        self.marks().try_for_each(|(id, version)| write!(out, "-{:x}.{version:x}", id.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cursor_stays_short_and_reads_back_as_it_was() {
        let mut cursor = Cursor::at(1000);
        (1..=200).for_each(|game| cursor.mark(Id(game), game + 7, 2000));
        assert_eq!((cursor.marks().count(), cursor.marks().next()), (MARKS, Some((Id(200), 207))));
        assert_eq!(Cursor::parse(&cursor.to_string(), 2000).as_ref(), Some(&cursor));
        cursor.advance(2000);
        assert_eq!(cursor.to_string(), "7d0.0");
        for text in ["", "7d0", "7d0.0-1", "7d0.-1", "x.0", "7d0.100000000", &"1.1-".repeat(40)] {
            assert_eq!(Cursor::parse(text, 2000), None, "{text}");
        }
    }
}
