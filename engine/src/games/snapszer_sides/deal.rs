//! One deal: where the cards are, and what each move does to them.

use serde::{Deserialize, Serialize};

use super::scoring::DealOutcome;
use super::{Fact, Move};
use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::games::snapszer::{beats, marriage_points};
use crate::rules::{EventSink, Seat};

pub const MOST_SEATS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesPhase))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Call,
    Declare,
    Play,
}

/// What a seat says when it is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = DeclarationKind))]
#[serde(rename_all = "snake_case")]
pub enum Word {
    Pass,
    ThrowIn,
    Snapszer,
    Double,
}

/// The seats of one side, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team(u8);

impl Team {
    pub fn has(self, seat: Seat) -> bool {
        self.0 >> seat & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        (0..MOST_SEATS).filter(move |seat| self.has(*seat))
    }
}

/// The cards on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pile {
    pub leader: Seat,
    /// In the order of play.
    pub cards: [Option<Card>; MOST_SEATS],
    /// Who would take the trick as it stands, and with which card.
    pub top: Option<(Seat, Card)>,
}

impl Pile {
    fn led_by(leader: Seat) -> Pile {
        Pile { leader, cards: [None; MOST_SEATS], top: None }
    }

    pub fn played(&self) -> impl Iterator<Item = Card> {
        self.cards.iter().flatten().copied()
    }

    pub fn points(&self) -> u8 {
        self.played().map(Card::points).sum()
    }
}

/// Small and `Copy`, so that bots can roll out sampled deals with the same code that referees real ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub seats: usize,
    pub caller: Seat,
    pub turn: Seat,
    pub phase: Phase,
    pub hands: [CardSet; MOST_SEATS],
    /// The second packets, until the call.
    pub undealt: [CardSet; MOST_SEATS],
    /// A placeholder until the call.
    pub trump: Suit,
    pub called_card: Option<Card>,
    /// The seat that was dealt the called card, or the caller if no card was called. This is secret until that card is
    /// played.
    pub holder: Seat,
    /// Whether every seat knows the sides.
    pub are_sides_known: bool,
    /// The number of answers so far in the declarations, passes included.
    pub asked: usize,
    /// How many more passes in a row would end the declarations.
    passes_to_go: usize,
    pub doubles: u8,
    pub snapszer_by: Option<Seat>,
    pub trick: Pile,
    /// By seat, the cards in its tricks.
    pub won: [CardSet; MOST_SEATS],
    /// By seat, its points in tricks and marriages, including marriages that do not count yet.
    pub tally: [u8; MOST_SEATS],
}

impl Deal {
    pub fn new(seats: usize, caller: Seat, deck: &[Card]) -> Deal {
        let none = [CardSet::EMPTY; MOST_SEATS];
        let mut packets = [none; 2];
        for (number, packet) in deck.chunks(deck.len() / seats / 2).enumerate() {
            packets[number / seats][(caller + number) % seats] = packet.iter().copied().collect();
        }
        Deal::of_packets(seats, caller, packets)
    }

    pub fn of_packets(seats: usize, caller: Seat, [hands, undealt]: [[CardSet; MOST_SEATS]; 2]) -> Deal {
        Deal {
            seats,
            caller,
            turn: caller,
            phase: Phase::Call,
            hands,
            undealt,
            trump: Suit::Hearts,
            called_card: None,
            holder: caller,
            are_sides_known: false,
            asked: 0,
            passes_to_go: seats,
            doubles: 0,
            snapszer_by: None,
            trick: Pile::led_by(caller),
            won: [CardSet::EMPTY; MOST_SEATS],
            tally: [0; MOST_SEATS],
        }
    }

    pub fn after(&self, seat: Seat) -> Seat {
        if seat + 1 == self.seats { 0 } else { seat + 1 }
    }

    pub fn callers(&self) -> Team {
        Team(1 << self.caller | 1 << self.holder)
    }

    pub fn other_side(&self, team: Team) -> Team {
        Team(!team.0 & ((1 << self.seats) - 1))
    }

    pub fn team_of(&self, seat: Seat) -> Team {
        if self.callers().has(seat) { self.callers() } else { self.other_side(self.callers()) }
    }

    /// Makes a move that is known to be legal for the seat on turn, and returns the outcome if it ends the deal.
    #[inline]
    pub fn advance(&mut self, action: Move, facts: &mut impl EventSink<Fact>) -> Option<DealOutcome> {
        match action {
            Move::CallSuit { suit } => self.call(suit, None, facts),
            Move::CallCard { card } => self.call(card.suit(), Some(card), facts),
            Move::Pass => self.declare(Word::Pass, facts),
            Move::Snapszer => self.declare(Word::Snapszer, facts),
            Move::Double => self.declare(Word::Double, facts),
            Move::ThrowIn => {
                facts.report(Fact::Declared { seat: self.turn, word: Word::ThrowIn });
                return Some(self.thrown_in());
            }
            Move::Play { card } => return self.play(card, facts),
            Move::Marriage { card } => {
                let (seat, points) = (self.turn, marriage_points(card.suit(), self.trump));
                self.tally[seat] += points;
                facts.report(Fact::Married { seat, suit: card.suit(), points });
                self.play(card, facts);
                return self.gone_out(self.team_of(seat));
            }
        }
        None
    }

    fn call(&mut self, suit: Suit, card: Option<Card>, facts: &mut impl EventSink<Fact>) {
        let packets = std::mem::take(&mut self.undealt);
        self.hands = std::array::from_fn(|seat| self.hands[seat] | packets[seat]);
        let holder = card.and_then(|card| self.hands.iter().position(|hand| hand.has(card)));
        (self.phase, self.trump, self.called_card) = (Phase::Declare, suit, card);
        (self.holder, self.are_sides_known) = (holder.unwrap_or(self.caller), card.is_none());
        facts.report(Fact::Called { seat: self.caller, suit, card, packets });
    }

    fn declare(&mut self, word: Word, facts: &mut impl EventSink<Fact>) {
        facts.report(Fact::Declared { seat: self.turn, word });
        match word {
            Word::Snapszer => (self.snapszer_by, self.doubles) = (Some(self.turn), 0),
            Word::Double => self.doubles += 1,
            Word::Pass | Word::ThrowIn => {}
        }
        self.asked += 1;
        self.passes_to_go = if word == Word::Pass { self.passes_to_go } else { self.seats } - 1;
        (self.phase, self.turn) =
            if self.passes_to_go == 0 { (Phase::Play, self.caller) } else { (Phase::Declare, self.after(self.turn)) };
    }

    #[inline]
    fn play(&mut self, card: Card, facts: &mut impl EventSink<Fact>) -> Option<DealOutcome> {
        let (seat, trick) = (self.turn, &mut self.trick);
        self.hands[seat] -= card;
        trick.cards[if seat < trick.leader { seat + self.seats } else { seat } - trick.leader] = Some(card);
        let (winner, _) =
            *trick.top.insert(trick.top.filter(|(_, top)| !beats(card, *top, self.trump)).unwrap_or((seat, card)));
        facts.report(Fact::Played { seat, card });
        if Some(card) == self.called_card {
            self.are_sides_known = true;
            facts.report(Fact::Revealed { partner: seat });
        }
        self.turn = self.after(seat);
        if self.turn != self.trick.leader {
            return None;
        }
        let trick = std::mem::replace(&mut self.trick, Pile::led_by(winner));
        self.won[winner] |= trick.played().collect::<CardSet>();
        self.tally[winner] += trick.points();
        self.turn = winner;
        facts.report(Fact::TrickTaken { trick, winner });
        self.after_trick(winner)
    }
}
