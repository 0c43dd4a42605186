//! The moves, and when each is legal.

use serde::{Deserialize, Serialize};

use super::refusal::Foul;
use super::{Chinchon, Ending, Options, Phase, Solver};
use crate::cards::latin::Card;
use crate::refusal::{Refusal, pick};
use crate::rules::{MoveInput, Moves, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    Stock,
    Discard,
}

impl Pile {
    fn name(self) -> &'static str {
        if self == Pile::Stock { "stock" } else { "discard" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = ChinchonMove))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// Chinchón: take the top card of a pile.
    Draw { from: Pile },
    /// Chinchón: end the turn.
    Discard { card: Card },
    /// Chinchón, with `card`: discard it and end the round.
    Close { card: Card },
    /// Chinchón: show a run of seven.
    Chinchon,
    /// Chinchón: come back into the match.
    Reenter,
    /// Chinchón: decline to come back.
    StayOut,
}

impl Move {
    pub fn read(options: &Options, input: &MoveInput) -> Result<Move, Refusal> {
        let card = || input.card::<Chinchon>(options);
        let pile = |text| pick("/from", text, &[Pile::Stock, Pile::Discard], Pile::name).map_err(Foul::UnknownPile);
        let bare = |action| input.only(None).map(|_| action);
        match input.verb_among(&["draw", "discard", "close", "chinchon", "reenter", "stay_out"])? {
            "draw" => Ok(Move::Draw { from: pile(input.only(Some("from"))?)? }),
            "discard" => Ok(Move::Discard { card: card()? }),
            "close" => Ok(Move::Close { card: card()? }),
            "chinchon" => bare(Move::Chinchon),
            "reenter" => bare(Move::Reenter),
            _ => bare(Move::StayOut),
        }
    }

    pub fn spell(self) -> MoveInput<'static> {
        match self {
            Move::Draw { from } => MoveInput { from: Some(from.name().into()), ..MoveInput::bare("draw") },
            Move::Discard { card } => MoveInput::with_card("discard", card),
            Move::Close { card } => MoveInput::with_card("close", card),
            Move::Chinchon => MoveInput::bare("chinchon"),
            Move::Reenter => MoveInput::bare("reenter"),
            Move::StayOut => MoveInput::bare("stay_out"),
        }
    }
}

impl Chinchon {
    /// The moves of the player whose turn it is.
    pub(super) fn moves_on_turn(&self) -> Moves<Move> {
        let mut moves = Moves::new();
        let player = &self.players[self.turn];
        let solver = Solver::new(&self.options, &player.hand);
        match self.phase {
            Phase::Reentry => return [Move::Reenter, Move::StayOut].into_iter().collect(),
            Phase::Draw => {
                moves.push(Move::Draw { from: Pile::Stock });
                moves.extend(self.discards.last().map(|_| Move::Draw { from: Pile::Discard }));
            }
            Phase::Discard => {
                let hand = &player.hand;
                let distinct = || hand.iter().copied().enumerate().filter(|&(at, card)| !hand[..at].contains(&card));
                let closes = |at: usize| {
                    !self.must_wait[self.turn]
                        && Ending::close(&self.options, &solver, solver.whole & !(1 << at), player.total).is_some()
                };
                moves.extend(distinct().map(|(_, card)| Move::Discard { card }));
                moves.extend(distinct().filter(|&(at, _)| closes(at)).map(|(_, card)| Move::Close { card }));
            }
        }
        moves.extend(solver.chinchon(solver.whole).map(|_| Move::Chinchon));
        moves
    }

    /// Accepts or refuses a move. For one that ends the round, also says how.
    pub(super) fn check(&self, seat: Seat, action: Move) -> Result<Option<Ending>, Refusal> {
        let player = &self.players[seat];
        let place = |card| {
            let place = player.hand.iter().position(|held| *held == card);
            place.ok_or_else(|| Refusal::not_in_hand(card, player.hand.iter().copied()))
        };
        match (self.phase, action) {
            (Phase::Reentry, Move::Reenter | Move::StayOut) => Ok(None),
            (Phase::Reentry, _) => Err(Foul::MustAnswerReentry.into()),
            (_, Move::Reenter | Move::StayOut) => Err(Foul::NoReentryOffered.into()),
            (Phase::Draw, Move::Draw { from: Pile::Discard }) if self.discards.is_empty() => {
                Err(Foul::DiscardPileEmpty.into())
            }
            (Phase::Draw, Move::Draw { .. }) => Ok(None),
            (Phase::Discard, Move::Draw { .. }) => Err(Foul::AlreadyDrawn.into()),
            (Phase::Draw, Move::Discard { .. } | Move::Close { .. }) => Err(Foul::MustDrawFirst.into()),
            (Phase::Discard, Move::Discard { card }) => place(card).map(|_| None),
            (Phase::Discard, Move::Close { .. }) if self.must_wait[seat] => Err(Foul::CannotCloseYet.into()),
            (Phase::Discard, Move::Close { card }) => {
                let solver = Solver::new(&self.options, &player.hand);
                let kept = solver.whole & !(1 << place(card)?);
                Ending::close(&self.options, &solver, kept, player.total).map(Some).ok_or_else(|| {
                    let best = solver.cheapest(kept);
                    Foul::CannotClose {
                        card: card.into(),
                        loose_cards: best.loose.count_ones(),
                        loose_points: best.points,
                        max_cards: self.options.close_max_cards,
                        max_points: self.options.close_max_points,
                    }
                    .into()
                })
            }
            (_, Move::Chinchon) => {
                let solver = Solver::new(&self.options, &player.hand);
                match Ending::chinchon(&solver, solver.whole) {
                    None if self.options.natural_chinchon => Err(Foul::NoNaturalChinchon.into()),
                    None => Err(Foul::NoChinchon.into()),
                    ending => Ok(ending),
                }
            }
        }
    }
}
