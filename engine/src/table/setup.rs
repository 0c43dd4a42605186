//! What is settled when a game is created, and the requests that settle it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::series::Series;
use crate::bots::Level;
use crate::error::Result;
use crate::games::{AnyOptions, Kind, StoredOptions, read_decks, read_options, with_rules};
use crate::id::Id;
use crate::refusal::{Refusal, pick};
use crate::rules::{Rules, Seat};
use crate::stored::{
    Stored, Upgrade, with_field, {self},
};
use crate::table::limits;

/// Rated games need a clock, or a losing player could simply walk away.
const QUICK_MATCH_TURN_SECONDS: u32 = 60;

/// A game to create. Only `game` is required.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    #[cfg_attr(feature = "openapi", schema(value_type = Kind))]
    pub game: String,
    /// The named set of rules that `options` overrides; by default the game's `default_preset`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::EachPresetName>))]
    pub preset: Option<String>,
    /// Overrides of the preset.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::EachOptionOverrides>))]
    pub options: Option<Map<String, Value>>,
    /// By default, the fewest that the game allows.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::EachSeatCount>))]
    pub seats: Option<usize>,
    /// They take the last seats.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<Level>>))]
    pub bots: Option<Vec<String>>,
    /// By lot, if not given.
    pub first_dealer: Option<usize>,
    /// Up to 32 whole decks, each top card first, for the first deals. The game then counts for no statistics.
    pub decks: Option<Vec<Vec<String>>>,
    /// The time allowed for each turn.
    #[cfg_attr(feature = "openapi", schema(minimum = 5, maximum = 1_209_600))]
    pub turn_seconds: Option<u32>,
    /// Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 9))]
    pub best_of: Option<u8>,
    /// By default on when every other seat is a bot.
    pub hints: Option<bool>,
    /// List the table for anyone to join while it waits.
    pub public: Option<bool>,
    /// Let any player follow it, without the hidden cards.
    pub watchable: Option<bool>,
    /// Any text of up to 256 bytes, mixed into every shuffle.
    pub entropy: Option<String>,
}

/// The game wanted. Callers who ask for the same game, rules, size and clock are seated together.
#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct QuickMatch {
    #[cfg_attr(feature = "openapi", schema(value_type = Kind))]
    game: String,
    /// The named set of rules that `options` overrides; by default the game's `default_preset`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::EachPresetName>))]
    preset: Option<String>,
    /// Overrides of the preset. A game whose rules differ from its preset is not rated.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::EachOptionOverrides>))]
    options: Option<Map<String, Value>>,
    /// By default, the fewest that the game allows.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::EachSeatCount>))]
    seats: Option<usize>,
    /// 60 by default.
    #[cfg_attr(feature = "openapi", schema(minimum = 5, maximum = 1_209_600))]
    turn_seconds: Option<u32>,
    /// If the table has not filled by then, bots of about the caller's strength take the empty seats, unrated.
    #[cfg_attr(feature = "openapi", schema(maximum = 600))]
    pub bot_after_seconds: Option<u32>,
    /// Any text of up to 256 bytes, mixed into every shuffle.
    pub entropy: Option<String>,
}

