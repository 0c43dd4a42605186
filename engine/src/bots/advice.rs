//! What the master thinks of a position.

use super::best;
use crate::rules::Moves;

#[derive(Debug, PartialEq)]
pub struct Advice<M> {
    pub best: M,
    /// Each legal move in order, with the seat's chance of winning the match if it makes that move.
    pub chances: Moves<(M, f32)>,
}

impl<M: Copy + PartialEq> Advice<M> {
    /// Picks the best move by worth rather than by chance, because the chances all become equal once the match is
    /// nearly decided.
    pub(crate) fn new(worths: Moves<(M, f32)>, chance: impl Fn(f32) -> f32) -> Self {
        let chances = worths.iter().map(|&(action, worth)| (action, chance(worth))).collect();
        Advice { best: best(worths).0, chances }
    }

    /// Makes `best` the advice, and caps every other move's chance at `chance`. This is for a move that should never be
    /// put off, such as going out.
    pub(crate) fn insisting_on(self, best: M, chance: f32) -> Self {
        let capped = |(action, own): (M, f32)| (action, if action == best { chance } else { own.min(chance) });
        Advice { best, chances: self.chances.into_iter().map(capped).collect() }
    }

    /// The chance of winning the match after `action`, or 0 if it is not legal.
    pub fn chance_of(&self, action: M) -> f32 {
        self.chances.iter().find(|(legal, _)| *legal == action).map_or(0.0, |(_, chance)| *chance)
    }
}
