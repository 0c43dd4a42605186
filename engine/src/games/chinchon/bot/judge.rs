//! Evaluates each legal move with the value network.

use super::habits::Appraisal;
use super::prospects::Prospects;
use super::situation::{Guess, Situation, Stance};
use super::stakes::MOST_WORTH;
use crate::bots::Sight;
use crate::bots::network::{CachedPrefix, Network};
use crate::cards::latin::Card;
use crate::games::chinchon::{Chinchon, Ending, Hand, Move, Pile, take};
use crate::rules::Moves;

/// To value taking the top discard, only this many of the likeliest discards after it are evaluated.
const DISCARDS_FORESEEN: usize = 3;

pub struct Judge<'a> {
    network: &'a Network,
    sight: &'a Sight<Chinchon>,
    situation: Situation<'a>,
    prefix: CachedPrefix,
}

impl<'a> Judge<'a> {
    /// For a seat that is to draw or to discard.
    pub fn new(network: &'a Network, sight: &'a Sight<Chinchon>) -> Self {
        let situation = Situation::of(sight);
        Judge { network, sight, prefix: network.cache_prefix(&situation.table), situation }
    }

    /// Each legal move with its worth and its network query. Taking the top discard has no query of its own, since it
    /// is valued by looking ahead.
    pub fn guesses(&self) -> impl Iterator<Item = (Move, f32, Option<Guess>)> {
        let view = &self.sight.view;
        let prospects = self.prospects(&view.hand);
        self.sight.legal.iter().map(move |&action| match self.guess_at(&view.hand, &prospects, action) {
            Some(guess) => (action, self.worth(&guess), Some(guess)),
            None => (action, view.discard_top.map_or(0.0, |top| self.worth_of_taking(top)), None),
        })
    }

    pub fn worths(&self) -> Moves<(Move, f32)> {
        let wins = |guess: Option<Guess>| guess.is_some_and(|guess| guess.wins_match);
        self.guesses().map(|(action, worth, guess)| (action, if wins(guess) { f32::MAX } else { worth })).collect()
    }

    pub fn chance(&self, worth: f32) -> f32 {
        self.situation.stakes.swing.chance(worth)
    }

    fn prospects(&self, hand: &Hand) -> Prospects<'a> {
        Prospects::of(&self.sight.options, hand, self.situation.memory.unseen)
    }

    fn worth(&self, guess: &Guess) -> f32 {
        guess.prior + self.network.forward_from(&self.prefix, &guess.inputs).output(guess.output)
    }

    /// `None` for taking the discard, and for an end of the round that the hand does not allow.
    fn guess_at(&self, hand: &Hand, prospects: &Prospects, action: Move) -> Option<Guess> {
        let (options, solver) = (&self.sight.options, &prospects.solver);
        let without = |card| solver.whole & !(1 << hand.partition_point(|held| *held < card));
        let (kept, stance) = match action {
            Move::Draw { from: Pile::Stock } => (solver.whole, Stance::Drawing),
            Move::Discard { card } => (without(card), Stance::Thrown(card)),
            Move::Close { card } => {
                let total = self.sight.view.scores[self.sight.seat];
                (without(card), Stance::Ended(Ending::close(options, solver, without(card), total)?))
            }
            Move::Chinchon => (solver.chinchon(solver.whole)?, Stance::Ended(Ending::chinchon(solver, solver.whole)?)),
            _ => return None,
        };
        Some(self.situation.guess(prospects, kept, stance))
    }

    /// The worth of taking the top discard, which is that of the best way to end the turn afterwards.
    fn worth_of_taking(&self, top: Card) -> f32 {
        let (options, mut hand) = (&self.sight.options, self.sight.view.hand.clone());
        take(&mut hand, top);
        let prospects = self.prospects(&hand);
        let may_close = options.close_in_first_turn || self.situation.memory.trails[self.sight.seat].turns > 0;
        let closes = hand.iter().filter(|_| may_close).map(|&card| Move::Close { card });
        let discards = Appraisal::of(options, &hand).likeliest_discards().take(DISCARDS_FORESEEN);
        let moves = discards.map(|place| Move::Discard { card: hand[place] }).chain(closes).chain([Move::Chinchon]);
        let guesses = moves.filter_map(|action| self.guess_at(&hand, &prospects, action));
        guesses.map(|guess| self.worth(&guess)).fold(-MOST_WORTH, f32::max)
    }
}
