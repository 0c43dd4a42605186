//! New identifiers.

use std::sync::atomic::{AtomicI64, Ordering};

use talon_engine::id::{Id, InviteCode};
use talon_engine::time::Millis;

use crate::clock::Clock;

const EPOCH_2026: Millis = 1_767_225_600_000;
const RANDOM_BITS: u32 = 21;

/// Unique within this process. Between instances a clash is rare, and the primary key refuses it.
/// The time comes first, so that new rows, and with them the games in play, lie together in the database.
pub fn fresh_id() -> Id {
    static LAST: AtomicI64 = AtomicI64::new(0);
    let drawn = (Clock::System.now() - EPOCH_2026).max(0) << RANDOM_BITS | rand::random_range(0..1 << RANDOM_BITS);
    let last = LAST.update(Ordering::Relaxed, Ordering::Relaxed, |last| drawn.max(last + 1));
    Id(drawn.max(last + 1))
}

/// The upper half of every stamp that this process draws.
static OWN_MARK: std::sync::LazyLock<i32> = std::sync::LazyLock::new(rand::random);

/// Tells one state of a game from any other that has had the same version.
pub fn fresh_stamp() -> i64 {
    i64::from(*OWN_MARK) << 32 | i64::from(rand::random::<u32>())
}

pub fn is_own_stamp(stamp: i64) -> bool {
    stamp >> 32 == i64::from(*OWN_MARK)
}

pub fn fresh_invite_code() -> InviteCode {
    InviteCode(rand::random_range(0..1 << 40))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fresh_ids_rise() {
        assert!((0..10_000).map(|_| fresh_id()).is_sorted_by(|a, b| a < b));
    }
}
