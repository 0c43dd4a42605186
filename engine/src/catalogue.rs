//! What can be played, with all that a settings screen needs.

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::{PartialSchema, ToSchema};

use crate::bots::Level;
use crate::cards::Named;
use crate::games::{AnyOptions, Kind, can_be_off, with_rules};
use crate::rules::Rules;
use crate::table::limits;
use crate::words::Language;

pub const EMOTES: &[&str] = &["hello", "good_luck", "well_played", "oops", "thanks", "good_game"];

#[derive(Serialize, ToSchema)]
pub struct Catalogue {
    games: Vec<GameRules>,

    /// Every level, weakest first, with its name.
    bot_choices: Vec<Choice>,
    /// Each is named in its own language.
    languages: Vec<Choice>,
    /// What players can send each other.
    emotes: Vec<Choice>,
    min_turn_seconds: u32,
    max_turn_seconds: u32,
}

/// A game, its presets and its options.
#[derive(Serialize, ToSchema)]
pub struct GameRules {
    game: Kind,
    title: String,
    description: String,
    /// The rules in a few sentences, for a newcomer. The options say the rest.
    how_to_play: Vec<String>,
    min_seats: usize,
    max_seats: usize,
    /// The preset that applies if none is given.
    default_preset: &'static str,
    /// Every option, with its default.
    options: AnyOptions,
    /// The named sets of rules.
    presets: Vec<Preset>,
    /// How to offer each option, in a sensible order.
    settings: Vec<Setting>,
    /// Each pack that it can be played with, and what its cards are called.
    packs: Vec<CardPack>,
    /// Every level of bot, weakest first.
    bot_ratings: Vec<BotRating>,
}

#[derive(Serialize, ToSchema)]
pub struct BotRating {
    level: Level,
    /// On the players' scale, at the smallest table under the default preset.
    rating: i32,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EachPreset)]
pub struct Preset {
    name: &'static str,
    label: String,
    description: String,
    /// Every option, as the preset has it for the `seats` asked about.
    options: AnyOptions,
}

#[derive(Serialize, ToSchema)]
pub struct Setting {
    /// Its key in `options`.
    name: String,
    /// The type of its value.
    kind: SettingKind,
    label: String,
    description: String,
    /// Whether it can be turned off: a `card` with `none`, and an `integer` with 0.
    optional: bool,
    /// For an `integer`.
    min: Option<i64>,
    /// For an `integer`.
    max: Option<i64>,
    /// Empty unless it is a `choice`.
    choices: Vec<Choice>,
}

/// A `card` is any card of the chosen pack but the joker.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SettingKind {
    Boolean,
    Integer,
    Choice,
    Card,
}

/// A canonical name, and what to show for it.
#[derive(Serialize, ToSchema)]
pub struct Choice {
    /// What the API takes and gives.
    value: String,
    /// For people, in the caller's language.
    label: String,
}

#[derive(Serialize, ToSchema)]
pub struct CardPack {
    name: String,
    cards: Vec<Choice>,
}

/// Gives the text of a message.
type Words<'a> = &'a dyn Fn(&str) -> String;

/// Ranges and choices are read from the options' schema, so that they are stated once.
fn settings<R: Rules<Options: ToSchema>>(say: Words) -> Vec<Setting> {
    let mut parts = Vec::new();
    R::Options::schemas(&mut parts);
    let setting = |(name, field): (String, Value)| {
        let id = format!("option_{}_{name}", R::NAME);
        let mut inner = [&field].into_iter().chain(field["oneOf"].as_array().into_iter().flatten());
        let target = inner.find_map(|it| it["$ref"].as_str()?.rsplit('/').next());
        let part = parts.iter().find(|(name, _)| Some(name.as_str()) == target).map(|(_, schema)| json!(schema));
        let values = part.iter().filter_map(|part| part["enum"].as_array()).flatten().filter_map(Value::as_str);
        let choices: Vec<_> =
            values.map(|it| Choice { value: it.to_owned(), label: say(&format!("{id}.{it}")) }).collect();
        Setting {
            kind: match part {
                Some(_) if choices.is_empty() => SettingKind::Card,
                Some(_) => SettingKind::Choice,
                None if field["type"] == "boolean" => SettingKind::Boolean,
                None => SettingKind::Integer,
            },
            label: say(&id),
            description: say(&format!("{id}.about")),
            optional: can_be_off::<R>(&name),
            min: field["minimum"].as_i64(),
            max: field["maximum"].as_i64(),
            name,
            choices,
        }
    };
    let utoipa::openapi::RefOr::T(utoipa::openapi::Schema::Object(options)) = R::Options::schema() else {
        unreachable!("options are a struct")
    };
    options.properties.into_iter().map(|(name, field)| setting((name, json!(field)))).collect()
}

fn rules_of<R: Rules<Options: ToSchema>>(game: Kind, seats: usize, language: &Language, say: Words) -> GameRules {
    let options = |preset| AnyOptions::new::<R>(R::preset(preset, seats.clamp(*R::SEATS.start(), *R::SEATS.end())));
    let preset = |name: &&'static str| {
        let id = format!("preset_{}_{name}", R::NAME);
        Preset { name, label: say(&id), description: say(&format!("{id}.about")), options: options(name) }
    };
    let card = |card: R::Card| Choice { value: card.name().to_owned(), label: language.card(card.into()) };
    let pack = |(name, cards): (String, Vec<R::Card>)| CardPack { name, cards: cards.into_iter().map(card).collect() };
    GameRules {
        game,
        title: say(&format!("title_{}", R::NAME)),
        how_to_play: say(&format!("how_to_play_{}", R::NAME)).lines().map(str::to_owned).collect(),
        description: say(&format!("about_{}", R::NAME)),
        min_seats: *R::SEATS.start(),
        max_seats: *R::SEATS.end(),
        default_preset: R::PRESETS[0],
        options: options(R::PRESETS[0]),
        presets: R::PRESETS.iter().map(preset).collect(),
        settings: settings::<R>(say),
        packs: R::packs().into_iter().map(pack).collect(),
        bot_ratings: Level::ALL.map(|level| BotRating { level, rating: game.rating_of(level) }).into(),
    }
}

fn catalogue(seats: usize, language: &Language, say: Words) -> Catalogue {
    let bot = |(level, label): (&Level, &String)| Choice { value: level.name().to_owned(), label: label.clone() };
    let own_name = |language: &Language| Choice { value: language.tag.to_owned(), label: language.say("language") };
    Catalogue {
        games: Kind::ALL
            .iter()
            .map(|kind| with_rules!(*kind, R => rules_of::<R>(*kind, seats, language, say)))
            .collect(),

        bot_choices: Level::ALL.iter().zip(&language.bots).map(bot).collect(),
        languages: Language::all().iter().map(own_name).collect(),
        emotes: EMOTES
            .iter()
            .map(|it| Choice { value: (*it).to_owned(), label: say(&format!("emote.{it}")) })
            .collect(),
        min_turn_seconds: *limits::TURN_SECONDS.start(),
        max_turn_seconds: *limits::TURN_SECONDS.end(),
    }
}

impl Catalogue {
    /// Its defaults are those for a table of `seats`, or the nearest size that each game allows.
    pub fn new(seats: usize, language: &Language) -> Catalogue {
        catalogue(seats, language, &|id| language.say(id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_option_and_choice_has_words_in_every_language() {
        for language in Language::all() {
            catalogue(2, language, &|id| language.try_say(id).unwrap_or_else(|| panic!("{} lacks {id}", language.tag)));
        }
    }
}