/// A game to offer. It has a seat for the sender, and one for each of `to`.
#[derive(Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct NewChallenge {
    /// The players to invite, by id.
    #[cfg_attr(feature = "openapi", schema(min_items = 1, max_items = 7))]
    pub to: Vec<Id>,
    #[cfg_attr(feature = "openapi", schema(value_type = Kind))]
    game: String,
    /// The named set of rules that `options` overrides; by default the game's `default_preset`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::EachPresetName>))]
    preset: Option<String>,
    /// Overrides of the preset.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<crate::games::EachOptionOverrides>))]
    options: Option<Map<String, Value>>,
    /// The time allowed for each turn; by default there is no clock.
    #[cfg_attr(feature = "openapi", schema(minimum = 5, maximum = 1_209_600))]
    turn_seconds: Option<u32>,
    /// Play a series, for two seats: 3, 5, 7 or 9 matches at most, until one seat has won most of them.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 9))]
    best_of: Option<u8>,
    /// Let any player follow it, without the hidden cards.
    watchable: Option<bool>,
    /// Seconds until it lapses. By default ten minutes with a short clock, and otherwise as long as any table may wait.
    #[cfg_attr(feature = "openapi", schema(minimum = 1))]
    expires_in: Option<u32>,
    /// Any text of up to 256 bytes, mixed into every shuffle.
    pub entropy: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "StoredOptions")]
    pub options: AnyOptions,
    pub preset: String,
    pub seats: usize,
    pub first_dealer: Option<Seat>,
    pub decks: Vec<Vec<u8>>,
    pub turn_seconds: Option<u32>,
    pub hints: bool,
    pub public: bool,
    pub quick_match: bool,
    /// No option differs from the preset.
    pub plain: bool,
    /// Tells apart the quick matches that wait in one pool, for callers who do not suit each other.
    pub table_number: u8,
    pub watchable: bool,
    /// It is rated although it is no quick match.
    pub rated: bool,
    pub series: Option<Series>,
    pub tournament: Option<Id>,
    /// A JSON object of the operator's own, which no player sees.
    pub labels: Option<String>,
}

impl Stored for Setup {
    const UPGRADES: &[Upgrade] = &[
        |old| with_field(old, 0_u8),
        |old| with_field(old, false),
        |old| with_field(old, (false, None::<Series>, None::<Id>, None::<String>)),
    ];
}

impl NewGame {
    pub fn settle(&self) -> Result<(Setup, Vec<Level>)> {
        let kind = Kind::parse(&self.game)?;
        let seats = self.seats.unwrap_or(kind.fewest_seats());
        let (preset, options, decks, plain) = with_rules!(kind, R => {
            let (preset, options) =
                read_options::<R>(self.preset.as_deref(), self.options.as_ref().unwrap_or(&Map::new()), seats)?;
            let decks = read_decks::<R>(&options, self.decks.as_deref().unwrap_or_default())?;
            (preset, AnyOptions::new::<R>(options), decks, options == R::preset(preset, seats))
        });
        let names = self.bots.as_deref().unwrap_or_default();
        let bots = names.iter().enumerate().map(|(place, name)| read_level(&format!("/bots/{place}"), name));
        let bots = bots.collect::<Result<Vec<_>>>()?;
        Refusal::unless_at_most("/bots", bots.len(), seats - 1)?;
        Refusal::unless_within("/first_dealer", self.first_dealer.unwrap_or(0), 0..=seats - 1)?;
        if let Some(seconds) = self.turn_seconds {
            Refusal::unless_within("/turn_seconds", seconds, limits::TURN_SECONDS)?;
        }
        let setup = Setup {
            preset: preset.to_owned(),
            options,
            seats,
            first_dealer: self.first_dealer,
            decks,
            turn_seconds: self.turn_seconds,
            hints: self.hints.unwrap_or(bots.len() == seats - 1),
            public: self.public.unwrap_or(false),
            quick_match: false,
            plain,
            table_number: 0,
            watchable: self.watchable.unwrap_or(false),
            rated: false,
            series: Series::read(self.best_of, seats)?,
            tournament: None,
            labels: None,
        };
        Ok((setup, bots))
    }
}

impl QuickMatch {
    pub fn settle(&self) -> Result<Setup> {
        let game = NewGame {
            game: self.game.clone(),
            preset: self.preset.clone(),
            options: self.options.clone(),
            seats: self.seats,
            turn_seconds: self.turn_seconds.or(Some(QUICK_MATCH_TURN_SECONDS)),
            ..NewGame::default()
        };
        let bot_after = self.bot_after_seconds.unwrap_or(0);
        Refusal::unless_within("/bot_after_seconds", bot_after, 0..=limits::QUICK_MATCH_SECONDS)?;
        Ok(Setup { quick_match: true, ..game.settle()?.0 })
    }
}

