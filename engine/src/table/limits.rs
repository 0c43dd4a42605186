//! A table's fixed limits.

pub const ENTROPY_BYTES: usize = 256;
pub const TURN_SECONDS: std::ops::RangeInclusive<u32> = 5..=14 * 24 * 3600;
/// After a deal or a round is scored, the next clock starts this much later.
pub const READING_SECONDS: i64 = 10;
/// A player forfeits when this many of their turns in a row have timed out.
pub const MISSED_TURNS: u8 = 3;
/// A caller who waits longer than this for a quick match has most likely gone.
pub const QUICK_MATCH_SECONDS: u32 = 600;
/// A clock of up to this much a turn needs its player there.
pub const SHORT_CLOCK_SECONDS: u32 = 600;
/// A clock that a player starts on another allows this many times the game's mean time for a move, within these seconds.
pub const STARTED_CLOCK_PACE: i64 = 5;
pub const MOVES_THAT_SHOW_THE_PACE: u32 = 6;
pub const STARTED_CLOCK_SECONDS: std::ops::RangeInclusive<i64> = 120..=7 * 24 * 3600;
