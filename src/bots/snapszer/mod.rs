//! Snapszer bots.

mod baseline;
mod expert;
mod habits;
mod memory;
mod solver;

use memory::Memory;
use rand::{RngExt, seq::IteratorRandom};

use super::{Dice, Haste, Sight, Tactics};
use crate::games::snapszer::{Move, Snapszer};

/// How often the novice plays whatever card comes to hand.
const NOVICE_LAPSES: f64 = 0.45;

/// Going out is never worth putting off.
fn claim_or(sight: &Sight<Snapszer>, otherwise: impl FnOnce(Memory) -> Move) -> Move {
    if sight.legal.contains(&Move::Claim) { Move::Claim } else { otherwise(Memory::of(sight)) }
}

impl Tactics for Snapszer {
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
        claim_or(sight, |memory| habits::choose(&memory.imagine(dice), &memory.options))
    }

    fn expert(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Move {
        claim_or(sight, |memory| expert::choose(&memory, sight.view.scores, dice, haste))
    }
}
