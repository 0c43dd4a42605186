//! What happens in a match, and what each seat learns of it.

use serde::{Deserialize, Serialize};

use super::scoring::DealOutcome;
use super::view::{DealResult, Trick};
use super::{Options, TALON};
use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::rules::{ScoreLine, Seat, Viewer};
use crate::stored::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Dealt { deal: u32, dealer: Seat, hands: [CardSet; 2], trump_card: Card },
    Passed { seat: Seat },
    Declared { seat: Seat },
    Exchanged { seat: Seat, gave: Card, took: Card },
    Closed { seat: Seat, stake: u8 },
    Married { seat: Seat, suit: Suit, points: u8 },
    Played { seat: Seat, card: Card },
    TrickWon { leader: Seat, lead: Card, answer: Card, winner: Seat },
    Drew { seat: Seat, card: Card, face_up: bool },
    LaidDown { seat: Seat, cards: CardSet, made: bool },
    Scored { deal: u32, outcome: DealOutcome, points: [u8; 2], scores: [i32; 2] },
}

impl Stored for Fact {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SnapszerEvent))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Snapszer: the cards were dealt. `hand` is the caller's.
    DealStarted {
        /// Counts from 1.
        deal: u32,
        /// The seat that dealt.
        dealer: usize,
        /// The caller's cards; empty for a watcher.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
        hand: CardSet,
        trump_card: Card,
        /// Face-down cards, without the trump card.
        talon_size: usize,
    },
    /// Snapszer: the dealer declined to declare.
    Passed { seat: usize },
    /// Snapszer: a player undertook to reach 66 without losing a trick.
    SnapszerDeclared { seat: usize },
    /// Snapszer: the unter of trumps was swapped for the trump card.
    TrumpExchanged { seat: usize, gave: Card, took: Card },
    /// Snapszer: the talon was closed, for `stake` game points.
    TalonClosed {
        seat: usize,
        /// The game points that the close is worth if it is made.
        stake: u8,
    },
    /// Snapszer: a 20 or a 40.
    MarriageAnnounced {
        seat: usize,
        suit: Suit,
        /// 40 in trumps, and otherwise 20.
        points: u8,
    },
    /// Snapszer: a lead or an answer.
    CardPlayed { seat: usize, card: Card },
    /// Snapszer: `seat` took the trick, and its `points`.
    TrickWon {
        seat: usize,
        /// What the trick is worth.
        points: u8,
        trick: Trick,
    },
    /// Snapszer: a draw from the talon. `card` is null unless it is the caller's or the trump card.
    TalonDrawn { seat: usize, card: Option<Card> },
    /// Snapszer: a player showed their cards and claimed every remaining trick.
    LaidDown {
        seat: usize,
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
        cards: CardSet,
        /// Whether the cards that were shown win the deal.
        made: bool,
    },
    /// Snapszer: the deal was scored.
    DealEnded {
        result: DealResult,
        /// By seat, the game points so far.
        scores: [i32; 2],
    },
}

impl Fact {
    pub fn seen_by(self, options: &Options, viewer: Viewer) -> Event {
        match self {
            Fact::Dealt { deal, dealer, hands, trump_card } => {
                Event::DealStarted { deal, dealer, hand: viewer.hand(&hands), trump_card, talon_size: TALON - 1 }
            }
            Fact::Passed { seat } => Event::Passed { seat },
            Fact::Declared { seat } => Event::SnapszerDeclared { seat },
            Fact::Exchanged { seat, gave, took } => Event::TrumpExchanged { seat, gave, took },
            Fact::Closed { seat, stake } => Event::TalonClosed { seat, stake },
            Fact::Married { seat, suit, points } => Event::MarriageAnnounced { seat, suit, points },
            Fact::Played { seat, card } => Event::CardPlayed { seat, card },
            Fact::TrickWon { leader, lead, answer, winner } => {
                let points = lead.points() + answer.points();
                Event::TrickWon { seat: winner, points, trick: Trick { leader, lead, answer, winner, points } }
            }
            Fact::Drew { seat, card, face_up } => {
                Event::TalonDrawn { seat, card: (face_up || viewer == Viewer::Seat(seat)).then_some(card) }
            }
            Fact::LaidDown { seat, cards, made } => Event::LaidDown { seat, cards, made },
            Fact::Scored { deal, outcome, points, scores } => {
                Event::DealEnded { result: DealResult::new(options, deal, outcome, points), scores }
            }
        }
    }

    pub fn score_line(self) -> Option<ScoreLine> {
        let Fact::Scored { deal, outcome, scores, .. } = self else { return None };
        let mut added = vec![0; 2];
        added[outcome.winner] = outcome.game_points.into();
        let reason = serde_json::to_value(outcome.reason).ok()?.as_str()?.to_owned();
        Some(ScoreLine {
            number: deal,
            seat: outcome.winner,
            reason,
            added,
            totals: scores.into(),
            reentries: Vec::new(),
        })
    }
}
