//! What each result of a deal does to one seat's chance of winning the match. A shared win counts as its share.

use crate::bots::swing::Swing;
use crate::games::snapszer_sides::Options;
use crate::games::snapszer_sides::scoring::DealOutcome;
use crate::rules::Seat;

/// How fast a seat's odds fall as it needs more game points. Fitted to the results of self-play.
const STEEPNESS: f64 = 1.25;
/// Roll-outs are too hopeful, since real players defend better than the heuristics. This share of the gain that they
/// predict over a whole deal is taken off.
const OPTIMISM: f32 = 0.27;
/// The game points won or lost that count as a worth of 1 or -1.
const USUAL_SWING: i32 = 3;

pub struct Stakes {
    race: Race,
    swing: Swing,
}

struct Race {
    me: Seat,
    /// What this seat's odds are multiplied by, for being the better player.
    edge: f64,
    /// By seat, the game points that it is short of the match.
    needs: Vec<i32>,
}

impl Race {
    /// A seat's odds fall with the square root of its need, so a lead counts for more the less play remains.
    fn chance_after(&self, wins: impl Fn(Seat) -> bool, game_points: i32) -> f64 {
        let need = |seat: Seat| self.needs[seat] - if wins(seat) { game_points } else { 0 };
        let least = (0..self.needs.len()).map(need).min().unwrap_or(0);
        let odds = |seat| match least {
            ..=0 => f64::from(need(seat) == least),
            _ => (-STEEPNESS * f64::from(need(seat)).sqrt()).exp() * if seat == self.me { self.edge } else { 1.0 },
        };
        odds(self.me) / (0..self.needs.len()).map(odds).sum::<f64>()
    }
}

impl Stakes {
    pub fn new(me: Seat, edge: f64, scores: &[i32], options: &Options) -> Stakes {
        let race = Race { me, edge, needs: scores.iter().map(|score| options.match_points - score).collect() };
        let [bad, good] = [false, true].map(|won| race.chance_after(|seat| (seat == me) == won, USUAL_SWING));
        Stakes { race, swing: Swing::between(bad, good.max(bad + Swing::POINT)) }
    }

    /// The chance of winning the match at `worth`, corrected for `OPTIMISM`. `to_play` is the share of the hand that is
    /// left.
    pub fn chance(&self, worth: f32, to_play: f32) -> f32 {
        let found = self.swing.chance(worth);
        let before = self.race.chance_after(|_| false, 0) as f32;
        found - OPTIMISM * to_play * (found - before).max(0.0)
    }

    pub fn worth_of(&self, DealOutcome { winners, game_points, .. }: DealOutcome) -> f32 {
        let gain = if winners.has(self.race.me) { game_points } else { -game_points };
        let chance = self.race.chance_after(|seat| winners.has(seat), game_points);
        self.swing.worth(chance + f64::from(gain) * Swing::POINT)
    }
}
