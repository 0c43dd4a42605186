//! The moves, and when each is legal.

use serde::Serialize;

use super::deal::{Deal, Phase};
use super::refusal::Foul;
use super::{Match, Options};
use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::refusal::{Refusal, Unknown};
use crate::rules::{MoveInput, Moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesMove))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// Snapszer for three, with `suit`: name trumps.
    #[serde(rename = "call")]
    CallSuit { suit: Suit },
    /// Snapszer for four, with `card`: name trumps and, by its holder, a partner.
    #[serde(rename = "call")]
    CallCard { card: Card },
    /// For three or four: declare nothing.
    Pass,
    /// Snapszer for three or four: the caller gives the deal up.
    ThrowIn,
    /// Snapszer for three or four: undertake to reach 66 before the defenders have a trick.
    Snapszer,
    /// Snapszer for three or four: double the deal's value.
    Double,
    /// For three or four: play to the trick.
    Play { card: Card },
    /// Snapszer for three or four: announce a king and ober, and lead one of them.
    Marriage { card: Card },
}

impl Move {
    pub fn read<const SEATS: usize>(options: &Options, input: &MoveInput) -> Result<Move, Refusal> {
        let card = || input.card::<Match<SEATS>>(options);
        let unknown = |text| Foul::UnknownSuit(Unknown::new("/suit", text, Suit::ALL.map(Suit::name)));
        let suit = |text| Suit::parse(text).ok_or_else(|| unknown(text));
        let bare = |action| input.only(None).map(|_| action);
        match input.verb_among(&["play", "marriage", "call", "pass", "throw_in", "snapszer", "double"])? {
            "play" => Ok(Move::Play { card: card()? }),
            "marriage" => Ok(Move::Marriage { card: card()? }),
            "call" if SEATS == 3 => Ok(Move::CallSuit { suit: suit(input.only(Some("suit"))?)? }),
            "call" => Ok(Move::CallCard { card: card()? }),
            "pass" => bare(Move::Pass),
            "throw_in" => bare(Move::ThrowIn),
            "snapszer" => bare(Move::Snapszer),
            _ => bare(Move::Double),
        }
    }

    pub fn spell(self) -> MoveInput<'static> {
        match self {
            Move::CallSuit { suit } => MoveInput { suit: Some(suit.name().into()), ..MoveInput::bare("call") },
            Move::CallCard { card } => MoveInput::with_card("call", card),
            Move::Pass => MoveInput::bare("pass"),
            Move::ThrowIn => MoveInput::bare("throw_in"),
            Move::Snapszer => MoveInput::bare("snapszer"),
            Move::Double => MoveInput::bare("double"),
            Move::Play { card } => MoveInput::with_card("play", card),
            Move::Marriage { card } => MoveInput::with_card("marriage", card),
        }
    }
}

impl Deal {
    /// The cards that would take the trick from `top`.
    pub fn beating(&self, top: Card) -> CardSet {
        top.superiors()
            | if top.suit() == self.trump { CardSet::EMPTY } else { CardSet::PACK_WITH_NINES.of(self.trump) }
    }

    /// The cards of `hand` that may be played to the trick as it stands.
    pub fn playable(&self, hand: CardSet) -> CardSet {
        let (Some(lead), Some((_, top))) = (self.trick.cards[0], self.trick.top) else { return hand };
        let bound = hand.of(lead.suit()).or(hand.of(self.trump)).or(hand);
        let beating = self.beating(top);
        (bound & beating).or(bound)
    }

    /// Whether the seat on turn may make this declaration.
    pub fn may_declare(&self, options: &Options, action: Move) -> bool {
        let is_with_caller = self.callers().has(self.turn);
        match action {
            Move::ThrowIn => self.asked == 0,
            Move::Snapszer => is_with_caller && self.asked < self.seats && self.snapszer_by.is_none(),
            Move::Double => i32::from(self.doubles) < options.max_doubles && is_with_caller == (self.doubles % 2 == 1),
            _ => action == Move::Pass,
        }
    }

    /// The legal moves of the seat on turn.
    pub fn legal_moves(&self, options: &Options) -> Moves<Move> {
        let hand = self.hands[self.turn];
        match self.phase {
            Phase::Call if self.seats == 3 => Suit::ALL.into_iter().map(|suit| Move::CallSuit { suit }).collect(),
            Phase::Call => CardSet::PACK_WITH_NINES.in_order().map(|card| Move::CallCard { card }).collect(),
            Phase::Declare => [Move::Pass, Move::Double, Move::Snapszer, Move::ThrowIn]
                .into_iter()
                .filter(|action| self.may_declare(options, *action))
                .collect(),
            Phase::Play => {
                let marriages = hand.couples().into_iter().filter(|_| self.trick.top.is_none());
                let plays = self.playable(hand).in_order().map(|card| Move::Play { card });
                plays.chain(marriages.map(|card| Move::Marriage { card })).collect()
            }
        }
    }

    pub fn check(&self, options: &Options, action: Move) -> Result<(), Refusal> {
        if self.legal_moves(options).contains(&action) {
            return Ok(());
        }
        let hand = self.hands[self.turn];
        let foul = match (self.phase, action) {
            (Phase::Call, _) => Foul::MustCall,
            (_, Move::CallSuit { .. } | Move::CallCard { .. }) => Foul::CannotCall,
            (Phase::Declare, Move::Play { .. } | Move::Marriage { .. }) => Foul::MustPassOrDeclare,
            (_, Move::Pass) => Foul::CannotPass,
            (_, Move::ThrowIn) => Foul::CannotThrowIn,
            (_, Move::Snapszer) => Foul::CannotDeclare,
            (_, Move::Double) => Foul::CannotDouble { max_doubles: options.max_doubles },
            (_, Move::Play { card } | Move::Marriage { card }) if !hand.has(card) => {
                return Err(Refusal::not_in_hand(card, hand.in_order()));
            }
            (_, Move::Marriage { .. }) => Foul::CannotMarry,
            (_, Move::Play { card }) => self.duty_broken_by(card, self.playable(hand)),
        };
        Err(foul.into())
    }

    fn duty_broken_by(&self, card: Card, playable: CardSet) -> Foul {
        if !playable.of(card.suit()).is_empty() {
            Foul::MustHead { playable }
        } else if self.trick.cards[0].is_some_and(|lead| playable.of(lead.suit()).is_empty()) {
            Foul::MustTrump { playable }
        } else {
            Foul::MustFollowSuit { playable }
        }
    }
}
