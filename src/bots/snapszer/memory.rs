//! What a seat has seen of a deal, and the deals that fit it.

use arrayvec::ArrayVec;
use rand::seq::SliceRandom;

use crate::{
    bots::{Dice, Sight},
    cards::hungarian::{Card, CardSet, Rank},
    games::snapszer::{Closing, Deal, Event, Move, Options, Snapszer, Stage, TALON},
};

pub struct Memory {
    /// With `auto_claim` on, since a good player goes out at once.
    pub options: Options,
    /// Everything known. The other hand has only the cards that have been shown; the face-down cards are filler.
    pub known: Deal,
    unseen: CardSet,
    /// Cards that the other player has shown not to hold.
    ruled_out: CardSet,
    unseen_in_other_hand: usize,
}

impl Memory {
    pub fn of(sight: &Sight<Snapszer>) -> Memory {
        let (view, me, other) = (&sight.view, sight.seat, 1 - sight.seat);
        let stage = match (sight.legal.contains(&Move::Pass), sight.legal.contains(&Move::Snapszer)) {
            (true, _) => Stage::AskingDealer,
            (false, true) => Stage::ForehandMayDeclare,
            (false, false) => Stage::Playing,
        };
        let mut known = Deal {
            hands: [CardSet::EMPTY; 2],
            won: [CardSet::EMPTY; 2],
            tally: [0; 2],
            talon: [Card::new(Rank::Unter, view.trump_suit); TALON],
            drawn: 0,
            trump: view.trump_suit,
            stage,
            turn: me,
            lead: view.lead,
            closing: None,
            snapszer_by: view.snapszer_by,
        };
        let mut ruled_out = CardSet::EMPTY;
        let this_deal = sight.events.iter().rposition(|event| matches!(event, Event::DealStarted { .. }));
        for event in &sight.events[this_deal.unwrap_or(0)..] {
            match *event {
                Event::DealStarted { trump_card, .. } => known.talon.fill(trump_card),
                Event::TrumpExchanged { seat, gave, took } => {
                    known.talon.fill(gave);
                    known.hands[seat] = (known.hands[seat] - gave) | took;
                }
                Event::TalonClosed { seat, stake } => known.closing = Some(Closing { by: seat, stake }),
                Event::MarriageAnnounced { seat, suit, points } => {
                    known.tally[seat] += points;
                    known.hands[seat] |= CardSet::PACK.couples().of(suit);
                }
                Event::CardPlayed { seat, card } => known.hands[seat] -= card,
                Event::TrickWon { seat, trick, .. } => {
                    known.won[seat] |= CardSet::from(trick.lead) | trick.answer;
                    known.tally[seat] += trick.lead.points() + trick.answer.points();
                    if trick.leader == me && !known.is_open() {
                        ruled_out |= denied_by(trick.answer, trick.lead, &known, sight.options.must_head);
                    }
                }
                Event::TalonDrawn { seat, card } => {
                    known.drawn += 1;
                    known.hands[seat] |= card.into_iter().collect::<CardSet>();
                }
                _ => {}
            }
        }
        known.hands[me] = view.hand;
        let on_table: CardSet = known.lead.into_iter().chain([known.talon[TALON - 1]]).collect();
        Memory {
            options: Options { auto_claim: true, ..sight.options },
            unseen: CardSet::PACK - view.hand - known.hands[other] - known.won[0] - known.won[1] - on_table,
            unseen_in_other_hand: view.hand_sizes[other] - known.hands[other].size(),
            ruled_out,
            known,
        }
    }

    /// One of the deals that fit everything seen, each as likely as any other.
    pub fn imagine(&self, dice: &mut Dice) -> Deal {
        let mut deal = self.known;
        let mut possible: ArrayVec<Card, 20> = (self.unseen - self.ruled_out).into_iter().collect();
        possible.shuffle(dice);
        let held: CardSet = possible.drain(..self.unseen_in_other_hand).collect();
        deal.hands[1 - deal.turn] |= held;
        // Cards are ruled out only once drawing has stopped, so their place in the talon does not matter.
        let face_down = possible.into_iter().chain(self.unseen & self.ruled_out);
        deal.talon[usize::from(deal.drawn)..].iter_mut().zip(face_down).for_each(|(place, card)| *place = card);
        deal
    }
}

/// The cards that a player bound to follow suit would have had to play instead of `answer`.
fn denied_by(answer: Card, lead: Card, deal: &Deal, must_head: bool) -> CardSet {
    if answer.suit() == lead.suit() {
        return if must_head && !lead.superiors().has(answer) { lead.superiors() } else { CardSet::EMPTY };
    }
    let suit_led = CardSet::PACK.of(lead.suit());
    if answer.suit() == deal.trump { suit_led } else { suit_led | CardSet::PACK.of(deal.trump) }
}
