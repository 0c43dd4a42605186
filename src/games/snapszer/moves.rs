//! The moves, and when each is legal.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Deal, Options, deal::Stage, scoring::GOING_OUT};
use crate::{
    cards::{
        hungarian::{Card, CardSet, Suit},
        listed,
        words::quoted,
    },
    games::{MoveInput, Moves, Refusal, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = SnapszerMove)]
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

pub fn read_card(text: &str) -> Result<Card, Refusal> {
    Card::parse(text).ok_or_else(|| {
        let hint = "name a rank (ace, 10, king, ober, unter) and a suit (hearts, bells, leaves, acorns)";
        Refusal::illegal("unknown_card", format!("There is no card {} in Snapszer: {hint}.", quoted(text)))
    })
}

impl Move {
    pub fn read(input: &MoveInput) -> Result<Move, Refusal> {
        let card = || read_card(input.only(Some("card"))?);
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
        let require = |holds, code, detail: &str| if holds { Ok(()) } else { Err(Refusal::illegal(code, detail)) };
        if action != Move::Claim {
            Refusal::unless_turn(Some(self.turn), seat)?;
        }
        let (hand, on_lead) = (self.hands[seat], self.lead.is_none());
        match action {
            Move::Claim => require(self.points(seat) >= GOING_OUT, "cannot_claim", "You need 66 points to go out."),
            Move::Snapszer => require(
                self.may_declare(),
                "cannot_declare",
                "Snapszer is declared once, before the first lead, and only where the option is on.",
            ),
            Move::Pass => require(
                self.stage == Stage::AskingDealer,
                "cannot_pass",
                "Only the dealer passes, when asked about snapszer: play a card.",
            ),
            _ if self.stage == Stage::AskingDealer => {
                Err(Refusal::illegal("must_pass_or_declare", "As dealer, first pass or declare snapszer."))
            }
            Move::Play { card } | Move::Marriage { card } if !hand.has(card) => Err(Refusal::not_in_hand(card, hand)),
            Move::Play { card } => self.check_answer(options, card),
            Move::Marriage { card } => require(
                on_lead && hand.couples().has(card),
                "cannot_marry",
                "A marriage needs the lead, and the king and ober of a suit, one of which you lead.",
            ),
            Move::Exchange if self.may_exchange(options) => Ok(()),
            Move::Exchange => Err(Refusal::illegal(
                "cannot_exchange",
                format!(
                    "The exchange needs the lead, {}, and an open talon with {} or more cards face down.",
                    self.trump_unter(),
                    options.exchange_min_talon
                ),
            )),
            Move::Close => require(
                self.may_close(),
                "cannot_close",
                "Closing needs the lead and an open talon, and is barred against a snapszer.",
            ),
            Move::LayDown => require(
                on_lead && !self.is_open(),
                "cannot_lay_down",
                "Laying down needs the lead, and a talon that is closed or used up.",
            ),
        }
    }

    fn check_answer(&self, options: &Options, card: Card) -> Result<(), Refusal> {
        let playable = self.playable(options);
        let Some(lead) = self.lead.filter(|_| !playable.has(card)) else { return Ok(()) };
        let (code, duty) = if card.suit() == lead.suit() {
            ("must_head", "beat the lead")
        } else if playable.of(lead.suit()).is_empty() {
            ("must_trump", "trump")
        } else {
            ("must_follow_suit", "follow suit")
        };
        Err(Refusal::illegal(code, format!("You must {duty}: play one of {}.", listed(playable))))
    }
}
