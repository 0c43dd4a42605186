//! What a seat has seen of a round.

use arrayvec::ArrayVec;

use super::board::{Board, WILD, company, spot};
use crate::bots::Sight;
use crate::cards::latin::Card;
use crate::games::chinchon::{Chinchon, Event, Hand, Options, Pile};

/// What everyone has seen one player do.
#[derive(Clone, Default)]
pub struct Trail {
    /// Taken from the discards, and still held.
    pub held: Hand,
    pub thrown: Board,
    /// Top discards that they left lying.
    pub passed: Board,
    /// The points of their last discards, latest first.
    pub last_points: [Option<i32>; 3],
    pub turns: usize,
    pub takes: usize,
}

/// The cards that may be in the stock.
#[derive(Clone, Copy)]
pub struct Unseen {
    once: Board,
    /// The cards of which both copies are unseen, in a game with two packs.
    twice: Board,
    pub wilds: u32,
    /// Cards that fit with one that another player took, and so may well be in that hand.
    pub coveted: Board,
    /// Cards that fit with one that another player discarded or passed over, and so are likelier to be drawn.
    pub unwanted: Board,
}

impl Unseen {
    fn all(options: &Options) -> Unseen {
        let mut unseen = Unseen { once: 0, twice: 0, wilds: 0, coveted: 0, unwanted: 0 };
        options.cards().for_each(|card| unseen.add(spot(options, card)));
        unseen
    }

    fn add(&mut self, spot: Board) {
        match spot {
            WILD => self.wilds += 1,
            _ => (self.once, self.twice) = (self.once | spot, self.twice | self.once & spot),
        }
    }

    fn remove(&mut self, spot: Board) {
        match spot {
            WILD => self.wilds = self.wilds.saturating_sub(1),
            _ => (self.once, self.twice) = (self.once & !spot | self.twice, self.twice & !spot),
        }
    }

    /// The unseen cards that are not wild.
    pub fn naturals(&self) -> Board {
        self.once
    }

    pub fn count(&self, board: Board) -> u32 {
        let wilds = if board & WILD == 0 { 0 } else { self.wilds };
        (self.once & board).count_ones() + (self.twice & board).count_ones() + wilds
    }
}

pub struct Memory {
    pub unseen: Unseen,
    /// By seat.
    pub trails: ArrayVec<Trail, 8>,
}

impl Memory {
    pub fn of(sight: &Sight<Chinchon>) -> Self {
        let (view, options) = (&sight.view, &sight.options);
        let mut trails: ArrayVec<Trail, 8> = view.scores.iter().map(|_| Trail::default()).collect();
        let mut discards = ArrayVec::<Card, 108>::new();
        let this_round = sight.events.iter().rposition(|event| matches!(event, Event::RoundStarted { .. }));
        for event in &sight.events[this_round.unwrap_or(0)..] {
            match *event {
                Event::RoundStarted { discard_top, .. } => discards.push(discard_top),
                Event::CardDrawn { seat, from: Pile::Stock, .. } => {
                    trails[seat].passed |= discards.last().map_or(0, |top| spot(options, *top));
                }
                Event::CardDrawn { seat, from: Pile::Discard, .. } => {
                    trails[seat].held.extend(discards.pop());
                    trails[seat].takes += 1;
                }
                Event::CardDiscarded { seat, card } => {
                    let trail = &mut trails[seat];
                    if let Some(place) = trail.held.iter().position(|held| *held == card) {
                        trail.held.remove(place);
                    }
                    trail.thrown |= spot(options, card);
                    trail.last_points = [Some(options.points(card)), trail.last_points[0], trail.last_points[1]];
                    trail.turns += 1;
                    discards.push(card);
                }
                Event::StockReshuffled { .. } => discards = discards.pop().into_iter().collect(),
                _ => {}
            }
        }
        // The cards of a player who resigned went back into the stock.
        trails.iter_mut().zip(&view.hand_sizes).for_each(|(trail, size)| trail.held.truncate(*size));
        let others = trails.iter().enumerate().filter(|(seat, _)| *seat != sight.seat);
        let seen = others.clone().flat_map(|(_, trail)| &trail.held).chain(&view.hand).chain(&discards);
        let mut unseen = Unseen::all(options);
        seen.for_each(|card| unseen.remove(spot(options, *card)));
        for (_, trail) in others {
            unseen.coveted |= company(trail.held.iter().fold(0, |board, card| board | spot(options, *card)));
            unseen.unwanted |= company(trail.thrown | trail.passed);
        }
        Memory { unseen, trails }
    }
}
