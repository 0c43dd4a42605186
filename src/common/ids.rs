//! New identifiers.

use std::sync::atomic::{AtomicI64, Ordering};

use talon_engine::id::InviteCode;
use talon_engine::time::Millis;

use crate::common::clock::Clock;
use crate::common::random;

const EPOCH_2026: Millis = 1_767_225_600_000;
const RANDOM_BITS: u32 = 21;

/// Unique within this process. Between instances a clash is rare, and the primary key refuses it.
/// The time comes first, so that new rows, and with them the games in play, lie together in the database.
pub fn fresh_id<I: From<i64>>() -> I {
    static LAST: AtomicI64 = AtomicI64::new(0);
    #[cfg(test)]
    if let Some(seeded) = random::Seeded::if_any() {
        return seeded.next_id().into();
    }
    let drawn = (Clock::System.now() - EPOCH_2026).max(0) << RANDOM_BITS | random::within(0..1 << RANDOM_BITS);
    let last = LAST.update(Ordering::Relaxed, Ordering::Relaxed, |last| drawn.max(last + 1));
    drawn.max(last + 1).into()
}

/// When an id was made.
pub fn time_of(id: impl Into<i64>) -> Millis {
    (id.into() >> RANDOM_BITS) + EPOCH_2026
}

pub fn fresh_invite_code() -> InviteCode {
    InviteCode(random::within(0..1 << 40))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fresh_ids_rise() {
        assert!((0..10_000).map(|_| fresh_id::<i64>()).is_sorted_by(|a, b| a < b));
    }
}
