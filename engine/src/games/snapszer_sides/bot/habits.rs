//! The heuristics that `regular` plays by, and the policy of the roll-outs. They use only the mover's own hand and what
//! every seat knows.

use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::games::snapszer::{GOING_OUT, marriage_points};
use crate::games::snapszer_sides::deal::{Deal, Phase};
use crate::games::snapszer_sides::{Move, Options};
use crate::rules::Seat;

const PACK: CardSet = CardSet::PACK_WITH_NINES;

pub fn choose(deal: &Deal, options: &Options) -> Move {
    let player = Player::on_turn(deal);
    match (deal.phase, deal.trick.top) {
        (Phase::Call, _) => player.call(),
        (Phase::Declare, _) => player.declare(options),
        (Phase::Play, None) => player.lead(),
        (Phase::Play, Some((winner, top))) => Move::Play { card: player.follow(winner, top) },
    }
}

/// How much stronger the mover's hand is than it must be for a first double.
pub fn surplus(deal: &Deal) -> i32 {
    Player::on_turn(deal).surplus()
}

struct Player<'a> {
    deal: &'a Deal,
    hand: CardSet,
    /// The cards that the others hold between them, which anyone who counts knows.
    others: CardSet,
}

/// The card for which `key` is least.
fn least(cards: CardSet, key: impl Fn(Card) -> i32) -> Card {
    cards.into_iter().min_by_key(|card| key(*card)).expect("a player to move has a card")
}

fn dearest(cards: CardSet) -> Card {
    least(cards, |card| -i32::from(card.points()))
}

impl<'a> Player<'a> {
    fn on_turn(deal: &'a Deal) -> Self {
        let hand = deal.hands[deal.turn];
        Player { deal, hand, others: deal.hands.into_iter().fold(CardSet::EMPTY, |all, cards| all | cards) - hand }
    }

    fn surplus(&self) -> i32 {
        let (masters, trumps) = (self.masters(), self.hand.of(self.deal.trump));
        let strength = 2 * trumps.size() + 2 * (masters & trumps).size() + masters.size() + trumps.couples().size();
        strength as i32 - if self.deal.seats == 3 { 11 } else { 9 }
    }

    fn call(&self) -> Move {
        let strength = |suit: &Suit| {
            let cards = self.hand.of(*suit);
            12 * (cards.size() + cards.couples().size() / 2) + usize::from(cards.points())
        };
        let suit = Suit::ALL.into_iter().max_by_key(strength).unwrap_or(Suit::Hearts);
        if self.deal.seats == 3 {
            Move::CallSuit { suit }
        } else {
            Move::CallCard { card: dearest(PACK.of(suit) - self.hand) }
        }
    }

    /// The cards that nobody can beat in their own suit.
    fn masters(&self) -> CardSet {
        self.hand.into_iter().filter(|card| (card.superiors() & self.others).is_empty()).collect()
    }

    fn declare(&self, options: &Options) -> Move {
        let Deal { trump, seats, doubles, snapszer_by, .. } = *self.deal;
        let masters = self.masters();
        let marriage =
            (masters & self.hand.couples()).into_iter().map(|card| marriage_points(card.suit(), trump)).max();
        let cash = usize::from(masters.points() + marriage.unwrap_or(0)) + 2 * (seats - 1) * masters.size();
        let draws_trumps = masters.of(trump).size() >= self.others.of(trump).size().min(3);
        let wish = match snapszer_by {
            None if self.deal.turn == self.deal.caller && draws_trumps && cash >= GOING_OUT.into() => Move::Snapszer,
            None if self.surplus() >= 2 * i32::from(doubles) => Move::Double,
            // A defender with the top trump is sure of a trick.
            Some(_) if doubles % 2 == 0 && !masters.of(trump).is_empty() => Move::Double,
            _ => Move::Pass,
        };
        if self.deal.may_declare(options, wish) { wish } else { Move::Pass }
    }

    /// Whether the mover knows `seat` to be on their side.
    fn is_friend(&self, seat: Seat) -> bool {
        let knows = self.deal.are_sides_known || self.deal.called_card.is_some_and(|card| self.hand.has(card));
        knows && self.deal.team_of(self.deal.turn).has(seat)
    }

    /// The card that is least missed.
    fn cheapest(&self, cards: CardSet) -> Card {
        let couples = self.hand.couples();
        least(cards, |card| {
            i32::from(card.points()) + 12 * i32::from(card.suit() == self.deal.trump) + 5 * i32::from(couples.has(card))
        })
    }

    fn lead(&self) -> Move {
        let trump = self.deal.trump;
        let masters = self.masters();
        let couples = self.hand.couples();
        let trumps_out = !self.others.of(trump).is_empty();
        let is_safe = |card: &Card| !trumps_out || self.others.of(card.suit()).size() >= self.deal.seats;
        let drawing = if trumps_out { masters.of(trump) } else { CardSet::EMPTY };
        let winners = drawing.or(masters.into_iter().filter(is_safe).collect());
        if !couples.is_empty() && (winners.is_empty() || !(winners & couples).is_empty()) {
            Move::Marriage { card: dearest((winners & couples).or(couples.of(trump)).or(couples)) }
        } else if winners.is_empty() {
            Move::Play { card: self.cheapest(self.hand) }
        } else {
            Move::Play { card: dearest(winners) }
        }
    }

    fn follow(&self, winner: Seat, top: Card) -> Card {
        let (deal, playable) = (self.deal, self.deal.playable(self.hand));
        if playable.size() == 1 {
            return dearest(playable);
        }
        let is_last = deal.after(deal.turn) == deal.trick.leader;
        let holds = |card: &Card| is_last || (card.superiors() & self.others).is_empty();
        let winning = playable & deal.beating(top);
        let sure: CardSet = winning.into_iter().filter(holds).collect();
        if winning.is_empty() && self.is_friend(winner) && holds(&top) {
            dearest((playable - self.masters()).or(playable))
        } else if sure.is_empty() {
            self.cheapest(playable)
        } else {
            dearest((sure - self.masters() - self.hand.couples()).or(self.cheapest(sure).into()))
        }
    }
}
