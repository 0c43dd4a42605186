//! Whether enough people are playing for a commit to be worth holding back.

use std::time::Duration;

use talon_engine::id::PlayerId;
use tokio::time::Instant;

/// The server is busy while this many players have had a turn in this time. It counts players, not games or moves, so
/// that a few cannot make everyone wait by playing fast or at many tables.
const PLAYERS: usize = 32;
const SPAN: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Traffic {
    /// The last few players to have had a turn, and when: the latest last.
    latest: Vec<(PlayerId, Instant)>,
}

impl Traffic {
    pub fn is_busy_after(&mut self, players_to_move: impl Iterator<Item = PlayerId>, now: Instant) -> bool {
        for id in players_to_move.take(PLAYERS) {
            self.latest.retain(|(player, _)| *player != id);
            self.latest.push((id, now));
        }
        self.latest.drain(..self.latest.len().saturating_sub(PLAYERS));
        self.latest.len() == PLAYERS && now - self.latest[0].1 < SPAN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_players_at_once_are_busy_but_not_a_few_fast_ones_nor_many_slow_ones() {
        let is_busy = |players: i64, millis_apart: u64| {
            let (mut traffic, start) = (Traffic::default(), Instant::now());
            let at = |turn: i64| start + Duration::from_millis(turn as u64 * millis_apart);
            (0..1000).any(|turn| traffic.is_busy_after([PlayerId(turn % players)].into_iter(), at(turn)))
        };
        assert_eq!([is_busy(32, 2), is_busy(31, 0), is_busy(1000, 10)], [true, false, false]);
    }
}
