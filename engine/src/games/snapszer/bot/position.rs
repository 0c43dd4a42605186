//! Encodes a deal as the network's inputs, using only the mover's hand and what is public.

use super::clues::Clues;
use super::stakes::Stakes;
use crate::bots::network::{Inputs, Shape};
use crate::cards::Named;
use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::games::snapszer::{Deal, DealOutcome, GOING_OUT, Move, Options, TALON, beats, marriage_points};

pub const SHAPE: Shape = Shape { inputs: 488, outputs: 45 };

#[derive(Clone, Copy)]
pub struct Position {
    pub deal: Deal,
    pub clues: Clues,
}

/// The key of the transposition tables: everything that the network's inputs and the legal moves depend on.
#[derive(PartialEq, Eq, Hash)]
pub struct Knowledge([u32; 9]);

/// A canonical order of the suits, trumps first, so that positions which differ only by swapping suits get the same
/// inputs.
pub struct Order([usize; 4]);

impl Order {
    fn card(&self, card: Card) -> usize {
        5 * self.0[card.suit() as usize] + card.rank() as usize
    }

    fn cards(&self, cards: CardSet) -> impl Iterator<Item = usize> {
        cards.into_iter().map(|card| self.card(card))
    }

    fn suits(&self, cards: CardSet) -> [usize; 4] {
        Suit::ALL.map(|suit| 32 * self.0[suit as usize] + cards.pattern(suit))
    }

    pub fn output(&self, action: Move) -> usize {
        match action {
            Move::Play { card } => self.card(card),
            Move::Marriage { card } => 20 + self.card(card),
            Move::Pass => 40,
            Move::Snapszer => 41,
            Move::Exchange => 42,
            Move::Close => 43,
            Move::LayDown | Move::Claim => 44,
        }
    }
}

impl Position {
    pub fn advance(&mut self, options: &Options, action: Move) -> Option<DealOutcome> {
        self.deal.advance(options, self.deal.turn, action, &mut self.clues)
    }

    pub fn knowledge(&self) -> Knowledge {
        let Position { deal, clues } = self;
        let (me, other) = (deal.turn, 1 - deal.turn);
        let or_none = |value: Option<usize>| value.map_or(u8::MAX, |value| value as u8);
        let lead = deal.lead.map_or(u8::MAX, Card::code);
        let has_tricks = deal.won.map(|cards| u8::from(!cards.is_empty()));
        let closing = or_none(deal.closing.map(|closing| 2 * usize::from(closing.stake) + closing.by));
        // Once the talon is used up, the other hand is known exactly, so clues are left out of the key.
        let clue = |cards: CardSet| if usize::from(deal.drawn) < TALON { cards.bits() } else { 0 };
        Knowledge([
            deal.hands[me].bits(),
            (deal.won[0] | deal.won[1]).bits(),
            clue(clues.shown[0]),
            clue(clues.shown[1]),
            clue(clues.denied[other]),
            clue(clues.spurned[other]),
            u32::from_le_bytes([deal.tally[0], deal.tally[1], has_tricks[0], has_tricks[1]]),
            u32::from_le_bytes([me as u8, deal.drawn, deal.stage as u8, closing]),
            u32::from_le_bytes([lead, deal.talon[TALON - 1].code(), or_none(deal.snapszer_by), 0]),
        ])
    }

    pub fn describe(&self, options: &Options, stakes: &Stakes) -> (Inputs, Order) {
        let Position { deal, clues } = self;
        let me = deal.turn;
        let other = 1 - deal.turn;
        let hand = deal.hands[deal.turn];
        let lead: CardSet = deal.lead.into_iter().collect();
        let trump_card = deal.talon[TALON - 1];
        let out = CardSet::PACK - hand - deal.won[0] - deal.won[1] - lead - trump_card - clues.denied[other];
        let key = |suit: Suit| {
            let patterns = [lead, hand, out].into_iter().fold(0, |key, cards| 32 * key + cards.pattern(suit));
            4 * (usize::from(suit == deal.trump) << 15 | patterns) + suit as usize
        };
        let keys = Suit::ALL.map(key);
        let order = Order(keys.map(|key| keys.iter().filter(|other| **other > key).count()));

        let mut inputs = Inputs::new();
        inputs.some_of(128, order.suits(hand));
        inputs.some_of(128, order.suits(out));
        let masters: CardSet = hand.into_iter().filter(|card| (card.superiors() & out).is_empty()).collect();
        let winners = |lead| hand.into_iter().filter(|card| beats(*card, lead, deal.trump)).collect();
        let winners = deal.lead.map_or(CardSet::EMPTY, winners);
        for cards in [masters, lead, clues.shown[other], clues.shown[me], clues.spurned[other] & out] {
            inputs.some_of(20, order.cards(cards));
        }
        inputs.one_of(5, trump_card.rank() as usize);
        inputs.one_of(20, 4 * usize::from(deal.drawn / 2) + 2 * usize::from(!deal.is_open()) + lead.size());
        inputs.one_of(5, hand.size() - 1);
        inputs.one_of(3, deal.stage as usize);

        for seat in [me, other] {
            inputs.gauge(23, f32::from(deal.tally[seat]) / 3.0);
            inputs.flag(deal.won[seat].is_empty());
            inputs.flag(deal.tally[seat] >= 33);
            inputs.some_of(3, deal.closing.filter(|it| it.by == seat).map(|it| usize::from(it.stake) - 1));
            inputs.flag(deal.snapszer_by == Some(seat));
        }
        // How near to 66 the mover would get by taking this trick, or by cashing their top cards.
        let marriage =
            hand.couples().into_iter().map(|card| marriage_points(card.suit(), deal.trump)).max().unwrap_or(0);
        let trick = lead.points() + winners.into_iter().map(Card::points).max().unwrap_or(0);
        let short = |points: u8| f32::from(GOING_OUT) - f32::from(deal.tally[me]) - f32::from(points);
        inputs.flag(short(trick) <= 0.0);
        inputs.flag(short(trick + marriage) <= 0.0);
        inputs.gauge(16, short(marriage + lead.points() + masters.points() + 2 * masters.size() as u8) / 3.0 + 1.0);
        inputs.gauge(12, (f32::from(GOING_OUT) - f32::from(deal.tally[other] + lead.points())) - 1.0);

        [-6, -2, -1, 1, 2, 6].into_iter().for_each(|points| {
            inputs.amount((stakes.worth(me, points) - f32::from(points) / 3.0).clamp(-3.0, 3.0));
        });
        inputs.flag(!options.closer_takes_all);
        inputs.flag(options.must_head);
        inputs.flag(deal.stakes(options, me).0 < deal.stakes(options, me).1);
        inputs.flag(deal.talon_size() as i32 - 2 >= options.exchange_min_talon);
        (inputs, order)
    }
}
