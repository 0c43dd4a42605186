//! What each end of a round does to the chance of winning the match.

use crate::bots::Sight;
use crate::bots::swing::Swing;
use crate::games::chinchon::{Arrangement, Chinchon, Ending};
use crate::rules::Seat;

/// What a round usually costs those who do not end it.
const USUAL_LOSS: i32 = 20;
/// Worths are clamped to this, since a larger result says more about luck than about the moves before it.
pub const MOST_WORTH: f32 = 8.0;

/// The parameters of [`chance_after`], fitted to the results of self-play.
const STEEPNESS: f64 = 0.52;
const CUSHION: i32 = 10;
const REENTRY_ROOM: i32 = 12;
/// What one point adds to the log-odds of winning: with one round to go, and in a match with no limit on rounds.
const LAST_ROUND_SLOPE: f64 = 0.08;
const USUAL_SLOPE: f64 = 0.025;

pub struct Stakes<'a> {
    sight: &'a Sight<Chinchon>,
    pub swing: Swing,
}

/// The chance of winning between equal players, once a round has added to each total.
///
/// A player's odds grow with the square root of their room below `out_at`, so a lead counts for more the less play
/// remains.
pub fn chance_after(sight: &Sight<Chinchon>, added: impl Fn(Seat) -> i32) -> f64 {
    let (view, me) = (&sight.view, sight.seat);
    let room = |seat: Seat| sight.options.out_at - view.scores[seat] - added(seat);
    let playing = || (0..view.scores.len()).filter(|seat| view.in_play[*seat] || view.reentries_left[*seat] > 0);
    let rivals = || playing().filter(|seat| *seat != me);
    let still_in = || playing().filter(|seat| room(*seat) > 0);
    let rounds_left = sight.options.rounds_after(view.round);
    if still_in().count() < 2 || rounds_left == Some(0) {
        let lead = room(me) - rivals().map(room).max().unwrap_or(i32::MIN / 2);
        return f64::from(lead.signum() + 1) / 2.0;
    }
    let least_room = still_in().map(room).min().unwrap_or(1);
    let hurry = rounds_left.map_or(0.0, |left| (LAST_ROUND_SLOPE / f64::from(left).sqrt() - USUAL_SLOPE).max(0.0));
    let strength = |seat: Seat| {
        let lives = view.reentries_left[seat] - i32::from(room(seat) <= 0);
        let room = if room(seat) > 0 { room(seat) } else { least_room };
        // With two players left, going out ends the match, so re-entries are worth nothing.
        let spare = if still_in().count() > 2 { lives.min(3) * REENTRY_ROOM } else { 0 };
        let odds = STEEPNESS * f64::from(room + spare + CUSHION).sqrt() + hurry * f64::from(room - least_room);
        if lives < 0 { 0.0 } else { odds.exp() }
    };
    strength(me) / playing().map(strength).sum::<f64>()
}

impl<'a> Stakes<'a> {
    pub fn of(sight: &'a Sight<Chinchon>) -> Self {
        let bad = Self::merit(sight, USUAL_LOSS, 0);
        let good = Self::merit(sight, 0, USUAL_LOSS);
        Stakes { sight, swing: Swing::between(bad, good.max(bad + Swing::POINT)) }
    }

    fn merit(sight: &Sight<Chinchon>, own: i32, others: i32) -> f64 {
        let chance = chance_after(sight, |seat| if seat == sight.seat { own } else { others });
        chance + f64::from(others - own) * Swing::POINT
    }

    /// The worth of a round that adds `own` to this seat's total, and `others` to each other seat's.
    pub fn worth(&self, own: i32, others: i32) -> f32 {
        self.swing.worth(Self::merit(self.sight, own, others)).clamp(-MOST_WORTH, MOST_WORTH)
    }

    /// The worth of a Chinchón, assuming that the others hold typical hands.
    pub fn worth_of_chinchon(&self) -> f32 {
        let Sight { options, view, seat, .. } = self.sight;
        let ending = Ending { arrangement: Arrangement { melds: [0; 2], loose: 0, points: 0 }, chinchon: true };
        if ending.wins_match(options) {
            return self.swing.worth(1.0).clamp(1.0, MOST_WORTH);
        }
        self.worth(ending.added(options, view.scores[*seat]), if options.chinchon_full_hands { 42 } else { 12 })
    }

    /// The worth of a round that added `added` to the totals. `winner` is set if it ended the match.
    pub fn worth_of_result(&self, added: &[i32], winner: Option<Seat>) -> f32 {
        let me = self.sight.seat;
        let chance = winner.map_or_else(|| chance_after(self.sight, |seat| added[seat]), |seat| f64::from(seat == me));
        let others = (added.iter().sum::<i32>() - added[me]) / (added.len() as i32 - 1);
        self.swing.worth(chance + f64::from(others - added[me]) * Swing::POINT).clamp(-MOST_WORTH, MOST_WORTH)
    }
}
