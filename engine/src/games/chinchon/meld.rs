//! A meld as it lies on the table, with each wild in its place.

use super::solver::{Group, cards_in, parts, places};
use super::{Hand, Options};
use crate::cards::latin::Card;

#[derive(Clone, Copy)]
enum Shape {
    Set {
        rank: u8,
    },
    /// `taken` has a bit for each place of the suit that the run covers.
    Run {
        suit: u8,
        taken: u16,
    },
}

pub struct Meld {
    pub cards: Hand,
    shape: Shape,
    wilds: u32,
}

/// The ways to read `group` as natural cards and wilds, those with more natural cards first.
fn readings(options: &Options, hand: &[Card], group: Group) -> impl Iterator<Item = (Hand, Hand)> {
    let those = |wanted| places(group).filter(|&place| Some(hand[place]) == wanted).fold(0, |all, at| all | 1 << at);
    let jokers: Group = those(Some(Card::JOKER));
    parts(those(options.wild_card)).map(move |standing_in| {
        let wilds = jokers | standing_in;
        (cards_in(hand, group & !wilds).collect(), cards_in(hand, wilds).collect())
    })
}

/// `taken` with the places of `naturals` added, unless one is of another suit or its place is not free.
fn occupy(options: &Options, suit: u8, taken: u16, naturals: &[Card]) -> Option<u16> {
    naturals.iter().try_fold(taken, |taken, &card| {
        let place = 1 << options.pack.place(card);
        (card.suit() == suit && taken & place == 0).then_some(taken | place)
    })
}

/// The free places between the lowest and the highest that are taken.
fn gaps(taken: u16) -> usize {
    (taken.count_zeros() - taken.leading_zeros() - taken.trailing_zeros()) as usize
}

impl Meld {
    /// Lays out a group that the solver found to be a meld. A run's spare wilds go on top, as far as the suit goes.
    pub fn lay_out(options: &Options, hand: &[Card], group: Group) -> Meld {
        readings(options, hand, group)
            .find_map(|(naturals, wilds)| {
                Meld::set(&naturals, &wilds).or_else(|| Meld::run(options, &naturals, &wilds))
            })
            .expect("the solver finds only melds")
    }

    fn set(naturals: &[Card], wilds: &[Card]) -> Option<Meld> {
        let rank = naturals.first()?.rank();
        let cards: Hand = naturals.iter().chain(wilds).copied().collect();
        let is_set = cards.len() <= 4 && naturals.iter().all(|card| card.rank() == rank);
        is_set.then_some(Meld { cards, shape: Shape::Set { rank }, wilds: wilds.len() as u32 })
    }

    fn run(options: &Options, naturals: &[Card], wilds: &[Card]) -> Option<Meld> {
        let suit = naturals.first()?.suit();
        let held = occupy(options, suit, 0, naturals).filter(|held| gaps(*held) <= wilds.len())?;
        let size = (naturals.len() + wilds.len()) as u32;
        let low = held.trailing_zeros().min(u32::from(options.pack.suit_length()) - size);
        let mut sources = [wilds.iter(), naturals.iter()];
        let cards = (low..low + size).filter_map(|place| sources[usize::from(held >> place & 1)].next().copied());
        let shape = Shape::Run { suit, taken: ((1 << size) - 1) << low };
        Some(Meld { cards: cards.collect(), shape, wilds: wilds.len() as u32 })
    }

    /// Whether the cards of `group` can all be laid off on this meld together.
    pub fn accepts(&self, options: &Options, hand: &[Card], group: Group) -> bool {
        let size = self.cards.len() + group.count_ones() as usize;
        readings(options, hand, group).any(|(naturals, wilds)| {
            self.wilds + wilds.len() as u32 <= options.wilds_per_meld()
                && match self.shape {
                    Shape::Set { rank } => size <= 4 && naturals.iter().all(|card| card.rank() == rank),
                    Shape::Run { suit, taken } => {
                        size <= usize::from(options.pack.suit_length())
                            && occupy(options, suit, taken, &naturals).is_some_and(|all| gaps(all) <= wilds.len())
                    }
                }
        })
    }
}
