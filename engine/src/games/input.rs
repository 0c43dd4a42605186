//! Options and decks as people type them, for any game.

use serde::Serialize;
use serde_json::{Map, Value};

use super::stored_options::defaults;
use crate::cards::Named;
use crate::games::Kind;
use crate::refusal::{Refusal, Unknown, pick, pointer_step};
use crate::rules::{Rules, read_card};
use crate::wrong_input;

const MOST_DECKS: usize = 32;

// Requests are read leniently, as plain text and numbers. These marker types stand in for them in the OpenAPI document,
// which lists what each game allows.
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

/// Whether the option can be turned off. Only such an option is an `Option`, so this tests whether it accepts null.
pub fn can_be_off<R: Rules>(name: &str) -> bool {
    let mut options = by_name(&R::Options::default());
    options.insert(name.to_owned(), Value::Null);
    serde_json::from_value::<R::Options>(options.into()).is_ok()
}

/// Reads the options of a game's record. Earlier releases wrote null for an option that is off. Every such option is
/// off by default, so null is read as the default rather than as the preset's value.
pub fn read_recorded_options<R: Rules>(
    preset: &str,
    recorded: &Map<String, Value>,
    seats: usize,
) -> Result<R::Options, Refusal> {
    let mut options = recorded.clone();
    options.extend(
        by_name(&R::Options::default()).into_iter().filter(|(name, _)| recorded.get(name) == Some(&Value::Null)),
    );
    Ok(read_options::<R>(Some(preset), &options, seats)?.1)
}

/// The preset's canonical name, and its options with `overrides` applied.
pub fn read_options<R: Rules>(
    preset: Option<&str>,
    overrides: &Map<String, Value>,
    seats: usize,
) -> Result<(&'static str, R::Options), Refusal> {
    Refusal::require_within("/seats", seats, R::SEATS)?;
    let preset =
        pick("/preset", preset.unwrap_or(R::PRESETS[0]), R::PRESETS, |name| name).map_err(Refusal::UnknownPreset)?;
    let mut merged = by_name(&R::preset(preset, seats));
    for (name, value) in overrides {
        // Many generated clients send null for all that was not set, the other games' options included.
        if value.is_null() && Kind::ALL.iter().any(|kind| defaults(*kind).contains_key(name)) {
            continue;
        }
        if !merged.contains_key(name) {
            let field = format!("/options/{}", pointer_step(name));
            return Err(Refusal::UnknownOption(Unknown::new(&field, name, merged.keys())));
        }
        merged[name] = value.as_str().map_or_else(|| value.clone(), |text| text.trim().to_lowercase().into());
    }
    R::tidy_options(&mut merged)?;
    let options = serde_path_to_error::deserialize(Value::Object(merged)).map_err(|error| Refusal::WrongOption {
        field: format!("/options/{}", error.path()),
        why: wrong_input::explain(error.inner()),
    })?;
    R::check_options(&options, seats)?;
    Ok((preset, options))
}

/// Reads stacked decks as card codes. Each deck lists the top cards for one deal, and may stop short of the whole pack.
pub fn read_decks<R: Rules>(options: &R::Options, decks: &[Vec<String>]) -> Result<Vec<Vec<u8>>, Refusal> {
    Refusal::require_at_most("/decks", decks.len(), MOST_DECKS)?;
    let read = |(deck, names): (usize, &Vec<String>)| {
        let (mut rest, mut codes) = (R::pack(options), Vec::new());
        for (place, name) in names.iter().enumerate() {
            let card = read_card::<R>(options, || format!("/decks/{deck}/{place}"), name)?;
            let unused = rest.iter().position(|other| *other == card);
            rest.remove(unused.ok_or(Refusal::SurplusCard { deck, card: card.into() })?);
            codes.push(card.code());
        }
        Ok(codes)
    };
    decks.iter().enumerate().map(read).collect()
}
