//! Why an engine said no.

use std::{fmt::Display, ops::RangeInclusive};

use super::Seat;
use crate::cards::{Named, listed, words::quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Not the shape of a move.
    Malformed,
    /// Sound, but not now.
    Untimely,
    /// Against a rule.
    Illegal,
}

/// `detail` is shown to the player, so it may draw only on what they can see.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Refusal {
    pub fault: Fault,
    pub code: &'static str,
    pub detail: String,
}

impl Refusal {
    pub fn illegal(code: &'static str, detail: impl Into<String>) -> Refusal {
        Refusal { fault: Fault::Illegal, code, detail: detail.into() }
    }

    pub fn untimely(code: &'static str, detail: impl Into<String>) -> Refusal {
        Refusal { fault: Fault::Untimely, code, detail: detail.into() }
    }

    pub fn malformed(detail: impl Into<String>) -> Refusal {
        Refusal { fault: Fault::Malformed, code: "malformed_request", detail: detail.into() }
    }

    pub fn invalid_options(detail: impl Into<String>) -> Refusal {
        Refusal::illegal("invalid_options", detail)
    }

    pub fn unknown(code: &'static str, what: &str, text: &str, valid: &[&str]) -> Refusal {
        Refusal::illegal(code, format!("There is no {what} {}: use one of {}.", quoted(text), valid.join(", ")))
    }

    pub fn not_active() -> Refusal {
        Refusal::untimely("game_not_active", "This game is over.")
    }

    pub fn unless_turn(turn: Option<Seat>, seat: Seat) -> Result<(), Refusal> {
        match turn {
            None => Err(Refusal::not_active()),
            Some(turn) if turn == seat => Ok(()),
            Some(turn) => Err(Refusal::untimely("not_your_turn", format!("It is seat {turn}'s turn: wait for yours."))),
        }
    }

    pub fn not_in_hand<C: Named>(card: C, hand: impl IntoIterator<Item = C>) -> Refusal {
        Refusal::illegal(
            "card_not_in_hand",
            format!("You do not hold {}: your cards are {}.", card.name(), listed(hand)),
        )
    }

    pub fn unless_within<T: PartialOrd + Display>(
        name: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Refusal> {
        if range.contains(&value) {
            return Ok(());
        }
        let (low, high) = range.into_inner();
        let allowed = if low == high { low.to_string() } else { format!("from {low} to {high}") };
        Err(Refusal::invalid_options(format!("{name} must be {allowed}, not {value}.")))
    }
}
