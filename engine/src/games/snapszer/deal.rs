//! One deal: where the cards are, and what each move does to them.

use serde::{Deserialize, Serialize};

use super::moves::answers;
use super::scoring::{DealOutcome, GOING_OUT};
use super::{Fact, Move, Options};
use crate::cards::hungarian::{Card, CardSet, Rank, Suit};
use crate::rules::{EventSink, Seat};

/// The nine face-down cards and the trump card.
pub const TALON: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    AskingDealer,
    ForehandMayDeclare,
    Playing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closing {
    pub by: Seat,
    pub stake: u8,
}

/// Small and `Copy`, so that bots can search sampled deals with the same code that referees real ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub hands: [CardSet; 2],
    pub won: [CardSet; 2],
    /// Points in tricks and marriages, including marriages that do not count yet.
    pub tally: [u8; 2],
    /// Top first; the trump card is last.
    pub talon: [Card; TALON],
    pub drawn: u8,
    pub trump: Suit,
    pub stage: Stage,
    pub turn: Seat,
    pub lead: Option<Card>,
    pub closing: Option<Closing>,
    pub snapszer_by: Option<Seat>,
}

pub fn beats(answer: Card, lead: Card, trump: Suit) -> bool {
    if answer.suit() == lead.suit() { lead.superiors().has(answer) } else { answer.suit() == trump }
}

pub fn marriage_points(suit: Suit, trump: Suit) -> u8 {
    if suit == trump { 40 } else { 20 }
}

impl Deal {
    pub fn new(options: &Options, dealer: Seat, deck: &[Card; 20]) -> Deal {
        let cards = |places: [usize; 5]| places.into_iter().map(|place| deck[place]).collect();
        let mut hands = [cards([0, 1, 2, 7, 8]); 2];
        hands[dealer] = cards([3, 4, 5, 9, 10]);
        let mut talon = [deck[6]; TALON];
        talon[..TALON - 1].copy_from_slice(&deck[11..]);
        let (stage, turn) = if options.snapszer { (Stage::AskingDealer, dealer) } else { (Stage::Playing, 1 - dealer) };
        Deal {
            hands,
            won: [CardSet::EMPTY; 2],
            tally: [0; 2],
            talon,
            drawn: 0,
            trump: deck[6].suit(),
            stage,
            turn,
            lead: None,
            closing: None,
            snapszer_by: None,
        }
    }

    /// Whether cards are still being drawn.
    pub fn is_open(&self) -> bool {
        self.closing.is_none() && usize::from(self.drawn) < TALON
    }

    /// Face-down cards, without the trump card.
    pub fn talon_size(&self) -> usize {
        (TALON - 1).saturating_sub(self.drawn.into())
    }

    pub fn trump_card(&self) -> Option<Card> {
        self.is_open().then_some(self.talon[TALON - 1])
    }

    pub fn trump_unter(&self) -> Card {
        Card::new(Rank::Unter, self.trump)
    }

    pub fn points(&self, seat: Seat) -> u8 {
        if self.won[seat].is_empty() { 0 } else { self.tally[seat] }
    }

    /// Makes a move that is known to be legal, and returns the outcome if it ends the deal.
    #[inline]
    pub fn advance(
        &mut self,
        options: &Options,
        seat: Seat,
        action: Move,
        facts: &mut impl EventSink<Fact>,
    ) -> Option<DealOutcome> {
        match action {
            Move::Play { card } => return self.play(options, seat, card, facts),
            Move::Marriage { card } => {
                self.marry(seat, card.suit(), facts);
                self.play(options, seat, card, facts);
                return (self.points(seat) >= GOING_OUT).then(|| self.gone_out(options, seat));
            }
            Move::LayDown => return Some(self.lay_down(options, seat, facts)),
            Move::Claim => return Some(self.gone_out(options, seat)),
            Move::Pass => {
                (self.stage, self.turn) = (Stage::ForehandMayDeclare, 1 - seat);
                facts.report(Fact::Passed { seat });
            }
            Move::Snapszer => {
                if self.stage == Stage::AskingDealer {
                    self.turn = 1 - seat;
                }
                (self.stage, self.snapszer_by) = (Stage::Playing, Some(seat));
                facts.report(Fact::Declared { seat });
            }
            Move::Exchange => {
                let gave = self.trump_unter();
                let took = std::mem::replace(&mut self.talon[TALON - 1], gave);
                self.hands[seat] = (self.hands[seat] - gave) | took;
                facts.report(Fact::Exchanged { seat, gave, took });
            }
            Move::Close => {
                let stake = self.value_of_beating(1 - seat);
                self.closing = Some(Closing { by: seat, stake });
                facts.report(Fact::Closed { seat, stake });
            }
        }
        None
    }

    fn marry(&mut self, seat: Seat, suit: Suit, facts: &mut impl EventSink<Fact>) {
        let points = marriage_points(suit, self.trump);
        self.tally[seat] += points;
        facts.report(Fact::Married { seat, suit, points });
    }

    #[inline]
    fn play(
        &mut self,
        options: &Options,
        seat: Seat,
        card: Card,
        facts: &mut impl EventSink<Fact>,
    ) -> Option<DealOutcome> {
        self.hands[seat] -= card;
        facts.report(Fact::Played { seat, card });
        let Some(lead) = self.lead.take() else {
            (self.stage, self.lead, self.turn) = (Stage::Playing, Some(card), 1 - seat);
            return None;
        };
        let winner = if beats(card, lead, self.trump) { seat } else { 1 - seat };
        self.won[winner] |= CardSet::from(lead) | card;
        self.tally[winner] += lead.points() + card.points();
        self.turn = winner;
        facts.report(Fact::TrickWon { leader: 1 - seat, lead, answer: card, winner });
        let outcome = self.after_trick(options, winner);
        if outcome.is_none() && self.is_open() {
            self.draw(winner, facts);
            self.draw(1 - winner, facts);
        }
        outcome
    }

    fn draw(&mut self, seat: Seat, facts: &mut impl EventSink<Fact>) {
        let card = self.talon[usize::from(self.drawn)];
        self.drawn += 1;
        self.hands[seat] |= card;
        facts.report(Fact::Drew { seat, card, face_up: usize::from(self.drawn) == TALON });
    }

    fn lay_down(&mut self, options: &Options, seat: Seat, facts: &mut impl EventSink<Fact>) -> DealOutcome {
        let hand = self.hands[seat];
        let made = takes_every_trick(hand, self.hands[1 - seat], self.trump, options.must_head);
        facts.report(Fact::LaidDown { seat, cards: hand, made });
        if made {
            for king in hand.couples().into_iter().filter(|card| card.rank() == Rank::King) {
                self.marry(seat, king.suit(), facts);
            }
        }
        let taker = if made { seat } else { 1 - seat };
        let cards = hand | self.hands[1 - seat];
        self.hands = [CardSet::EMPTY; 2];
        self.won[taker] |= cards;
        self.tally[taker] += cards.points();
        self.cards_ran_out(options, taker)
    }
}

/// Whether the leader has an order of play that wins every trick against any defence.
fn takes_every_trick(hand: CardSet, defence: CardSet, trump: Suit, must_head: bool) -> bool {
    hand.is_empty()
        || hand.into_iter().any(|lead| {
            answers(defence, lead, trump, must_head).into_iter().all(|answer| {
                !beats(answer, lead, trump) && takes_every_trick(hand - lead, defence - answer, trump, must_head)
            })
        })
}
