//! The scale that bots judge moves on.

/// Turns a chance of winning the match into a worth: -1 for a bad end to this deal and 1 for a good one, whatever
/// the score. So a network learns as much from a long or lopsided match as from a close one.
#[derive(Clone, Copy)]
pub struct Swing {
    middle: f64,
    reach: f64,
}

impl Swing {
    /// Added to a chance for each point gained, so that points still count in a match that is all but decided.
    pub const POINT: f64 = 1e-6;

    pub fn between(bad: f64, good: f64) -> Swing {
        Swing { middle: (good + bad) / 2.0, reach: (good - bad) / 2.0 }
    }

    pub fn worth(self, chance: f64) -> f32 {
        ((chance - self.middle) / self.reach) as f32
    }

    pub fn chance(self, worth: f32) -> f32 {
        (self.middle + self.reach * f64::from(worth)).clamp(0.0, 1.0) as f32
    }
}
