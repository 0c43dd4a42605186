//! Options and decks as people type them, for any game.

use serde::Serialize;
use serde_json::{Map, Value};

use super::stored_options::defaults;
use crate::cards::{AnyCard, Named};
use crate::games::Kind;
use crate::refusal::{Refusal, Unknown, pick, pointer_step};
use crate::rules::{Rules, read_card};

const MOST_DECKS: usize = 32;

// Requests are read leniently, as text and numbers. These say in the OpenAPI document what each game allows.
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct EachPresetName;

#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct EachOptionOverrides;

#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct EachSeatCount;

pub fn by_name(options: &impl Serialize) -> Map<String, Value> {
    let Ok(Value::Object(options)) = serde_json::to_value(options) else { unreachable!("options are a struct") };
    options
}

/// The overrides that say something.
///
/// Null turns off an option that can be off. But many generated clients send null for all that was not set, the other
/// game's options included. So where null stands for any option that cannot be off, every null means "not given".
fn given<'a, R: Rules>(
    overrides: &'a Map<String, Value>,
    options: &Map<String, Value>,
) -> Result<Vec<(&'a str, &'a Value)>, Refusal> {
    let mut is_null_unset = false;
    for (name, value) in overrides {
        let default_of = |kind: &Kind| defaults(*kind).remove(name);
        match value.is_null().then(|| Kind::ALL.iter().find_map(default_of)).flatten() {
            Some(_) => is_null_unset |= !R::CAN_BE_OFF.contains(&name.as_str()),
            None if options.contains_key(name) => {}
            None => {
                let field = format!("/options/{}", pointer_step(name));
                return Err(Refusal::UnknownOption(Unknown::new(&field, name, options.keys())));
            }
        }
    }
    Ok(overrides
        .iter()
        .filter(|(_, value)| !(is_null_unset && value.is_null()))
        .map(|(name, value)| (&**name, value))
        .collect())
}

/// The preset's canonical name, and its options with `overrides` applied.
pub fn read_options<R: Rules>(
    preset: Option<&str>,
    overrides: &Map<String, Value>,
    seats: usize,
) -> Result<(&'static str, R::Options), Refusal> {
    Refusal::unless_within("/seats", seats, R::SEATS)?;
    let preset =
        pick("/preset", preset.unwrap_or(R::PRESETS[0]), R::PRESETS, |name| name).map_err(Refusal::UnknownPreset)?;
    let mut merged = by_name(&R::preset(preset, seats));
    for (name, value) in given::<R>(overrides, &merged)? {
        merged[name] = value.as_str().map_or_else(|| value.clone(), |text| text.trim().to_lowercase().into());
    }
    R::tidy_options(&mut merged)?;
    let options = serde_path_to_error::deserialize(Value::Object(merged)).map_err(|error| Refusal::WrongOption {
        field: format!("/options/{}", error.path()),
        why: error.inner().to_string(),
    })?;
    // `GET /v1/rules` lists each preset for two seats. Sent back whole and unchanged, that must do for any table.
    let is_whole = || {
        by_name(&options)
            .iter()
            .all(|(name, value)| R::CAN_BE_OFF.contains(&name.as_str()) || overrides.get(name) == Some(value))
    };
    let listed = || R::PRESETS.iter().find(|name| R::preset(name, *R::SEATS.start()) == options).filter(|_| is_whole());
    match R::check_options(&options, seats) {
        Ok(()) => Ok((preset, options)),
        Err(refusal) => listed().map(|name| (preset, R::preset(name, seats))).ok_or(refusal),
    }
}

/// Stacked decks as card codes. Each must hold exactly the cards in play.
pub fn read_decks<R: Rules>(options: &R::Options, decks: &[Vec<String>]) -> Result<Vec<Vec<u8>>, Refusal> {
    Refusal::unless_at_most("/decks", decks.len(), MOST_DECKS)?;
    let read = |(deck, names): (usize, &Vec<String>)| {
        let (mut missing, mut codes) = (R::pack(options), Vec::new());
        for (place, name) in names.iter().enumerate() {
            let card = read_card::<R>(options, || format!("/decks/{deck}/{place}"), name)?;
            let unused = missing.iter().position(|other| *other == card);
            missing.remove(unused.ok_or(Refusal::SurplusCard { deck, card: card.into() })?);
            codes.push(card.code());
        }
        if missing.is_empty() { Ok(codes) } else { Err(Refusal::MissingCards { deck, cards: AnyCard::list(missing) }) }
    };
    decks.iter().enumerate().map(read).collect()
}
