//! The moves, and when each is legal.

use serde::Serialize;

use super::deal::Stage;
use super::refusal::Foul;
use super::scoring::GOING_OUT;
use super::{Deal, Options, Snapszer};
use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::refusal::Refusal;
use crate::rules::{MoveInput, Moves, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SnapszerMove))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// Snapszer: the dealer declines to declare snapszer.
    Pass,
    /// Snapszer: undertake to reach 66 without losing a trick.
    Snapszer,
    /// Snapszer: lead, or answer the lead.
    Play { card: Card },
    /// Snapszer: announce a king and ober, and lead one of them.
    Marriage { card: Card },
    /// Snapszer: swap the unter of trumps for the trump card.
    Exchange,
    /// Snapszer, without `card`: close the talon.
    Close,
    /// Snapszer: claim every remaining trick.
    LayDown,
    /// Snapszer: go out with 66.
    Claim,
}

impl Move {
    pub fn read(options: &Options, input: &MoveInput) -> Result<Move, Refusal> {
        let card = || input.card::<Snapszer>(options);
        let bare = |action| input.only(None).map(|_| action);
        match input.verb_among(&["play", "marriage", "pass", "snapszer", "exchange", "close", "lay_down", "claim"])? {
            "play" => Ok(Move::Play { card: card()? }),
            "marriage" => Ok(Move::Marriage { card: card()? }),
            "pass" => bare(Move::Pass),
            "snapszer" => bare(Move::Snapszer),
            "exchange" => bare(Move::Exchange),
            "close" => bare(Move::Close),
            "lay_down" => bare(Move::LayDown),
            _ => bare(Move::Claim),
        }
    }

    pub fn spell(self) -> MoveInput<'static> {
        match self {
            Move::Play { card } => MoveInput::with_card("play", card),
            Move::Marriage { card } => MoveInput::with_card("marriage", card),
            Move::Pass => MoveInput::bare("pass"),
            Move::Snapszer => MoveInput::bare("snapszer"),
            Move::Exchange => MoveInput::bare("exchange"),
            Move::Close => MoveInput::bare("close"),
            Move::LayDown => MoveInput::bare("lay_down"),
            Move::Claim => MoveInput::bare("claim"),
        }
    }
}

/// The cards that may answer `lead` once the talon is closed or used up.
pub fn answers(hand: CardSet, lead: Card, trump: Suit, must_head: bool) -> CardSet {
    let heading = if must_head { hand & lead.superiors() } else { CardSet::EMPTY };
    heading.or(hand.of(lead.suit())).or(hand.of(trump)).or(hand)
}

impl Deal {
    /// The cards that the player to move may play.
    pub fn playable(&self, options: &Options) -> CardSet {
        let hand = self.hands[self.turn];
        match self.lead {
            Some(lead) if !self.is_open() => answers(hand, lead, self.trump, options.must_head),
            _ => hand,
        }
    }

    fn may_declare(&self) -> bool {
        self.stage != Stage::Playing
    }

    pub fn may_exchange(&self, options: &Options) -> bool {
        self.lead.is_none()
            && self.is_open()
            && self.talon_size() as i32 >= options.exchange_min_talon
            && self.hands[self.turn].has(self.trump_unter())
    }

    pub fn may_close(&self) -> bool {
        self.lead.is_none() && self.is_open() && self.snapszer_by != Some(1 - self.turn)
    }

    pub fn legal_moves(&self, options: &Options, seat: Seat) -> Moves<Move> {
        let mut moves = Moves::new();
        if seat == self.turn && self.stage == Stage::AskingDealer {
            moves.extend([Move::Pass, Move::Snapszer]);
        } else if seat == self.turn {
            moves.extend(self.playable(options).into_iter().map(|card| Move::Play { card }));
            if self.lead.is_none() {
                moves.extend(self.hands[seat].couples().into_iter().map(|card| Move::Marriage { card }));
                moves.extend(self.may_exchange(options).then_some(Move::Exchange));
                moves.extend(self.may_close().then_some(Move::Close));
                moves.extend((!self.is_open()).then_some(Move::LayDown));
                moves.extend(self.may_declare().then_some(Move::Snapszer));
            }
        }
        moves.extend((self.points(seat) >= GOING_OUT).then_some(Move::Claim));
        moves
    }

    pub fn check(&self, options: &Options, seat: Seat, action: Move) -> Result<(), Refusal> {
        let require = |holds, otherwise: Foul| if holds { Ok(()) } else { Err(otherwise.into()) };
        if action != Move::Claim {
            Refusal::require_turn(Some(self.turn), seat)?;
        }
        let hand = self.hands[seat];
        let points = self.points(seat);
        let on_lead = self.lead.is_none();
        match action {
            Move::Claim => require(points >= GOING_OUT, Foul::CannotClaim { points }),
            Move::Snapszer => require(self.may_declare(), Foul::CannotDeclare),
            Move::Pass => require(self.stage == Stage::AskingDealer, Foul::CannotPass),
            _ if self.stage == Stage::AskingDealer => Err(Foul::MustPassOrDeclare.into()),
            Move::Play { card } | Move::Marriage { card } if !hand.has(card) => Err(Refusal::not_in_hand(card, hand)),
            Move::Play { card } => self.check_answer(options, card),
            Move::Marriage { card } => require(on_lead && hand.couples().has(card), Foul::CannotMarry),
            Move::Exchange => require(
                self.may_exchange(options),
                Foul::CannotExchange { card: self.trump_unter(), min_talon: options.exchange_min_talon },
            ),
            Move::Close => require(self.may_close(), Foul::CannotCloseTalon),
            Move::LayDown => require(on_lead && !self.is_open(), Foul::CannotLayDown),
        }
    }

    fn check_answer(&self, options: &Options, card: Card) -> Result<(), Refusal> {
        let playable = self.playable(options);
        let Some(lead) = self.lead.filter(|_| !playable.has(card)) else { return Ok(()) };
        let foul = if card.suit() == lead.suit() {
            Foul::MustHead { playable }
        } else if playable.of(lead.suit()).is_empty() {
            Foul::MustTrump { playable }
        } else {
            Foul::MustFollowSuit { playable }
        };
        Err(foul.into())
    }
}
