//! Refines the network's guesses with roll-outs. Their deals are determinizations, weighted by how well they explain
//! the other player's moves.

use arrayvec::ArrayVec;
use rand::RngExt;

use super::Memory;
use super::judge::{Judge, WORK_OF_A_THOUGHT};
use super::position::Position;
use crate::bots::{Dice, best, race};
use crate::games::snapszer::{Move, Stage, TALON};
use crate::rules::Moves;

/// A move that loses this much worth is taken to be half as likely as the best one.
const PLAUSIBLE_LOSS: f32 = 0.045;
/// The least likelihood of any move, so that no hand is ruled out for a player who errs or bluffs.
const BLUNDERS: f32 = 0.03;
/// After this many sampled deals are rejected, the one that came nearest to being accepted is used.
const TRIES: usize = 10;
/// With a smaller budget than this, a search would add only noise to the guesses.
const FEWEST_THOUGHTS: u64 = 100;
/// The λ of a roll-out: see [`Judge::play_out`].
const ROLLOUT_LAMBDA: f32 = 0.6;

/// Any announcements, then the move that ends the turn. They are searched as one, because an announcement alone would
/// be credited with the best lead for each sampled deal, which the player cannot know (strategy fusion).
type Plan = ArrayVec<Move, 4>;

/// Adds each plan that goes on from `start`, with a guess at its worth. `worth` is the guess for the best of them.
fn add_plans(judge: &mut Judge, position: &Position, start: &Plan, worth: Option<f32>, plans: &mut Vec<(Plan, f32)>) {
    let worths = judge.worths(position);
    let shift = worth.map_or(0.0, |worth| worth - best(worths.clone()).1);
    for (action, worth) in worths {
        let plan: Plan = start.iter().copied().chain([action]).collect();
        let is_announcement = matches!(action, Move::Snapszer | Move::Exchange | Move::Close);
        if is_announcement && position.deal.stage != Stage::AskingDealer {
            let mut next = *position;
            next.advance(&judge.options, action);
            add_plans(judge, &next, &plan, Some(worth + shift), plans);
        } else {
            plans.push((plan, worth + shift));
        }
    }
}

/// Rejection sampling: draws a deal in proportion to how likely the other player's moves would have been with those
/// cards.
fn likely_deal(judge: &mut Judge, memory: &Memory, dice: &mut Dice) -> Position {
    let mut likeliest = (memory.known.deal, -1.0);
    for _ in 0..TRIES {
        let deal = memory.sample(dice);
        let needed = dice.random::<f32>();
        let mut likelihood = 1.0;
        let convinces = memory.moves_behind(&deal, dice).all(|(position, action)| {
            let worths = judge.worths(&position);
            let made = worths.iter().find(|(legal, _)| *legal == action).map_or(f32::MIN, |(_, worth)| *worth);
            let regret = (best(worths).1 - made) / PLAUSIBLE_LOSS;
            likelihood *= BLUNDERS + (1.0 - BLUNDERS) / (1.0 + regret * regret);
            likelihood > needed
        });
        if convinces {
            return Position { deal, ..memory.known };
        } else if likelihood / needed > likeliest.1 {
            likeliest = (deal, likelihood / needed);
        }
    }
    Position { deal: likeliest.0, ..memory.known }
}

/// The worth of each legal move, using at most about `budget` forward passes of the network.
pub fn worths(judge: &mut Judge, memory: &Memory, budget: u64, dice: &mut Dice) -> Moves<(Move, f32)> {
    let position = Position { deal: memory.sample(dice), ..memory.known };
    let mut worths = judge.worths(&position);
    if usize::from(position.deal.drawn) == TALON || budget < FEWEST_THOUGHTS {
        return worths;
    }
    let mut plans = Vec::new();
    add_plans(judge, &position, &Plan::new(), None, &mut plans);
    let guesses: Vec<_> = plans.iter().map(|(_, guess)| *guess).collect();
    let estimates = race::estimates(&guesses, budget * WORK_OF_A_THOUGHT, |field| {
        let before = judge.work;
        let world = likely_deal(judge, memory, dice);
        field.iter_mut().for_each(|(plan, worth)| *worth = judge.play_out(world, &plans[*plan].0, ROLLOUT_LAMBDA));
        judge.work - before
    });
    for (action, worth) in &mut worths {
        let begun = plans.iter().zip(&estimates).filter(|((plan, _), _)| plan[0] == *action);
        *worth = begun.map(|(_, estimate)| *estimate).fold(f32::MIN, f32::max);
    }
    worths
}
