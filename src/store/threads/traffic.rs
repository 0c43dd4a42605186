//! Whether enough games are in play for a commit to be worth holding back.

use std::time::{Duration, Instant};

/// The server is busy while this many games have had a move in this time. So a few players never wait, however fast
/// they are.
const GAMES: usize = 8;
const SPAN: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Traffic {
    /// The last few games to have had a move, and when: the latest last.
    latest: Vec<(i64, Instant)>,
}

impl Traffic {
    pub fn is_busy_after(&mut self, moved_games: impl Iterator<Item = i64>, now: Instant) -> bool {
        for id in moved_games.take(GAMES) {
            self.latest.retain(|(game, _)| *game != id);
            self.latest.push((id, now));
        }
        self.latest.drain(..self.latest.len().saturating_sub(GAMES));
        self.latest.len() == GAMES && now - self.latest[0].1 < SPAN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_games_at_once_are_busy_but_not_a_few_fast_ones_nor_many_slow_ones() {
        let is_busy = |games: i64, millis_apart: u64| {
            let (mut traffic, start) = (Traffic::default(), Instant::now());
            let at = |number: i64| start + Duration::from_millis(number as u64 * millis_apart);
            (0..100).any(|number| traffic.is_busy_after([number % games].into_iter(), at(number)))
        };
        assert_eq!([is_busy(8, 2), is_busy(7, 0), is_busy(100, 10)], [true, false, false]);
    }
}
