//! Moves, options and decks as people type them, for any game.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Refusal, Rules};
use crate::cards::{Named, words};

const MOST_DECKS: usize = 32;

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
}

impl<'a> MoveInput<'a> {
    pub fn bare(verb: &'a str) -> Self {
        MoveInput { verb: verb.into(), card: None, from: None }
    }

    pub fn with_card(verb: &'a str, card: impl Named) -> Self {
        MoveInput { card: Some(card.name().into()), ..MoveInput::bare(verb) }
    }

    pub fn verb_among(&self, verbs: &[&'static str]) -> Result<&'static str, Refusal> {
        words::pick(&self.verb, verbs).ok_or_else(|| Refusal::unknown("unknown_move", "move type", &self.verb, verbs))
    }

    /// The value of the one field that this move takes, or `""` for a move that takes none.
    pub fn only(&self, wanted: Option<&str>) -> Result<&str, Refusal> {
        let mut found = "";
        for (field, value) in [("card", &self.card), ("from", &self.from)] {
            match (value, wanted == Some(field)) {
                (Some(value), true) => found = value,
                (None, false) => {}
                (None, true) => return Err(Refusal::malformed(format!("This move needs the field `{field}`."))),
                (Some(_), false) => return Err(Refusal::malformed(format!("This move takes no field `{field}`."))),
            }
        }
        Ok(found)
    }
}

impl fmt::Display for MoveInput<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verb)?;
        self.card.iter().chain(&self.from).try_for_each(|word| write!(f, " {word}"))
    }
}

/// The preset's canonical name, and its options with `overrides` applied.
pub fn read_options<R: Rules>(
    preset: Option<&str>,
    overrides: &Map<String, Value>,
    seats: usize,
) -> Result<(&'static str, R::Options), Refusal> {
    Refusal::unless_within("seats", seats, R::SEATS)?;
    let typed = preset.unwrap_or(R::PRESETS[0]);
    let preset = words::pick(typed, R::PRESETS)
        .ok_or_else(|| Refusal::unknown("invalid_options", "preset", typed, R::PRESETS))?;
    let Ok(Value::Object(mut merged)) = serde_json::to_value(R::preset(preset, seats)) else {
        unreachable!("options are a struct")
    };
    for (name, value) in overrides {
        if !merged.contains_key(name) {
            let names: Vec<_> = merged.keys().map(String::as_str).collect();
            return Err(Refusal::unknown("invalid_options", "option", name, &names));
        }
        merged[name] = value.as_str().map_or_else(|| value.clone(), |text| text.trim().to_lowercase().into());
    }
    R::tidy_options(&mut merged)?;
    let options = serde_path_to_error::deserialize(Value::Object(merged))
        .map_err(|error| Refusal::invalid_options(format!("The option {}: {}.", error.path(), error.inner())))?;
    R::check_options(&options, seats)?;
    Ok((preset, options))
}

/// Stacked decks as card codes. Each must hold exactly the cards in play.
pub fn read_decks<R: Rules>(options: &R::Options, decks: &[Vec<String>]) -> Result<Vec<Vec<u8>>, Refusal> {
    Refusal::unless_within("The number of decks", decks.len(), 0..=MOST_DECKS)?;
    let read = |(index, names): (usize, &Vec<String>)| {
        let wrong = |what: String| Refusal::invalid_options(format!("decks[{index}] is not a whole deck: {what}."));
        let mut missing = R::pack(options);
        let mut codes = Vec::new();
        for name in names {
            let card = R::read_card(options, name)?;
            let place = missing.iter().position(|other| *other == card);
            missing.remove(place.ok_or_else(|| wrong(format!("it has one {} too many", card.name())))?);
            codes.push(card.code());
        }
        if missing.is_empty() { Ok(codes) } else { Err(wrong(format!("it lacks {}", crate::cards::listed(missing)))) }
    };
    decks.iter().enumerate().map(read).collect()
}
