//! What happens in a match, and what each seat learns of it.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::deal::{MOST_SEATS, Pile, Word};
use super::scoring::DealOutcome;
use super::view::{DealResult, Trick};
use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::rules::{ScoreLine, Seat, Viewer};
use crate::stored::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Dealt { deal: u32, dealer: Seat, caller: Seat, hands: [CardSet; MOST_SEATS] },
    Called { seat: Seat, suit: Suit, card: Option<Card>, packets: [CardSet; MOST_SEATS] },
    Declared { seat: Seat, word: Word },
    Married { seat: Seat, suit: Suit, points: u8 },
    Played { seat: Seat, card: Card },
    Revealed { partner: Seat },
    TrickTaken { trick: Pile, winner: Seat },
    Scored { deal: u32, seats: usize, outcome: DealOutcome, points: [u8; MOST_SEATS], scores: [i32; MOST_SEATS] },
}

impl Stored for Fact {}

/// An event has the name of a two-handed one only if it has the same fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesEvent))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Snapszer for three or four: each seat got its first packet.
    CardsDealt {
        /// Counts from 1.
        deal: u32,
        /// The seat that dealt.
        dealer: usize,
        /// The seat that is to call.
        caller: usize,
        /// The reader's packet; empty for a watcher.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
        hand: CardSet,
    },
    /// Snapszer for three or four: the call was made, and each seat got its second packet.
    Called {
        seat: usize,
        suit: Suit,
        card: Option<Card>,
        /// The reader's second packet; empty for a watcher.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
        packet: CardSet,
    },
    /// Snapszer for three or four: a seat was asked, and answered.
    Declared { seat: usize, declaration: Word },
    /// Snapszer for three or four: a 20 or a 40.
    MarriageAnnounced {
        seat: usize,
        suit: Suit,
        /// 40 in trumps, and otherwise 20.
        points: u8,
    },
    /// For three or four: any card of a trick.
    CardPlayed { seat: usize, card: Card },
    /// Snapszer for four: `seat` played the called card. If that is the caller, they are alone.
    PartnerRevealed { seat: usize },
    /// Snapszer for three or four: `seat` took the trick.
    TrickTaken { seat: usize, trick: Trick },
    /// Snapszer for three or four: the deal was scored.
    DealScored {
        result: DealResult,
        /// By seat, the game points so far.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<i32>))]
        scores: ArrayVec<i32, MOST_SEATS>,
    },
}

impl Fact {
    pub fn seen_by(self, viewer: Viewer) -> Event {
        match self {
            Fact::Dealt { deal, dealer, caller, hands } => {
                Event::CardsDealt { deal, dealer, caller, hand: viewer.hand(&hands) }
            }
            Fact::Called { seat, suit, card, packets } => {
                Event::Called { seat, suit, card, packet: viewer.hand(&packets) }
            }
            Fact::Declared { seat, word } => Event::Declared { seat, declaration: word },
            Fact::Married { seat, suit, points } => Event::MarriageAnnounced { seat, suit, points },
            Fact::Played { seat, card } => Event::CardPlayed { seat, card },
            Fact::Revealed { partner } => Event::PartnerRevealed { seat: partner },
            Fact::TrickTaken { trick, winner } => {
                let leader = trick.leader;
                let cards = trick.played().collect();
                let points = trick.points();
                Event::TrickTaken { seat: winner, trick: Trick { leader, cards, winner, points } }
            }
            Fact::Scored { deal, seats, outcome: DealOutcome { winners, game_points, reason }, points, scores } => {
                let winners = winners.iter().collect();
                let points = points.into_iter().take(seats).collect();
                let result = DealResult { deal, winners, game_points, reason, points };
                Event::DealScored { result, scores: scores.into_iter().take(seats).collect() }
            }
        }
    }

    pub fn score_line(self) -> Option<ScoreLine> {
        let Fact::Scored { deal, seats, outcome, scores, .. } = self else { return None };
        Some(ScoreLine {
            number: deal,
            seat: outcome.winners.iter().next()?,
            reason: serde_json::to_value(outcome.reason).ok()?.as_str()?.to_owned(),
            added: (0..seats).map(|seat| if outcome.winners.has(seat) { outcome.game_points } else { 0 }).collect(),
            totals: scores[..seats].into(),
            reentries: Vec::new(),
        })
    }
}
