//! What a seat may see of a match.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::scoring::{Basis, DealOutcome, Reason};
use super::{Event, Fact, Options, Snapszer, Stage};
use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::rules::{Seat, Viewer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SnapszerState))]
pub struct View {
    /// Counts from 1.
    pub deal: u32,
    /// The seat that dealt.
    pub dealer: usize,
    /// Game points, by seat.
    pub scores: [i32; 2],
    /// The caller's cards.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    pub hand: CardSet,
    /// By seat.
    pub hand_sizes: [usize; 2],
    pub trump_suit: Suit,
    /// Null once drawn or turned down.
    pub trump_card: Option<Card>,
    /// Face-down cards, without the trump card.
    pub talon_size: usize,
    /// The seat that closed the talon, if one has.
    pub closed_by: Option<usize>,
    /// The seat that declared snapszer, if one has.
    pub snapszer_by: Option<usize>,
    /// The game points that the close or the snapszer wins or, while the caller may close, that a close would.
    pub stake: Option<u8>,
    /// What the other player gets if it fails.
    pub failed_stake: Option<u8>,
    /// The card waiting for an answer.
    pub lead: Option<Card>,
    /// The caller's points in this deal.
    pub points: u8,
    /// The cards in the caller's tricks.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    pub won_cards: CardSet,
    /// By seat, the tricks won in this deal.
    pub trick_counts: [usize; 2],
    /// Those announced in this deal.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Marriage>))]
    pub marriages: ArrayVec<Marriage, 4>,
    /// The latest trick of this deal.
    pub last_trick: Option<Trick>,
    /// How the deal before this one ended.
    pub last_result: Option<DealResult>,
    /// The last trick of the deal that `last_result` is of, if it had one.
    pub final_trick: Option<Trick>,
}

/// What both seats know. Its fields mean what a seat's do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SnapszerTable))]
pub struct PublicView {
    /// Counts from 1.
    deal: u32,
    /// The seat that dealt.
    dealer: usize,
    /// By seat, the game points so far.
    scores: [i32; 2],
    /// By seat.
    hand_sizes: [usize; 2],
    trump_suit: Suit,
    trump_card: Option<Card>,
    talon_size: usize,
    /// The seat that closed the talon, if one has.
    closed_by: Option<usize>,
    /// The seat that declared snapszer, if one has.
    snapszer_by: Option<usize>,
    lead: Option<Card>,
    /// By seat, the tricks won in this deal.
    trick_counts: [usize; 2],
    /// Those announced in this deal.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Marriage>))]
    marriages: ArrayVec<Marriage, 4>,
    /// The latest trick of this deal.
    last_trick: Option<Trick>,
    /// How the deal before this one ended.
    last_result: Option<DealResult>,
    /// The last trick of the deal before this one.
    final_trick: Option<Trick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Marriage {
    pub seat: usize,
    pub suit: Suit,
    /// 40 in trumps, and otherwise 20.
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Trick {
    /// The seat that led.
    pub leader: usize,
    pub lead: Card,
    pub answer: Card,
    /// The seat that took it.
    pub winner: usize,
    /// What its two cards are worth.
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DealResult {
    /// Counts from 1.
    pub deal: u32,
    /// The seat that won the deal.
    pub winner: usize,
    /// What the winner scores towards the match.
    pub game_points: u8,
    /// What ended it.
    pub reason: Reason,
    /// Why it was worth that many game points.
    pub basis: Basis,
    /// Each seat's points when the deal ended.
    pub points: [u8; 2],
}

impl DealResult {
    pub(super) fn new(options: &Options, deal: u32, outcome: DealOutcome, points: [u8; 2]) -> DealResult {
        let DealOutcome { winner, game_points, reason } = outcome;
        DealResult { deal, winner, game_points, reason, basis: outcome.basis(options), points }
    }
}

impl PublicView {
    pub(super) fn of(game: &Snapszer) -> PublicView {
        let deal = &game.deal;
        let shown = |fact: Fact| fact.seen_by(&game.options, Viewer::Watcher);
        let trick = |fact: Option<Fact>| match shown(fact?) {
            Event::TrickWon { trick, .. } => Some(trick),
            _ => None,
        };
        let mut table = PublicView {
            deal: game.number,
            dealer: game.dealer,
            scores: game.scores,
            hand_sizes: deal.hands.map(CardSet::size),
            trump_suit: deal.trump,
            trump_card: deal.trump_card(),
            talon_size: deal.talon_size(),
            closed_by: deal.closing.map(|closing| closing.by),
            snapszer_by: deal.snapszer_by,
            lead: deal.lead,
            trick_counts: deal.won.map(|cards| cards.size() / 2),
            marriages: ArrayVec::new(),
            last_trick: trick(game.on_show.last_trick),
            last_result: None,
            final_trick: trick(game.on_show.final_trick),
        };
        for fact in game.on_show.marriages.iter().chain(&game.on_show.last_result) {
            match shown(*fact) {
                Event::MarriageAnnounced { seat, suit, points } => {
                    table.marriages.push(Marriage { seat, suit, points })
                }
                Event::DealEnded { result, .. } => table.last_result = Some(result),
                _ => {}
            }
        }
        table
    }
}

impl View {
    pub(super) fn of(game: &Snapszer, viewer: Seat) -> View {
        let (deal, table) = (&game.deal, PublicView::of(game));
        let may_close =
            game.winner.is_none() && deal.turn == viewer && deal.stage != Stage::AskingDealer && deal.may_close();
        let has_stake = may_close || deal.closing.is_some() || deal.snapszer_by.is_some();
        let (stake, failed_stake) = has_stake.then(|| deal.stakes(&game.options, viewer)).unzip();
        View {
            deal: table.deal,
            dealer: table.dealer,
            scores: table.scores,
            hand: deal.hands[viewer],
            hand_sizes: table.hand_sizes,
            trump_suit: table.trump_suit,
            trump_card: table.trump_card,
            talon_size: table.talon_size,
            closed_by: table.closed_by,
            snapszer_by: table.snapszer_by,
            stake,
            failed_stake,
            lead: table.lead,
            points: deal.points(viewer),
            won_cards: deal.won[viewer],
            trick_counts: table.trick_counts,
            marriages: table.marriages,
            last_trick: table.last_trick,
            last_result: table.last_result,
            final_trick: table.final_trick,
        }
    }
}
