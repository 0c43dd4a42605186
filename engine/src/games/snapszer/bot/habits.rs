//! The heuristics that `regular` plays by. They read only the mover's hand and what is public.

use crate::cards::hungarian::{Card, CardSet, Rank};
use crate::games::snapszer::{Deal, GOING_OUT, Move, Options, Stage, TALON, beats, marriage_points};

/// What the other player is expected to throw on a trick that they cannot win.
const THROWN_POINTS: u8 = 3;

struct Position<'a> {
    deal: &'a Deal,
    options: &'a Options,
    hand: CardSet,
    /// The cards that the other player may hold.
    out: CardSet,
}

pub fn choose(deal: &Deal, options: &Options) -> Move {
    let hand = deal.hands[deal.turn];
    let undrawn_trump = (usize::from(deal.drawn) < TALON).then_some(deal.talon[TALON - 1]);
    let on_table: CardSet = deal.lead.into_iter().chain(undrawn_trump).collect();
    let position = Position { deal, options, hand, out: CardSet::PACK - hand - deal.won[0] - deal.won[1] - on_table };
    match deal.lead {
        _ if deal.stage == Stage::AskingDealer => Move::Pass,
        Some(lead) => Move::Play { card: position.answer(lead) },
        None => position.lead(),
    }
}

/// Leads `card`, with its marriage if there is one.
pub fn leading(card: Card, hand: CardSet) -> Move {
    if hand.couples().has(card) { Move::Marriage { card } } else { Move::Play { card } }
}

fn dearest(cards: CardSet) -> Option<Card> {
    cards.into_iter().max_by_key(|card| card.points())
}

impl Position<'_> {
    fn tally(&self) -> u8 {
        self.deal.tally[self.deal.turn]
    }

    /// The cards that nothing of their own suit can beat.
    fn masters(&self) -> CardSet {
        self.hand.into_iter().filter(|card| (card.superiors() & self.out).is_empty()).collect()
    }

    /// How much it hurts to part with `card`.
    fn worth(&self, card: Card) -> u8 {
        let partner_may_come = matches!(card.rank(), Rank::King | Rank::Ober)
            && self.deal.is_open()
            && (self.out | card).couples().has(card);
        card.points()
            + if card.suit() == self.deal.trump { 12 } else { 0 }
            + if self.hand.couples().has(card) { 20 } else { 0 }
            + if partner_may_come { 3 } else { 0 }
    }

    fn cheapest(&self, cards: CardSet) -> Option<Card> {
        cards.into_iter().min_by_key(|card| self.worth(*card))
    }

    fn answer(&self, lead: Card) -> Card {
        let (deal, playable) = (self.deal, self.deal.playable(self.options));
        let winners: CardSet = playable.into_iter().filter(|card| beats(*card, lead, deal.trump)).collect();
        let going_out = dearest(winners).filter(|card| self.tally() + lead.points() + card.points() >= GOING_OUT);
        let free = winners - self.hand.couples();
        let chosen = if !deal.is_open() || deal.snapszer_by.is_some() {
            self.cheapest(winners)
        } else if lead.points() >= 10 || !self.hand.couples().is_empty() {
            dearest(free - free.of(deal.trump)).or_else(|| self.cheapest(free))
        } else {
            dearest(free - free.of(deal.trump))
        };
        going_out.or(chosen).or_else(|| self.cheapest(playable)).expect("a player to move has a card")
    }

    /// The points to be had by leading `cards`, all of which win, and then announcing a marriage.
    fn after_cashing(&self, cards: CardSet) -> u8 {
        let marriage = self.hand.couples().into_iter().map(|card| marriage_points(card.suit(), self.deal.trump)).max();
        self.tally() + cards.points() + cards.size() as u8 * THROWN_POINTS + marriage.unwrap_or(0)
    }

    fn lead(&self) -> Move {
        let deal = self.deal;
        if deal.may_exchange(self.options) {
            return Move::Exchange;
        }
        let (masters, couples) = (self.masters(), self.hand.couples());
        let top_trumps = masters.of(deal.trump);
        let holds_trumps = top_trumps.size() * 2 >= self.out.of(deal.trump).size();
        let winners = if holds_trumps { masters } else { top_trumps };
        if deal.stage == Stage::ForehandMayDeclare && self.after_cashing(top_trumps) >= GOING_OUT && holds_trumps {
            return Move::Snapszer;
        }
        if deal.may_close() && !winners.is_empty() && self.after_cashing(winners) >= GOING_OUT {
            return Move::Close;
        }
        let marriage = dearest(couples.of(deal.trump).or(couples));
        let goes_out = |card: &Card| deal.points(deal.turn) + marriage_points(card.suit(), deal.trump) >= GOING_OUT;
        let card = if !deal.is_open() || deal.snapszer_by.is_some() {
            let no_trumps_out = self.out.of(deal.trump).is_empty();
            let safe = masters.into_iter().filter(|card| no_trumps_out || !self.out.of(card.suit()).is_empty());
            let cashing = (top_trumps & couples).or(top_trumps).or(safe.collect());
            marriage.filter(goes_out).or_else(|| dearest(cashing)).or(marriage)
        } else {
            marriage
        };
        leading(card.or_else(|| self.cheapest(self.hand)).expect("a player to move has a card"), self.hand)
    }
}
