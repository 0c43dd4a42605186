//! What each result of a deal does to the chance of winning the match.

use std::sync::LazyLock;

use crate::bots::swing::Swing;
use crate::games::snapszer::DealOutcome;
use crate::rules::Seat;

/// How often a deal is worth 1, 2, 3 and 6 game points.
const DEAL_VALUES: [(usize, f64); 4] = [(1, 0.44), (2, 0.37), (3, 0.16), (6, 0.03)];
const LONGEST_MATCH: usize = 99;

/// The chance of winning the match between equal players, indexed by the game points that one needs and then by those
/// that the other needs.
static CHANCES: LazyLock<Vec<[f64; LONGEST_MATCH + 1]>> = LazyLock::new(|| {
    let mut chances = vec![[0.0; LONGEST_MATCH + 1]; LONGEST_MATCH + 1];
    chances[0].fill(1.0);
    for mine in 1..=LONGEST_MATCH {
        for theirs in 1..=LONGEST_MATCH {
            let either_way = |&(points, share): &(usize, f64)| {
                let won = chances[mine.saturating_sub(points)][theirs];
                share * (won + chances[mine][theirs.saturating_sub(points)]) / 2.0
            };
            chances[mine][theirs] = DEAL_VALUES.iter().map(either_way).sum();
        }
    }
    chances
});

pub struct Stakes {
    /// The worth to seat 0 of each result from -6 to 6 game points.
    worths: [f32; 13],
    swing: Swing,
}

impl Stakes {
    /// `needs` are the game points that each seat is short of the match.
    pub fn new(needs: [i32; 2]) -> Stakes {
        let after = |points: i32| {
            let [first, second] = [needs[0] - points.max(0), needs[1] + points.min(0)].map(|need| need.max(0) as usize);
            CHANCES[first][second] + f64::from(points) * Swing::POINT
        };
        let swing = Swing::between(after(-3), after(3));
        Stakes { worths: std::array::from_fn(|index| swing.worth(after(index as i32 - 6))), swing }
    }

    /// The worth to `seat` of winning `game_points`, which is negative for a loss.
    pub fn worth(&self, seat: Seat, game_points: i8) -> f32 {
        if seat == 0 { self.worths[(6 + game_points) as usize] } else { -self.worths[(6 - game_points) as usize] }
    }

    pub fn worth_of(&self, seat: Seat, outcome: DealOutcome) -> f32 {
        self.worth(seat, super::solver::game_points(outcome, seat))
    }

    pub fn chance(&self, seat: Seat, worth: f32) -> f32 {
        if seat == 0 { self.swing.chance(worth) } else { 1.0 - self.swing.chance(-worth) }
    }
}
