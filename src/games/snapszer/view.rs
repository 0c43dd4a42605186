//! What a seat may see of a match.

use arrayvec::ArrayVec;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Event, Snapszer,
    scoring::{Outcome, Reason},
};
use crate::{
    cards::hungarian::{Card, CardSet, Suit},
    games::Seat,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = SnapszerState)]
pub struct View {
    pub deal: u32,
    pub dealer: usize,
    /// Game points, by seat.
    pub scores: [i32; 2],
    #[schema(value_type = Vec<Card>)]
    pub hand: CardSet,
    pub hand_sizes: [usize; 2],
    pub trump_suit: Suit,
    /// Null once drawn or turned down.
    pub trump_card: Option<Card>,
    /// Face-down cards, without the trump card.
    pub talon_size: usize,
    pub closed_by: Option<usize>,
    pub snapszer_by: Option<usize>,
    /// The card waiting for an answer.
    pub lead: Option<Card>,
    /// The caller's points in this deal.
    pub points: u8,
    /// The cards in the caller's tricks.
    #[schema(value_type = Vec<Card>)]
    pub won_cards: CardSet,
    pub trick_counts: [usize; 2],
    #[schema(value_type = Vec<Marriage>)]
    pub marriages: ArrayVec<Marriage, 4>,
    pub last_trick: Option<Trick>,
    pub last_result: Option<DealResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Marriage {
    pub seat: usize,
    pub suit: Suit,
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Trick {
    pub leader: usize,
    pub lead: Card,
    pub answer: Card,
    pub winner: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct DealResult {
    pub deal: u32,
    pub winner: usize,
    pub game_points: u8,
    pub reason: Reason,
    /// Each seat's points when the deal ended.
    pub points: [u8; 2],
}

impl DealResult {
    pub(super) fn new(deal: u32, Outcome { winner, game_points, reason }: Outcome, points: [u8; 2]) -> DealResult {
        DealResult { deal, winner, game_points, reason, points }
    }
}

impl View {
    pub(super) fn of(game: &Snapszer, viewer: Seat) -> View {
        let deal = &game.deal;
        let mut view = View {
            deal: game.number,
            dealer: game.dealer,
            scores: game.scores,
            hand: deal.hands[viewer],
            hand_sizes: deal.hands.map(CardSet::size),
            trump_suit: deal.trump,
            trump_card: deal.trump_card(),
            talon_size: deal.talon_size(),
            closed_by: deal.closing.map(|closing| closing.by),
            snapszer_by: deal.snapszer_by,
            lead: deal.lead,
            points: deal.points(viewer),
            won_cards: deal.won[viewer],
            trick_counts: deal.won.map(|cards| cards.size() / 2),
            marriages: ArrayVec::new(),
            last_trick: None,
            last_result: None,
        };
        for fact in game.on_show.facts() {
            match fact.seen_by(viewer) {
                Event::MarriageAnnounced { seat, suit, points } => view.marriages.push(Marriage { seat, suit, points }),
                Event::TrickWon { trick, .. } => view.last_trick = Some(trick),
                Event::DealEnded { result, .. } => view.last_result = Some(result),
                _ => {}
            }
        }
        view
    }
}
