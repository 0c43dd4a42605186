//! What a seat may see of a match.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::scoring::{Settlement, Shown, laid_out};
use super::solver::cards_in;
use super::state::{Player, Standing};
use super::{Chinchon, Hand, Phase, Solver};
use crate::cards::latin::Card;
use crate::rules::{Rules, Scores, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = ChinchonState))]
pub struct View {
    /// Counts from 1.
    pub round: u32,
    /// The seat that dealt.
    pub dealer: usize,
    /// What the seat to move must do next.
    pub phase: Phase,
    /// Totals, by seat.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<i32>))]
    pub scores: Scores,
    /// By seat: false for a player who is out.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<bool>))]
    pub in_play: ArrayVec<bool, 8>,
    /// How often each seat may still come back. Nobody may who is out for good.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<i32>))]
    pub reentries_left: ArrayVec<i32, 8>,
    /// The caller's cards.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    pub hand: Hand,
    /// By seat.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<usize>))]
    pub hand_sizes: ArrayVec<usize, 8>,
    pub discard_top: Option<Card>,
    /// The face-down cards that are left to draw.
    pub stock_size: usize,
    /// The melds of the cheapest arrangement of the caller's whole hand.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<Card>>))]
    pub melds: ArrayVec<Hand, 2>,
    /// The caller's cards that are in none of `melds`.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    pub loose: Hand,
    /// What the `loose` cards would cost.
    pub loose_points: i32,
    /// How the round before this one ended.
    pub last_result: Option<RoundResult>,
}

/// What every seat knows. Its fields mean what a seat's do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = ChinchonTable))]
pub struct PublicView {
    /// Counts from 1.
    round: u32,
    /// The seat that dealt.
    dealer: usize,
    /// What the seat to move must do next.
    phase: Phase,
    /// By seat, the penalty points so far.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<i32>))]
    scores: Scores,
    /// By seat: false for a player who is out.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<bool>))]
    in_play: ArrayVec<bool, 8>,
    /// By seat, how often they may still come back after going out.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<i32>))]
    reentries_left: ArrayVec<i32, 8>,
    /// By seat.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<usize>))]
    hand_sizes: ArrayVec<usize, 8>,
    discard_top: Option<Card>,
    /// The face-down cards that are left to draw.
    stock_size: usize,
    /// How the round before this one ended.
    last_result: Option<RoundResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoundResult {
    /// Counts from 1.
    pub round: u32,
    /// The seat that ended it.
    pub closer: usize,
    /// Whether it ended by a chinchón.
    pub chinchon: bool,
    /// Those who played the round, by seat.
    pub hands: Vec<ShownHand>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ShownHand {
    pub seat: usize,
    /// A run is listed low to high, with each wild in its place.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<Card>>))]
    pub melds: ArrayVec<Hand, 2>,
    /// The cards that count against this seat.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    pub loose: Hand,
    /// Cards that were added to the closer's melds, and cost nothing.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    pub laid_off: Hand,
    /// The change in this player's total.
    pub added: i32,
}

impl From<&Settlement> for RoundResult {
    fn from(settlement: &Settlement) -> RoundResult {
        let show = |Shown { seat, melds, loose, laid_off, added }| ShownHand { seat, melds, loose, laid_off, added };
        let hands = settlement.hands.iter().cloned().map(show).collect();
        RoundResult { round: settlement.round, closer: settlement.closer, chinchon: settlement.chinchon, hands }
    }
}

impl PublicView {
    pub(super) fn of(game: &Chinchon) -> PublicView {
        let reentries_left = |player: &Player| match player.standing {
            Standing::Out => 0,
            _ => game.options.reentries - player.reentries_used,
        };
        PublicView {
            round: game.round,
            dealer: game.dealer,
            phase: game.phase,
            scores: game.scores(),
            in_play: game.players.iter().map(|player| player.standing == Standing::In).collect(),
            reentries_left: game.players.iter().map(reentries_left).collect(),
            hand_sizes: game.players.iter().map(|player| player.hand.len()).collect(),
            discard_top: game.discards.last().copied(),
            stock_size: game.stock.len(),
            last_result: game.last_result.as_ref().map(RoundResult::from),
        }
    }
}

impl View {
    pub(super) fn of(game: &Chinchon, viewer: Seat) -> View {
        let (hand, table) = (&game.players[viewer].hand, PublicView::of(game));
        let solver = Solver::new(&game.options, hand);
        let arrangement = solver.cheapest(solver.whole);
        View {
            round: table.round,
            dealer: table.dealer,
            phase: table.phase,
            scores: table.scores,
            in_play: table.in_play,
            reentries_left: table.reentries_left,
            hand: hand.clone(),
            hand_sizes: table.hand_sizes,
            discard_top: table.discard_top,
            stock_size: table.stock_size,
            melds: laid_out(&game.options, hand, &arrangement),
            loose: cards_in(hand, arrangement.loose).collect(),
            loose_points: arrangement.points,
            last_result: table.last_result,
        }
    }
}
