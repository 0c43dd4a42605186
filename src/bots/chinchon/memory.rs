//! What a seat has seen of a round, and the tables that fit it.

use arrayvec::ArrayVec;
use rand::{RngExt, seq::SliceRandom};

use super::habits::Appraisal;
use crate::{
    bots::{Dice, Sight},
    cards::latin::Card,
    games::chinchon::{Chinchon, Event, Group, Hand, Pile, take},
};

/// More draws than this hardly change what a hand looks like.
const DRAWS_IMAGINED: usize = 12;
/// Further draws that a hand gets while it is at odds with its player's last discard.
const REPAIRS: usize = 8;
/// How much worse than the best discard a sound player's may look.
const SLACK: i32 = 20;

/// The top card is last.
pub type Heap = ArrayVec<Card, 108>;

/// An imagined table.
#[derive(Clone)]
pub struct World {
    pub hands: ArrayVec<Hand, 8>,
    pub stock: Heap,
    pub discards: Heap,
}

pub struct Memory<'a> {
    sight: &'a Sight<Chinchon>,
    /// Other hands have only what they took from the discards and still hold; the stock has every unseen card.
    known: World,
    stock_draws: [usize; 8],
    last_discards: [Option<Card>; 8],
}

fn remove_one<const N: usize>(cards: &mut ArrayVec<Card, N>, card: Card) {
    if let Some(place) = cards.iter().position(|held| *held == card) {
        cards.remove(place);
    }
}

impl<'a> Memory<'a> {
    pub fn of(sight: &'a Sight<Chinchon>) -> Self {
        let view = &sight.view;
        let hands = view.hand_sizes.iter().map(|_| Hand::new()).collect();
        let mut known = World { hands, stock: sight.options.cards().collect(), discards: Heap::new() };
        let (mut stock_draws, mut last_discards) = ([0; 8], [None; 8]);
        let this_round = sight.events.iter().rposition(|event| matches!(event, Event::RoundStarted { .. }));
        for event in &sight.events[this_round.unwrap_or(0)..] {
            match *event {
                Event::RoundStarted { discard_top, .. } => known.discards.push(discard_top),
                Event::CardDrawn { seat, from: Pile::Stock, .. } => stock_draws[seat] += 1,
                Event::CardDrawn { seat, from: Pile::Discard, .. } => known.hands[seat].extend(known.discards.pop()),
                Event::CardDiscarded { seat, card } => {
                    remove_one(&mut known.hands[seat], card);
                    known.discards.push(card);
                    last_discards[seat] = Some(card);
                }
                Event::StockReshuffled { .. } => known.discards = known.discards.pop().into_iter().collect(),
                _ => {}
            }
        }
        // The cards of a player who resigned went back into the stock.
        known.hands.iter_mut().zip(&view.hand_sizes).for_each(|(hand, size)| hand.truncate(*size));
        known.hands[sight.seat] = view.hand.clone();
        known.hands.iter().flatten().chain(&known.discards).for_each(|card| remove_one(&mut known.stock, *card));
        Memory { sight, known, stock_draws, last_discards }
    }

    /// A table that fits what was seen. Each turn imagined on the way adds one to `work`.
    pub fn imagine(&self, dice: &mut Dice, work: &mut u64) -> World {
        let mut world = self.known.clone();
        world.stock.shuffle(dice);
        for (seat, hand) in world.hands.iter_mut().enumerate().filter(|(seat, _)| *seat != self.sight.seat) {
            let size = self.sight.view.hand_sizes[seat];
            hand.extend(world.stock.drain(world.stock.len() - (size - hand.len())..));
            hand.sort();
            if size > 0 && !world.stock.is_empty() {
                let draws = self.stock_draws[seat].min(DRAWS_IMAGINED);
                for attempt in 0..draws + REPAIRS {
                    if attempt >= draws && self.explains_last_discard(seat, hand) {
                        break;
                    }
                    let drawn = dice.random_range(..world.stock.len());
                    self.improve(seat, hand, &mut world.stock[drawn]);
                    *work += 1;
                }
            }
        }
        *work += 1;
        world
    }

    /// Whether a sound player could have kept `hand` and thrown the card that this one did.
    fn explains_last_discard(&self, seat: usize, hand: &Hand) -> bool {
        self.last_discards[seat].is_none_or(|thrown| {
            let mut larger = hand.clone();
            let place = take(&mut larger, thrown);
            let appraisal = Appraisal::of(&self.sight.options, &larger);
            appraisal.burden_without(place) - appraisal.best_discard(0).burden <= SLACK
        })
    }

    /// Swaps `unseen` for the hand's worst card, as a turn would: a player who has drawn often holds far better
    /// than random cards. The hand stays short of a close, or the round would be over.
    fn improve(&self, seat: usize, hand: &mut Hand, unseen: &mut Card) {
        let mut larger = hand.clone();
        take(&mut larger, *unseen);
        let is_known = |place: &usize| self.known.hands[seat].contains(&larger[*place]);
        let keep: Group = (0..larger.len()).filter(is_known).map(|place| 1 << place).sum();
        let appraisal = Appraisal::of(&self.sight.options, &larger);
        let discard = appraisal.best_discard(keep);
        if keep >> discard.place & 1 == 0 && appraisal.close(discard, i32::MIN).is_none() {
            *unseen = larger.remove(discard.place);
            *hand = larger;
        }
    }
}
