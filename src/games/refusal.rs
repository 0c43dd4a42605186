//! Why an engine said no. `api/` puts it into words.

use std::ops::RangeInclusive;

use super::Seat;
use crate::cards::{AnyCard, Named, words};

/// Its values are shown to the player, so they may draw only on what that player can see.
/// A `field` is a JSON Pointer into their request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[error("{self:?}")]
pub enum Refusal {
    UnknownGame(Unknown),
    UnknownPreset(Unknown),
    UnknownOption(Unknown),
    UnknownBot(Unknown),
    UnknownMove(Unknown),
    UnknownPile(Unknown),
    UnknownCard(Unknown),
    UnknownWildCard(Unknown),
    OutOfRange { field: String, value: i64, min: i64, max: i64 },
    TooMany { field: String, max: usize },
    WrongOption { field: String, why: String },
    JokerAsWildCard,
    NoStock { seats: usize },
    SurplusCard { deck: usize, card: AnyCard },
    MissingCards { deck: usize, cards: Vec<AnyCard> },
    MoveNeedsField { name: &'static str },
    MoveTakesNoField { name: &'static str },

    GameOver,
    NotYourTurn { turn: Seat },
    AlreadyOut,
    NotInHand { card: AnyCard, hand: Vec<AnyCard> },

    // Snapszer.
    CannotClaim { points: u8 },
    CannotDeclare,
    CannotPass,
    MustPassOrDeclare,
    CannotMarry,
    CannotExchange { card: AnyCard, min_talon: i32 },
    CannotCloseTalon,
    CannotLayDown,
    MustFollowSuit { playable: Vec<AnyCard> },
    MustTrump { playable: Vec<AnyCard> },
    MustHead { playable: Vec<AnyCard> },

    // Chinchón.
    MustAnswerReentry,
    NoReentryOffered,
    DiscardPileEmpty,
    AlreadyDrawn,
    MustDrawFirst,
    CannotClose { card: AnyCard, loose_cards: u32, loose_points: i32, max_cards: i32, max_points: i32 },
    CannotCloseYet,
    NoChinchon,
    NoNaturalChinchon,
}

/// A word that is none of those allowed. For a card, `valid` has only examples.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unknown {
    pub field: String,
    pub text: String,
    pub valid: Vec<String>,
}

impl Unknown {
    pub fn new(field: &str, text: &str, valid: impl IntoIterator<Item = impl Into<String>>) -> Unknown {
        Unknown { field: field.into(), text: text.into(), valid: valid.into_iter().map(Into::into).collect() }
    }

    pub fn card<C: Named>(field: &str, text: &str, pack: impl IntoIterator<Item = C>) -> Unknown {
        let pack: Vec<C> = pack.into_iter().collect();
        Unknown::new(field, text, pack.iter().step_by(pack.len() / 4 + 1).map(|card| card.name()))
    }
}

/// A name as one step of a JSON Pointer.
pub fn pointer_step(name: &str) -> String {
    name.replace('~', "~0").replace('/', "~1")
}

/// The one of `choices` whose name `text` spells.
pub fn pick<T: Copy>(field: &str, text: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<T, Unknown> {
    let mut all = choices.iter().copied();
    let exact = all.clone().find(|choice| name(*choice) == text);
    exact
        .or_else(|| all.find(|choice| words::fold(name(*choice)) == words::fold(text)))
        .ok_or_else(|| Unknown::new(field, text, choices.iter().copied().map(name)))
}

impl Refusal {
    pub fn unless_turn(turn: Option<Seat>, seat: Seat) -> Result<(), Refusal> {
        match turn {
            None => Err(Refusal::GameOver),
            Some(turn) if turn == seat => Ok(()),
            Some(turn) => Err(Refusal::NotYourTurn { turn }),
        }
    }

    pub fn not_in_hand<C: Named>(card: C, hand: impl IntoIterator<Item = C>) -> Refusal {
        Refusal::NotInHand { card: card.into(), hand: AnyCard::list(hand) }
    }

    pub fn unless_within<T: PartialOrd + TryInto<i64>>(
        field: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Refusal> {
        if range.contains(&value) {
            return Ok(());
        }
        let (min, max) = range.into_inner();
        let [value, min, max] = [value, min, max].map(|number| number.try_into().unwrap_or(i64::MAX));
        Err(Refusal::OutOfRange { field: field.into(), value, min, max })
    }

    pub fn unless_at_most(field: &str, count: usize, max: usize) -> Result<(), Refusal> {
        if count <= max { Ok(()) } else { Err(Refusal::TooMany { field: field.into(), max }) }
    }
}
