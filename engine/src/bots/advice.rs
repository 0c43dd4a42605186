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
    /// Worths still tell moves apart when the match is all but decided, and their chances no longer do.
    pub(crate) fn new(worths: Moves<(M, f32)>, chance: impl Fn(f32) -> f32) -> Self {
        let chances = worths.iter().map(|&(action, worth)| (action, chance(worth))).collect();
        Advice { best: best(worths).0, chances }
    }

    /// For a move that is never worth putting off, whatever the estimates of the others say.
    pub(crate) fn insisting_on(self, best: M, chance: f32) -> Self {
        let capped = |(action, own): (M, f32)| (action, if action == best { chance } else { own.min(chance) });
        Advice { best, chances: self.chances.into_iter().map(capped).collect() }
    }

    /// Of a legal move.
    pub fn chance_of(&self, action: M) -> f32 {
        self.chances.iter().find(|(legal, _)| *legal == action).map_or(0.0, |(_, chance)| *chance)
    }
}
