//! Snapszer bots.

mod baseline;
mod clues;
mod habits;
mod judge;
mod lessons;
mod memory;
mod position;
mod search;
mod solver;
mod stakes;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use judge::Judge;
use memory::Memory;
use rand::RngExt;
use rand::seq::IteratorRandom;
use stakes::Stakes;

use crate::bots::network::Network;
use crate::bots::training::TrainingPlan;
use crate::bots::{Advice, Dice, Haste, Sight, Tactics};
use crate::games::snapszer::{Move, Snapszer};
use crate::rules::DiscardEvents;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(position::SHAPE, include_bytes!("weights.bin")));

/// How often the novice plays a random card.
const NOVICE_LAPSES: f64 = 0.45;
/// The master's budget for one decision, in forward passes of the network.
const BUDGET: u64 = 6500;
/// The expert is the master with its budget divided by this.
const EXPERT_HASTE: Haste = 20;

/// Claims if that is legal, since going out is never worth putting off.
fn claim_or(sight: &Sight<Snapszer>, otherwise: impl FnOnce(Memory) -> Move) -> Move {
    if sight.legal.contains(&Move::Claim) { Move::Claim } else { otherwise(Memory::of(sight)) }
}

fn judge(sight: &Sight<Snapszer>, memory: &Memory) -> Judge<'static> {
    let stakes = Stakes::new(sight.view.scores.map(|score| sight.options.match_points - score));
    Judge::new(&NETWORK, memory.options, stakes)
}

impl Tactics for Snapszer {
    const RATINGS: [i32; 4] = [770, 1500, 2020, 2100];
    const TRAINING: Option<TrainingPlan> = Some(lessons::TRAINING);

    fn baseline(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        claim_or(sight, |memory| baseline::choose(&memory, &sight.legal, dice))
    }

    fn novice(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        let any_card = sight.legal.iter().filter(|action| matches!(action, Move::Play { .. })).choose(dice);
        match (Self::regular(sight, dice), any_card) {
            (Move::Close | Move::Snapszer, Some(card)) => *card,
            (Move::Play { .. }, Some(card)) if dice.random_bool(NOVICE_LAPSES) => *card,
            (sound, _) => sound,
        }
    }

    fn regular(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        claim_or(sight, |memory| habits::choose(&memory.sample(dice), &memory.options))
    }

    fn expert(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Move {
        Self::master(sight, dice, haste.saturating_mul(EXPERT_HASTE))
    }

    fn master(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Move {
        Self::advise(sight, dice, haste).best
    }

    fn advise(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Advice<Move> {
        let (memory, me) = (Memory::of(sight), sight.seat);
        let (mut judge, mut deal) = (judge(sight, &memory), memory.known.deal);
        // Only a claim can be made out of turn.
        let worths = if deal.turn == me {
            search::worths(&mut judge, &memory, BUDGET / haste, dice)
        } else {
            [(Move::Claim, 0.0)].into_iter().collect()
        };
        let chance = |worth| judge.stakes.chance(me, worth);
        let advice = Advice::new(worths, chance);
        match sight
            .legal
            .contains(&Move::Claim)
            .then(|| deal.advance(&memory.options, me, Move::Claim, &mut DiscardEvents))
        {
            Some(Some(outcome)) => advice.insisting_on(Move::Claim, chance(judge.stakes.worth_of(me, outcome))),
            _ => advice,
        }
    }
}
