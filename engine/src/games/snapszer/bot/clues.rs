//! What the play of a deal tells each seat of the other's hand.

use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::games::snapszer::{Event, Fact, Options, TALON};
use crate::rules::{EventSink, Viewer};

/// Inferences from public events only. Each array is indexed by seat.
#[derive(Clone, Copy)]
pub struct Clues {
    /// Cards that a seat is known to hold.
    pub shown: [CardSet; 2],
    /// Cards that a seat cannot hold, or it would have had to play them.
    pub denied: [CardSet; 2],
    /// Cards that a seat probably lacks, since they would have taken a trick that it lost.
    pub spurned: [CardSet; 2],
    options: Options,
    trump: Suit,
    draws_left: usize,
}

impl Clues {
    pub fn new(options: Options, trump: Suit) -> Clues {
        let none = [CardSet::EMPTY; 2];
        Clues { shown: none, denied: none, spurned: none, options, trump, draws_left: TALON }
    }

    #[inline]
    pub fn hear(&mut self, event: &Event) {
        match *event {
            Event::TrumpExchanged { seat, gave, took } => self.shown[seat] = (self.shown[seat] - gave) | took,
            Event::TalonClosed { .. } => self.draws_left = 0,
            Event::MarriageAnnounced { seat, suit, .. } => self.shown[seat] |= CardSet::PACK.couples().of(suit),
            Event::CardPlayed { seat, card } => self.shown[seat] -= card,
            Event::TrickWon { trick, .. } if self.draws_left == 0 => {
                self.denied[1 - trick.leader] |= self.denied_by(trick.answer, trick.lead);
            }
            Event::TrickWon { seat, trick, .. } if seat == trick.leader => {
                let is_worth_a_trump = trick.lead.points() >= 10 && trick.lead.suit() != self.trump;
                let trumps = if is_worth_a_trump { CardSet::PACK.of(self.trump) } else { CardSet::EMPTY };
                self.spurned[1 - seat] |= trick.lead.superiors() | trumps;
            }
            Event::TalonDrawn { seat, card } => {
                self.draws_left -= 1;
                self.shown[seat] |= card.into_iter().filter(|_| self.draws_left == 0).collect::<CardSet>();
            }
            _ => {}
        }
    }

    /// The cards that a player bound to follow suit would have had to play instead of `answer`.
    fn denied_by(&self, answer: Card, lead: Card) -> CardSet {
        if answer.suit() == lead.suit() {
            let failed_to_head = self.options.must_head && !lead.superiors().has(answer);
            return if failed_to_head { lead.superiors() } else { CardSet::EMPTY };
        }
        let suit_led = CardSet::PACK.of(lead.suit());
        if answer.suit() == self.trump { suit_led } else { suit_led | CardSet::PACK.of(self.trump) }
    }
}

impl EventSink<Fact> for Clues {
    #[inline]
    fn report(&mut self, fact: Fact) {
        self.hear(&fact.seen_by(&self.options, Viewer::Watcher));
    }
}
