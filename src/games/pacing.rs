//! How far apart batches of moves start. Waiting lets more moves share one sync, which pays only if many are coming.

use std::time::Duration;

use tokio::time::Instant;

/// A move counts towards the load for about this long.
const MEMORY: Duration = Duration::from_millis(100);
/// For each move a second. So batches start 2 ms apart at 2,000 moves a second.
const SPACING_PER_MOVE: Duration = Duration::from_micros(1);
const WIDEST_SPACING: Duration = Duration::from_millis(6);
/// The runtime's timers cannot wait for less.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

pub struct Pacing {
    moves_per_second: f64,
    last_batch_at: Instant,
}

impl Default for Pacing {
    fn default() -> Pacing {
        Pacing { moves_per_second: 0.0, last_batch_at: Instant::now() }
    }
}

impl Pacing {
    pub fn count_batch(&mut self, moves: usize, now: Instant) {
        let remembered = (-(now - self.last_batch_at).div_duration_f64(MEMORY)).exp();
        self.moves_per_second = self.moves_per_second * remembered + moves as f64 / MEMORY.as_secs_f64();
        self.last_batch_at = now;
    }

    /// `None` if the next batch should start at once.
    pub fn next_batch_at(&self, now: Instant) -> Option<Instant> {
        let spacing = SPACING_PER_MOVE.mul_f64(self.moves_per_second).min(WIDEST_SPACING);
        Some(self.last_batch_at + spacing).filter(|due| *due >= now + SHORTEST_WAIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_grows_with_the_load_up_to_a_limit() {
        let millis_at = |moves_per_second: u32| {
            let (mut pacing, mut now) = (Pacing::default(), Instant::now());
            for _ in 0..moves_per_second {
                now += Duration::from_secs(1) / moves_per_second;
                pacing.count_batch(1, now);
            }
            pacing.next_batch_at(now).map(|due| ((due - now).as_secs_f64() * 1000.0).round())
        };
        assert_eq!([50, 500, 2000, 4000, 50_000].map(millis_at), [None, None, Some(2.0), Some(4.0), Some(6.0)]);
    }
}
