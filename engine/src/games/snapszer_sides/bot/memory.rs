//! What a seat has seen of a deal, and the ways in which the cards could lie.

use arrayvec::ArrayVec;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::bots::{Dice, Sight};
use crate::cards::hungarian::{Card, CardSet};
use crate::games::snapszer_sides::deal::{Deal, MOST_SEATS, Phase, Word};
use crate::games::snapszer_sides::{Event, Match, Move, Options};
use crate::rules::{DiscardEvents, Seat};

const PACK: CardSet = CardSet::PACK_WITH_NINES;

/// By seat, all the cards that it was dealt, or is yet to be.
pub type Layout = [CardSet; MOST_SEATS];

pub struct Memory {
    pub options: Options,
    pub seats: usize,
    pub me: Seat,
    caller: Seat,
    /// Every move of the deal.
    moves: Vec<Move>,
    /// The cards that each seat is known to have been dealt.
    pub known: Layout,
    /// The cards that each seat cannot have been dealt, or one of its moves would have been illegal.
    pub denied: Layout,
}

impl Memory {
    pub fn of<const SEATS: usize>(sight: &Sight<Match<SEATS>>) -> Memory {
        let options = sight.options;
        let me = sight.seat;
        let none = Layout::default();
        let mut memory = Memory { options, seats: SEATS, me, caller: 0, moves: Vec::new(), known: none, denied: none };
        let start = sight.events.iter().rposition(|event| matches!(event, Event::CardsDealt { .. }));
        let mut is_marriage = false;
        for event in &sight.events[start.unwrap_or(0)..] {
            match *event {
                Event::CardsDealt { caller, hand, .. } => (memory.caller, memory.known[me]) = (caller, hand),
                Event::Called { suit, card, packet, .. } => {
                    memory.known[me] |= packet;
                    memory.moves.push(card.map_or(Move::CallSuit { suit }, |card| Move::CallCard { card }));
                }
                Event::Declared { declaration, .. } => memory.moves.push(match declaration {
                    Word::Pass => Move::Pass,
                    Word::ThrowIn => Move::ThrowIn,
                    Word::Snapszer => Move::Snapszer,
                    Word::Double => Move::Double,
                }),
                Event::MarriageAnnounced { seat, suit, .. } => {
                    memory.known[seat] |= PACK.couples().of(suit);
                    is_marriage = true;
                }
                Event::CardPlayed { seat, card } => {
                    memory.known[seat] |= card;
                    let is_marriage = std::mem::take(&mut is_marriage);
                    memory.moves.push(if is_marriage { Move::Marriage { card } } else { Move::Play { card } });
                }
                _ => {}
            }
        }
        memory.deduce();
        memory
    }

    /// Adds to `known` and `denied` what follows from each move having been legal.
    fn deduce(&mut self) {
        let (mut known, mut denied) = (self.known, self.denied);
        let mut learn = |deal: &Deal, action: Option<Move>| {
            let seat = deal.turn;
            let called = deal.called_card.into_iter().collect::<CardSet>();
            let is_with_caller = match action {
                Some(Move::Double) => Some(deal.doubles % 2 == 1),
                Some(Move::Snapszer) => Some(true),
                // Whoever leads during a snapszer is on the caller's side, since a defender's trick ends the deal.
                _ => (deal.phase == Phase::Play && deal.snapszer_by.is_some() && deal.trick.top.is_none())
                    .then_some(true),
            };
            match is_with_caller.filter(|_| seat != deal.caller) {
                Some(true) => known[seat] |= called,
                Some(false) => denied[seat] |= called,
                None => {}
            }
            if let Some(Move::Play { card }) = action {
                let comes_first = |other: &Card| !deal.playable(CardSet::from(card) | *other).has(card);
                denied[seat] |= PACK.into_iter().filter(comes_first).collect::<CardSet>();
            }
        };
        // The turns and the tricks follow from the moves alone, whoever holds the other cards.
        let now = self.replay(self.known, |deal, action| learn(deal, Some(action)));
        learn(&now, None);
        (self.known, self.denied) = (known, denied);
    }

    /// Replays the moves with the cards dealt as in `layout`. `visit` is given each move, and the deal before it.
    pub fn replay(&self, layout: Layout, mut visit: impl FnMut(&Deal, Move)) -> Deal {
        let mut packets = [layout, Layout::default()];
        if self.moves.is_empty() {
            (packets[0][self.me], packets[1][self.me]) = (self.known[self.me], layout[self.me] - self.known[self.me]);
        }
        let mut deal = Deal::of_packets(self.seats, self.caller, packets);
        for &action in &self.moves {
            visit(&deal, action);
            deal.advance(action, &mut DiscardEvents);
        }
        deal
    }

    /// A determinization: a random layout that agrees with all that is known.
    pub fn sample(&self, dice: &mut Dice) -> Layout {
        let mut layout = self.known;
        let mut rest = layout.iter().fold(PACK, |rest, cards| rest - *cards);
        let mut cards: ArrayVec<Card, 24> = rest.into_iter().collect();
        cards.shuffle(dice);
        for card in cards {
            rest -= card;
            let with = |seat: Seat| {
                std::array::from_fn(|other| if other == seat { layout[seat] | card } else { layout[other] })
            };
            let fits = |seat: &Seat| !self.denied[*seat].has(card) && self.room(&layout, *seat) > 0;
            let seats: ArrayVec<_, MOST_SEATS> =
                (0..self.seats).filter(fits).filter(|seat| self.has_room_for(rest, &with(*seat))).collect();
            let seat =
                seats.choose_weighted(dice, |seat| self.room(&layout, *seat)).expect("the real cards lie somehow");
            layout[*seat] |= card;
        }
        layout
    }

    fn room(&self, layout: &Layout, seat: Seat) -> usize {
        PACK.size() / self.seats - layout[seat].size()
    }

    /// Hall's condition: each group of seats has room for the cards that no other seat can take.
    fn has_room_for(&self, rest: CardSet, layout: &Layout) -> bool {
        (0..1_u8 << self.seats).all(|group| {
            let is_inside = |seat: &Seat| group >> seat & 1 == 1;
            let outside = (0..self.seats).filter(|seat| !is_inside(seat));
            let theirs = outside.fold(rest, |cards, seat| cards & self.denied[seat]);
            theirs.size() <= (0..self.seats).filter(is_inside).map(|seat| self.room(layout, seat)).sum()
        })
    }
}
