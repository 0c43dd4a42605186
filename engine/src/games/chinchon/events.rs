//! What happens in a match, and what each seat learns of it.

use serde::{Deserialize, Serialize};

use super::scoring::Settlement;
use super::view::RoundResult;
use super::{Hand, Pile};
use crate::cards::latin::Card;
use crate::rules::{Reentry, ScoreLine, Seat, Viewer};
use crate::stored::Stored;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Dealt { round: u32, dealer: Seat, hands: Vec<Hand>, upcard: Card, stock: usize },
    Drew { seat: Seat, from: Pile, card: Card },
    Discarded { seat: Seat, card: Card },
    Reshuffled { stock: usize },
    Scored { settlement: Settlement, totals: Vec<i32> },
    WentOut { seat: Seat, may_return: bool },
    Reentered { seat: Seat, total: i32 },
    StayedOut { seat: Seat },
}

impl Stored for Fact {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = ChinchonEvent))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Chinchón: the cards were dealt. `hand` is the caller's.
    RoundStarted {
        /// Counts from 1.
        round: u32,
        /// The seat that dealt.
        dealer: usize,
        /// The caller's cards; empty for a watcher.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
        hand: Hand,
        /// By seat.
        hand_sizes: Vec<usize>,
        discard_top: Card,
        stock_size: usize,
    },
    /// Chinchón: a draw. `card` is null when someone else drew from the stock.
    CardDrawn { seat: usize, from: Pile, card: Option<Card> },
    /// Chinchón: a discard, the one that closes included.
    CardDiscarded { seat: usize, card: Card },
    /// Chinchón: the discards below the top one became the new stock.
    StockReshuffled { stock_size: usize },
    /// Chinchón: the round was scored.
    RoundEnded {
        result: RoundResult,
        /// By seat, the penalty points so far.
        scores: Vec<i32>,
    },
    /// Chinchón: a total reached `out_at`.
    Eliminated {
        seat: usize,
        /// Whether they will be asked to come back.
        may_reenter: bool,
    },
    /// Chinchón: a player came back, on `score`.
    Reentered {
        seat: usize,
        /// The total that they come back on.
        score: i32,
    },
    /// Chinchón: a player declined to come back.
    StayedOut { seat: usize },
}

impl Fact {
    pub fn seen_by(&self, viewer: Viewer) -> Event {
        match *self {
            Fact::Dealt { round, dealer, ref hands, upcard, stock } => Event::RoundStarted {
                round,
                dealer,
                hand: viewer.hand(hands),
                hand_sizes: hands.iter().map(Hand::len).collect(),
                discard_top: upcard,
                stock_size: stock,
            },
            Fact::Drew { seat, from, card } => Event::CardDrawn {
                seat,
                from,
                card: (from == Pile::Discard || viewer == Viewer::Seat(seat)).then_some(card),
            },
            Fact::Discarded { seat, card } => Event::CardDiscarded { seat, card },
            Fact::Reshuffled { stock } => Event::StockReshuffled { stock_size: stock },
            Fact::Scored { ref settlement, ref totals } => {
                Event::RoundEnded { result: settlement.into(), scores: totals.clone() }
            }
            Fact::WentOut { seat, may_return } => Event::Eliminated { seat, may_reenter: may_return },
            Fact::Reentered { seat, total } => Event::Reentered { seat, score: total },
            Fact::StayedOut { seat } => Event::StayedOut { seat },
        }
    }

    pub fn score(&self, sheet: &mut Vec<ScoreLine>) {
        match (self, sheet.last_mut()) {
            (Fact::Scored { settlement, totals }, _) => {
                let mut added = vec![0; totals.len()];
                settlement.hands.iter().for_each(|shown| added[shown.seat] = shown.added);
                let reason = if settlement.chinchon { "chinchon" } else { "close" }.to_owned();
                let (number, seat) = (settlement.round, settlement.closer);
                sheet.push(ScoreLine { number, seat, reason, added, totals: totals.clone(), reentries: Vec::new() });
            }
            (&Fact::Reentered { seat, total }, Some(line)) => line.reentries.push(Reentry { seat, score: total }),
            _ => {}
        }
    }
}