impl NewChallenge {
    /// With the seconds for which it is to stand, if not as long as can be.
    pub fn settle(&self) -> Result<(Setup, Option<u32>)> {
        let seats = with_rules!(Kind::parse(&self.game)?, R => R::SEATS);
        Refusal::unless_at_most("/to", self.to.len(), seats.end() - 1)?;
        if self.to.is_empty() || (1..self.to.len()).any(|place| self.to[..place].contains(&self.to[place])) {
            return Err(Refusal::NoOpponents.into());
        }
        if self.to.len() < seats.start() - 1 {
            return Err(Refusal::TooFewOpponents { min: seats.start() - 1 }.into());
        }
        Refusal::unless_within("/expires_in", self.expires_in.unwrap_or(1), 1..=u32::MAX)?;
        let game = NewGame {
            game: self.game.clone(),
            preset: self.preset.clone(),
            options: self.options.clone(),
            seats: Some(self.to.len() + 1),
            turn_seconds: self.turn_seconds,
            best_of: self.best_of,
            watchable: self.watchable,
            ..NewGame::default()
        };
        let (setup, _) = game.settle()?;
        let seconds = self.expires_in.or(setup.has_short_clock().then_some(limits::QUICK_MATCH_SECONDS));
        Ok((setup, seconds))
    }
}

impl Setup {
    /// The `table_number` of a quick match whose callers have all come together, and so need not be found by others.
    pub const FILLED_AT_ONCE: u8 = u8::MAX;

    pub fn kind(&self) -> Kind {
        self.options.kind()
    }

    /// For a table with only that many people. If the game needs more, bots make up the number.
    pub fn for_table_of(&self, people: usize) -> (Setup, Vec<Level>) {
        let seats = people.max(self.kind().fewest_seats());
        (Setup { seats, ..self.clone() }, vec![Level::Regular; seats - people])
    }

    pub fn labels(&self) -> Option<Map<String, Value>> {
        serde_json::from_str(self.labels.as_ref()?).ok()
    }

    /// Whether its players are seated without having asked: by a series, a tournament or the operator.
    pub fn is_arranged(&self) -> bool {
        self.series.is_some_and(|series| series.previous.is_some())
            || self.tournament.is_some()
            || self.labels.is_some()
    }

    pub fn has_short_clock(&self) -> bool {
        self.turn_seconds.is_some_and(|seconds| seconds <= limits::SHORT_CLOCK_SECONDS)
    }

    /// No two quick matches wait under one key, so callers who come at once cannot miss each other.
    pub fn match_key(&self, game: Id) -> Vec<u8> {
        let own = if self.table_number == Setup::FILLED_AT_ONCE { &game.0.to_be_bytes()[..] } else { &[] };
        [&self.pool_key()[..], &[self.table_number], own].concat()
    }

    /// Equal for quick matches that could share a table.
    pub fn pool_key(&self) -> Vec<u8> {
        // Stored too, so it is made of what stays the same when a setup gains a field.
        let mut terms = Vec::new();
        stored::append(&(StoredOptions::of(&self.options), &self.preset, self.seats, self.turn_seconds), &mut terms);
        Sha256::digest(terms)[..16].to_vec()
    }
}

pub fn read_level(field: &str, text: &str) -> Result<Level> {
    Ok(pick(field, text, &Level::ALL, Level::name).map_err(Refusal::UnknownBot)?)
}

pub fn read_entropy(text: Option<&str>) -> Result<&str> {
    Some(text.unwrap_or_default())
        .filter(|text| text.len() <= limits::ENTROPY_BYTES)
        .ok_or_else(|| Refusal::EntropyTooLong { limit: limits::ENTROPY_BYTES }.into())
}
