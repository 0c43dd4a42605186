//! Samples deals in proportion to how well they explain the other players' moves. That is how a bot infers the partner.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::habits;
use super::memory::{Layout, Memory};
use crate::bots::Dice;
use crate::cards::hungarian::{CardSet, Suit};
use crate::games::snapszer_sides::Move;
use crate::games::snapszer_sides::deal::Deal;

/// The likelihood of a move that `regular` would not make, relative to one that it would.
const DEPARTURES: f32 = 0.08;
/// The likelihood of a declaration that `regular` would not make: this factor for each point by which the hand falls
/// short of a double.
const BOLDNESS: f32 = 0.65;
/// The swaps that are tried between samples (thinning), and before the first sample (burn-in).
const STRIDE: usize = 3;
const SETTLING: usize = 30;

/// A Metropolis sampler. Each step proposes that two of the other seats swap a card.
pub struct Worlds<'a> {
    memory: &'a Memory,
    layout: Layout,
    deal: Deal,
    likelihood: f32,
}

/// The caller had seen only half of their hand, so the call is weak evidence about the whole of it.
fn likelihood_of_call(hand: CardSet, trump: Suit, above_called_card: CardSet) -> f32 {
    let weight = |suit| (hand.of(suit).size() as f32).powi(3);
    let share = weight(trump) / Suit::ALL.into_iter().map(weight).sum::<f32>();
    (0.02 + share) * DEPARTURES.powi((above_called_card - hand).size() as i32)
}

impl<'a> Worlds<'a> {
    pub fn new(memory: &'a Memory, dice: &mut Dice) -> Self {
        let mut worlds = Worlds::at(memory, memory.sample(dice), &mut 0);
        (0..SETTLING).for_each(|_| worlds.step(dice, &mut 0));
        worlds
    }

    fn at(memory: &'a Memory, layout: Layout, work: &mut u64) -> Self {
        let mut likelihood = 1.0;
        let deal = memory.replay(layout, |deal, action| {
            *work += 1;
            likelihood *= match action {
                _ if deal.turn == memory.me => 1.0,
                Move::CallSuit { suit } => likelihood_of_call(layout[deal.turn], suit, CardSet::EMPTY),
                Move::CallCard { card } => likelihood_of_call(layout[deal.turn], card.suit(), card.superiors()),
                _ if action == habits::choose(deal, &memory.options) => 1.0,
                // Even a player who is bolder than `regular` declares more often with a good hand than with a bad one.
                Move::Double | Move::Snapszer => {
                    BOLDNESS.powi((2 * i32::from(deal.doubles) - habits::surplus(deal)).max(1))
                }
                _ => DEPARTURES,
            };
        });
        Worlds { memory, layout, deal, likelihood }
    }

    /// Samples the next deal. Each move that is replayed adds one to `work`.
    pub fn next(&mut self, dice: &mut Dice, work: &mut u64) -> Deal {
        if self.deal.undealt == Layout::default() {
            (0..STRIDE).for_each(|_| self.step(dice, work));
        } else {
            // Before the call there are no moves to explain, so any layout will do.
            *self = Worlds::at(self.memory, self.memory.sample(dice), work);
        }
        self.deal
    }

    fn step(&mut self, dice: &mut Dice, work: &mut u64) {
        let Memory { seats, me, known, denied, .. } = self.memory;
        let first = dice.random_range(0..seats - 1);
        let gap = dice.random_range(1..seats - 1);
        let [one, other] = [first, (first + gap) % (seats - 1)].map(|place| (me + 1 + place) % seats);
        let mut movable =
            |from: usize, to: usize| (self.layout[from] - known[from] - denied[to]).into_iter().choose(dice);
        let (Some(given), Some(taken)) = (movable(one, other), movable(other, one)) else { return };
        let mut layout = self.layout;
        (layout[one], layout[other]) = ((layout[one] - given) | taken, (layout[other] - taken) | given);
        let swapped = Worlds::at(self.memory, layout, work);
        if swapped.likelihood >= self.likelihood * dice.random::<f32>() {
            *self = swapped;
        }
    }
}
