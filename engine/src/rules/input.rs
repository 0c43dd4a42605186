//! A move as people type it, for any game.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::cards::Named;
use crate::refusal::{Unknown, pick};
use crate::rules::Refusal;

/// A move before its game has read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move, such as {\"type\":\"play\",\"card\":\"ace-leaves\"}")]
pub struct MoveInput<'a> {
    #[serde(rename = "type")]
    pub verb: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suit: Option<Cow<'a, str>>,
}

impl<'a> MoveInput<'a> {
    pub fn bare(verb: &'a str) -> Self {
        MoveInput { verb: verb.into(), card: None, from: None, suit: None }
    }

    pub fn with_card(verb: &'a str, card: impl Named) -> Self {
        MoveInput { card: Some(card.name().into()), ..MoveInput::bare(verb) }
    }

    pub fn verb_among(&self, verbs: &[&'static str]) -> Result<&'static str, Refusal> {
        pick("/type", &self.verb, verbs, |verb| verb).map_err(Refusal::UnknownMove)
    }

    /// The value of the one field that this move takes, or `""` for a move that takes none.
    pub fn only(&self, wanted: Option<&str>) -> Result<&str, Refusal> {
        let mut found = "";
        for (name, value) in [("card", &self.card), ("from", &self.from), ("suit", &self.suit)] {
            match (value, wanted == Some(name)) {
                (Some(value), true) => found = value,
                (None, false) => {}
                (None, true) => return Err(Refusal::MoveNeedsField { name }),
                (Some(_), false) => return Err(Refusal::MoveTakesNoField { name }),
            }
        }
        Ok(found)
    }

    /// The card of a move that takes one.
    pub fn card<R: Rules>(&self, options: &R::Options) -> Result<R::Card, Refusal> {
        read_card::<R>(options, || "/card".to_owned(), self.only(Some("card"))?)
    }
}

impl fmt::Display for MoveInput<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verb)?;
        self.card.iter().chain(&self.from).chain(&self.suit).try_for_each(|word| write!(f, " {word}"))
    }
}

pub(crate) fn read_card<R: Rules>(
    options: &R::Options,
    field: impl Fn() -> String,
    text: &str,
) -> Result<R::Card, Refusal> {
    R::parse_card(options, text).ok_or_else(|| Refusal::UnknownCard(Unknown::card(&field(), text, R::pack(options))))
}
