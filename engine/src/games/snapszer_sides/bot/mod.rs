//! Bots for three and four players. The expert and the master roll out each move with `regular`'s heuristics, in
//! sampled deals that explain the play so far.

mod habits;
mod memory;
mod search;
mod stakes;
mod worlds;

use memory::Memory;
use rand::RngExt;
use rand::seq::IndexedRandom;
use stakes::Stakes;

use super::{Match, Move};
use crate::bots::{Advice, Dice, Haste, Sight, Tactics};
use crate::time::Millis;

/// How often the novice makes a random move in place of its card or marriage.
const NOVICE_LAPSES: f64 = 0.7;
/// The master's budgets, in simulated moves: for a call or a declaration, and for a card. The first is larger because
/// its roll-outs vary more.
const BUDGETS: [u64; 2] = [220_000, 70_000];
/// The master expects to outplay the table, so it is slower than an equal player to stake the match on one deal.
const MASTERS_EDGE: f64 = 1.7;
/// The expert is the master with its budget divided by this.
const EXPERT_HASTE: Haste = 40;

fn think<const SEATS: usize>(sight: &Sight<Match<SEATS>>, edge: f64, dice: &mut Dice, haste: Haste) -> Advice<Move> {
    let stakes = Stakes::new(sight.seat, edge, &sight.view.common.scores, &sight.options);
    let budget = BUDGETS[usize::from(matches!(sight.legal[0], Move::Play { .. }))] / haste;
    let worths = search::worths(&Memory::of(sight), &sight.legal, &stakes, budget, dice);
    let to_play = if sight.view.with_caller.is_none() { 1.0 } else { (sight.view.hand.size() * SEATS) as f32 / 24.0 };
    Advice::new(worths, |worth| stakes.chance(worth, to_play))
}

impl<const SEATS: usize> Tactics for Match<SEATS> {
    const RATINGS: [i32; 4] = if SEATS == 3 { [1130, 1500, 1820, 1900] } else { [1360, 1500, 1640, 1700] };
    // Thinking time could reveal the secret partner: a seat that can only pass, or knows the sides, is quicker.
    const MOVE_TIME_STEP: Option<Millis> = if SEATS == 4 { Some(50) } else { None };

    /// Calls as `regular` does, never declares, and plays the card with the most points.
    fn baseline(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        let points = |action: &Move| if let Move::Play { card } = action { Some(card.points()) } else { None };
        match Self::regular(sight, dice) {
            call @ (Move::CallSuit { .. } | Move::CallCard { .. }) => call,
            _ => sight.legal.iter().copied().rev().max_by_key(points).unwrap_or(Move::Pass),
        }
    }

    fn novice(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        match (Self::regular(sight, dice), sight.legal.choose(dice)) {
            (Move::Double | Move::Snapszer, _) => Move::Pass,
            (Move::Play { .. } | Move::Marriage { .. }, Some(any)) if dice.random_bool(NOVICE_LAPSES) => *any,
            (sound, _) => sound,
        }
    }

    fn regular(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        let memory = Memory::of(sight);
        habits::choose(&memory.replay(memory.sample(dice), |_, _| {}), &sight.options)
    }

    fn expert(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Move {
        Self::master(sight, dice, haste.saturating_mul(EXPERT_HASTE))
    }

    fn master(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Move {
        think(sight, MASTERS_EDGE, dice, haste).best
    }

    fn advise(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Advice<Move> {
        think(sight, 1.0, dice, haste)
    }
}
