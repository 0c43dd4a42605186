//! Matches between bots, with no server involved.

use std::time::Duration;

use arrayvec::ArrayVec;

use super::Sight;
use crate::cards::Chance;
use crate::refusal::Refusal;
use crate::rules::{Rules, Seat, winners};

/// As on the server by default, a match this long is called off.
const MOST_MOVES: u64 = 20_000;

/// Plays one match, and returns its winners: none, if it had to be called off. `decide` is given a seed for each move.
pub fn play_match<R: Rules>(
    options: R::Options,
    seats: usize,
    seed: u64,
    mut decide: impl FnMut(&Sight<R>, u64) -> Option<R::Move>,
) -> Result<Winners, Refusal> {
    let chance = Chance { key: Chance::key(&[0; 32], [seed.to_string().as_str()]), stacked: &[] };
    let mut facts = Vec::new();
    let mut game = R::start(options, seats, chance.first_dealer(seats), &chance, &mut facts);
    for count in 0..MOST_MOVES {
        let Some(seat) = game.turn() else { break };
        let action = decide(&Sight::of(&game, &facts, seat), seed.wrapping_mul(MOST_MOVES).wrapping_add(count));
        let (deal, earlier) = (game.deal_number(), facts.len());
        game.apply(seat, action.ok_or(Refusal::GameOver)?, &chance, &mut facts)?;
        if game.deal_number() != deal {
            facts.drain(..earlier);
        }
    }
    Ok(Winners(game.places().map(|places| winners(&places)).unwrap_or_default()))
}

pub struct Winners(pub ArrayVec<Seat, 8>);

impl Winners {
    /// Those who win together share one win.
    pub fn share_of(&self, seat: Seat) -> f64 {
        if self.0.contains(&seat) { 1.0 / self.0.len() as f64 } else { 0.0 }
    }
}

/// One side's results over many matches.
#[derive(Default)]
pub struct Tally {
    pub wins: f64,
    pub thinking: Vec<Duration>,
}

impl Tally {
    /// The 95% Wilson interval of the share of `matches` won.
    pub fn interval(&self, matches: u64) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (n, share) = (matches as f64, self.wins / matches as f64);
        let centre = share + Z * Z / (2.0 * n);
        let spread = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        (((centre - spread) / scale).max(0.0), (centre + spread) / scale)
    }
}

/// Compares the coach's predicted chances with the real results, in ten bands of 10% each.
#[derive(Default)]
pub struct Calibration([Band; 10]);

#[derive(Clone, Copy, Default)]
pub struct Band {
    pub positions: u64,
    /// The sums of the predicted chances and of the wins. They are integers, in millionths, so that they do not depend
    /// on the order in which matches end.
    called: u64,
    won: u64,
}

impl Calibration {
    pub fn add(&mut self, chance: f32, share_won: f64) {
        let band = &mut self.0[((chance * 10.0) as usize).min(9)];
        band.positions += 1;
        band.called += (chance * 1e6) as u64;
        band.won += (share_won * 1e6) as u64;
    }

    pub fn bands(&self) -> impl Iterator<Item = &Band> {
        self.0.iter().filter(|band| band.positions > 0)
    }
}

impl Band {
    pub fn mean_called(&self) -> f64 {
        self.called as f64 / 1e6 / self.positions as f64
    }

    pub fn share_won(&self) -> f64 {
        self.won as f64 / 1e6 / self.positions as f64
    }
}
