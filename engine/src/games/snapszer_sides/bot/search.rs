//! Sequential halving: rolls out the legal moves in the same sampled deals, and drops the worse half after each heat.

use super::habits;
use super::memory::Memory;
use super::stakes::Stakes;
use super::worlds::Worlds;
use crate::bots::Dice;
use crate::games::snapszer_sides::deal::Deal;
use crate::games::snapszer_sides::{Move, Options};
use crate::rules::{DiscardEvents, Moves};

/// Each heat samples at least this many deals, however small the budget.
const FEWEST_WORLDS: u32 = 12;

/// A roll-out: what `first` is worth to the seat on turn if all then play as `regular`. Each move adds one to `work`.
fn play_out(mut deal: Deal, first: Move, options: &Options, stakes: &Stakes, work: &mut u64) -> f32 {
    let mut action = first;
    loop {
        *work += 1;
        if let Some(outcome) = deal.advance(action, &mut DiscardEvents) {
            return stakes.worth_of(outcome);
        }
        action = habits::choose(&deal, options);
    }
}

/// The worth of each legal move, after about `budget` simulated moves.
pub fn worths(memory: &Memory, legal: &[Move], stakes: &Stakes, budget: u64, dice: &mut Dice) -> Moves<(Move, f32)> {
    let mut worlds = Worlds::new(memory, dice);
    let heats = legal.len().max(2).next_power_of_two().ilog2();
    let mut worths: Moves<_> = legal.iter().map(|action| (*action, 0.0)).collect();
    // Each move that is still in the running, by its place, with its total over all the deals so far.
    let mut field: Moves<_> = (0..legal.len()).map(|place| (place, 0.0_f32)).collect();
    let mut tried = 0;
    let mut work = 0;
    let mut best = 0.0;
    for heat in 1..=heats {
        while tried < FEWEST_WORLDS * heat || work < budget / u64::from(heats) * u64::from(heat) {
            let world = worlds.next(dice, &mut work);
            for (place, total) in &mut field {
                *total += play_out(world, legal[*place], &memory.options, stakes, &mut work);
            }
            tried += 1;
        }
        field.sort_by(|a, b| b.1.total_cmp(&a.1));
        // A move that has dropped out stays as far behind the best as it was then.
        let change = field[0].1 / tried as f32 - best;
        worths.iter_mut().for_each(|(_, worth)| *worth += change);
        field.iter().for_each(|(place, total)| worths[*place].1 = total / tried as f32);
        best += change;
        field.truncate(field.len().div_ceil(2));
    }
    worths
}
