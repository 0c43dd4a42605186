//! Matches between bots, with no server involved.

use std::time::Duration;

use super::{Sight, Strategy, Tactics, choose};
use crate::{
    cards::Chance,
    games::{Refusal, Seat},
};

/// As on the server by default, a match this long is called off.
const MOST_MOVES: u64 = 20_000;

/// Plays one match, and returns its winner unless it had to be called off.
///
/// `time` runs each decision, so that the caller can put a clock to it.
pub fn play_match<R: Tactics>(
    options: R::Options,
    players: &[Strategy],
    seed: u64,
    mut time: impl FnMut(Seat, &mut dyn FnMut()),
) -> Result<Option<Seat>, Refusal> {
    let chance = Chance { key: Chance::key(&[0; 32], [seed.to_string().as_str()]), stacked: &[] };
    let mut facts = Vec::new();
    let mut game = R::start(options, players.len(), chance.first_dealer(players.len()), &chance, &mut facts);
    for count in 0..MOST_MOVES {
        let Some(seat) = game.turn() else { break };
        let sight = Sight::of(&game, &facts, seat);
        let mut action = None;
        time(seat, &mut || action = choose(players[seat], &sight, seed.wrapping_mul(MOST_MOVES).wrapping_add(count)));
        let (deal, earlier) = (game.deal_number(), facts.len());
        game.apply(seat, action.ok_or(Refusal::GameOver)?, &chance, &mut facts)?;
        if game.deal_number() != deal {
            facts.drain(..earlier);
        }
    }
    Ok(game.winner())
}

/// One side's results over many matches.
#[derive(Default)]
pub struct Tally {
    pub wins: u64,
    pub thinking: Vec<Duration>,
}

impl Tally {
    /// The 95% Wilson interval of the share of `matches` won.
    pub fn interval(&self, matches: u64) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (n, share) = (matches as f64, self.wins as f64 / matches as f64);
        let centre = share + Z * Z / (2.0 * n);
        let spread = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        (((centre - spread) / scale).max(0.0), (centre + spread) / scale)
    }
}
