//! The moves, and when each is legal.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Chinchon, Ending, Phase, Solver};
use crate::{
    cards::{
        latin::{Card, Pack},
        listed,
        words::{self, quoted},
    },
    games::{MoveInput, Moves, Refusal, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    Stock,
    Discard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = ChinchonMove)]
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

pub fn read_card(pack: Pack, text: &str) -> Result<Card, Refusal> {
    pack.parse(text).ok_or_else(|| {
        let examples = listed(pack.cards().step_by(usize::from(pack.suit_length()) + 3));
        let detail =
            format!("There is no card {} in this pack: name a rank and a suit, as in {examples}.", quoted(text));
        Refusal::illegal("unknown_card", detail)
    })
}

impl Move {
    pub fn read(pack: Pack, input: &MoveInput) -> Result<Move, Refusal> {
        let card = || read_card(pack, input.only(Some("card"))?);
        let bare = |action| input.only(None).map(|_| action);
        match input.verb_among(&["draw", "discard", "close", "chinchon", "reenter", "stay_out"])? {
            "draw" => {
                let (text, piles) = (input.only(Some("from"))?, ["stock", "discard"]);
                match words::pick(text, &piles) {
                    Some("stock") => Ok(Move::Draw { from: Pile::Stock }),
                    Some(_) => Ok(Move::Draw { from: Pile::Discard }),
                    None => Err(Refusal::unknown("unknown_pile", "pile", text, &piles)),
                }
            }
            "discard" => Ok(Move::Discard { card: card()? }),
            "close" => Ok(Move::Close { card: card()? }),
            "chinchon" => bare(Move::Chinchon),
            "reenter" => bare(Move::Reenter),
            _ => bare(Move::StayOut),
        }
    }

    pub fn spell(self) -> MoveInput<'static> {
        let draw = |pile: &'static str| MoveInput { from: Some(pile.into()), ..MoveInput::bare("draw") };
        match self {
            Move::Draw { from: Pile::Stock } => draw("stock"),
            Move::Draw { from: Pile::Discard } => draw("discard"),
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
                    Ending::close(&self.options, &solver, solver.whole & !(1 << at), player.total).is_some()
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
        let refuse = |code, detail: &str| Err(Refusal::illegal(code, detail));
        let place = |card| {
            let place = player.hand.iter().position(|held| *held == card);
            place.ok_or_else(|| Refusal::not_in_hand(card, player.hand.iter().copied()))
        };
        match (self.phase, action) {
            (Phase::Reentry, Move::Reenter | Move::StayOut) => Ok(None),
            (Phase::Reentry, _) => refuse("must_answer_reentry", "You are out: choose reenter or stay_out."),
            (_, Move::Reenter | Move::StayOut) => refuse("no_reentry_offered", "You are still in: play your turn."),
            (Phase::Draw, Move::Draw { from: Pile::Discard }) if self.discards.is_empty() => {
                refuse("discard_pile_empty", "There is no discard to take: draw from the stock.")
            }
            (Phase::Draw, Move::Draw { .. }) => Ok(None),
            (Phase::Discard, Move::Draw { .. }) => refuse("already_drawn", "You have drawn: now discard or close."),
            (Phase::Draw, Move::Discard { .. } | Move::Close { .. }) => {
                refuse("must_draw_first", "Draw first, from the stock or the discard pile.")
            }
            (Phase::Discard, Move::Discard { card }) => place(card).map(|_| None),
            (Phase::Discard, Move::Close { card }) => {
                let solver = Solver::new(&self.options, &player.hand);
                let kept = solver.whole & !(1 << place(card)?);
                Ending::close(&self.options, &solver, kept, player.total).map(Some).ok_or_else(|| {
                    let (best, options) = (solver.cheapest(kept), &self.options);
                    let detail = format!(
                        "Without {card}, your loose cards number {} and cost {}; a close allows at most {} costing {}.",
                        best.loose.count_ones(),
                        best.points,
                        options.close_max_cards,
                        options.close_max_points
                    );
                    Refusal::illegal("cannot_close", detail)
                })
            }
            (_, Move::Chinchon) => {
                let solver = Solver::new(&self.options, &player.hand);
                match Ending::chinchon(&solver, solver.whole) {
                    None if self.options.natural_chinchon => {
                        refuse("no_chinchon", "A Chinchón is a run of seven in which no card stands for another.")
                    }
                    None => refuse("no_chinchon", "A Chinchón is a run of seven cards of one suit."),
                    ending => Ok(ending),
                }
            }
        }
    }
}
