//! What a seat may see of a match.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::deal::{MOST_SEATS, Phase, Word};
use super::scoring::Reason;
use super::{Event, Fact, Match};
use crate::cards::hungarian::{Card, CardSet, Suit};
use crate::games::snapszer::Marriage;
use crate::rules::Viewer;

/// What every seat knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Common {
    /// Counts from 1.
    deal: u32,
    /// The seat that dealt.
    dealer: usize,
    /// The seat that calls, and leads first.
    caller: usize,
    phase: Phase,
    /// Game points, by seat.
    pub(super) scores: Vec<i32>,
    /// By seat.
    hand_sizes: Vec<usize>,
    trump_suit: Option<Suit>,
    called_card: Option<Card>,
    /// Those of this deal, in order.
    declarations: Vec<Declaration>,
    /// How often the deal's value stands doubled.
    doubles: u8,
    /// The seat that declared snapszer, if one has.
    snapszer_by: Option<usize>,
    /// The seat that led the trick in play, or is to.
    leader: usize,
    /// The cards of the trick in play, in order.
    trick: Vec<Card>,
    /// By seat, the tricks won in this deal.
    trick_counts: Vec<usize>,
    /// Those announced in this deal.
    marriages: Vec<Marriage>,
    /// The latest trick of this deal.
    last_trick: Option<Trick>,
    /// How the deal before this one ended.
    last_result: Option<DealResult>,
    /// The last trick of the deal that `last_result` is of, if it had one.
    final_trick: Option<Trick>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesState))]
pub struct View {
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub(super) common: Common,
    /// The reader's cards.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    pub(super) hand: CardSet,
    /// The cards in the reader's own tricks.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    won_cards: CardSet,
    /// Whether the reader is on the caller's side. Null before the call.
    pub(super) with_caller: Option<bool>,
    /// The seat that holds the called card, or has played it. Null with three players, and until the reader can know.
    partner: Option<usize>,
    /// Those of the reader's side in this deal. Null until the sides are known to all.
    points: Option<u8>,
}

/// What every seat knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesTable))]
pub struct PublicView {
    #[serde(flatten)]
    #[cfg_attr(feature = "openapi", schema(inline))]
    common: Common,
    /// The seat that has played the called card, if one has.
    partner: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Declaration {
    seat: usize,
    declaration: Word,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesTrick))]
pub struct Trick {
    /// The seat that led.
    pub leader: usize,
    /// In the order of play.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Card>))]
    pub cards: ArrayVec<Card, MOST_SEATS>,
    /// The seat that took it.
    pub winner: usize,
    /// What its cards are worth.
    pub points: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SidesResult))]
pub struct DealResult {
    /// Counts from 1.
    pub deal: u32,
    /// The seats of the side that won the deal.
    pub winners: Vec<usize>,
    /// What each of them scores towards the match.
    pub game_points: i32,
    /// What ended it.
    pub reason: Reason,
    /// By seat, its side's points when the deal ended.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>))]
    pub points: Vec<u8>,
}

impl PublicView {
    pub(super) fn of<const SEATS: usize>(game: &Match<SEATS>) -> PublicView {
        let (deal, on_show) = (&game.deal, &game.on_show);
        let trick = |fact: Option<Fact>| match fact?.seen_by(Viewer::Watcher) {
            Event::TrickTaken { trick, .. } => Some(trick),
            _ => None,
        };
        let mut common = Common {
            deal: game.number,
            dealer: (deal.caller + SEATS - 1) % SEATS,
            caller: deal.caller,
            phase: deal.phase,
            scores: game.scores[..SEATS].into(),
            hand_sizes: deal.hands[..SEATS].iter().map(|hand| hand.size()).collect(),
            trump_suit: (deal.phase != Phase::Call).then_some(deal.trump),
            called_card: deal.called_card,
            declarations: Vec::new(),
            doubles: deal.doubles,
            snapszer_by: deal.snapszer_by,
            leader: deal.trick.leader,
            trick: deal.trick.played().collect(),
            trick_counts: deal.won[..SEATS].iter().map(|cards| cards.size() / SEATS).collect(),
            marriages: Vec::new(),
            last_trick: trick(on_show.last_trick),
            last_result: None,
            final_trick: trick(on_show.final_trick),
        };
        for fact in on_show.said.iter().chain(&on_show.last_result) {
            match fact.seen_by(Viewer::Watcher) {
                Event::Declared { seat, declaration } => common.declarations.push(Declaration { seat, declaration }),
                Event::MarriageAnnounced { seat, suit, points } => {
                    common.marriages.push(Marriage { seat, suit, points })
                }
                Event::DealScored { result, .. } => common.last_result = Some(result),
                _ => {}
            }
        }
        PublicView { common, partner: deal.called_card.filter(|_| deal.are_sides_known).map(|_| deal.holder) }
    }
}

impl View {
    pub(super) fn of<const SEATS: usize>(game: &Match<SEATS>, viewer: Viewer) -> View {
        let (deal, PublicView { common, partner }) = (&game.deal, PublicView::of(game));
        let (hand, seat) = (viewer.hand(&deal.hands), viewer.seat());
        let holds_called_card = deal.called_card.is_some_and(|card| hand.has(card));
        View {
            common,
            hand,
            won_cards: viewer.hand(&deal.won),
            with_caller: seat.filter(|_| deal.phase != Phase::Call).map(|seat| deal.callers().has(seat)),
            partner: if holds_called_card { seat } else { partner },
            points: seat.filter(|_| deal.are_sides_known).map(|seat| deal.points(deal.team_of(seat))),
        }
    }
}
