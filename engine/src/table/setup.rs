//! What is settled when a game is created, and the requests that settle it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::series::Series;
use crate::bots::Level;
use crate::error::Result;
use crate::games::{AnyOptions, Kind, StoredOptions, read_decks, read_options, with_rules};
use crate::id::{PlayerId, TournamentId};
use crate::refusal::{Refusal, pick};
use crate::rules::{Rules, Seat};
use crate::stored::{
    Stored, Upgrade, with_field, {self},
};
use crate::table::limits;
use crate::table_request;

/// Rated games need a clock, or a losing player could simply walk away.
const QUICK_MATCH_TURN_SECONDS: u32 = 60;
const MOST_OTHER_CLOCKS: usize = 3;

table_request! {
    /// A game to create. Only `game` is required.
    #[derive(Default)]
    pub struct NewGame {
        game,
        preset,
        options,
        seats,
        bots,
        first_dealer,
        decks,
        turn_seconds,
        best_of,
        hints,
        /// List the table for anyone to join while it waits.
        pub public: Option<bool>,
        watchable,
        entropy,
    }
}

table_request! {
    /// The game wanted. Callers who ask for the same game, rules, size and clock are seated together.
    pub struct QuickMatch {
        game,
        preset,
        /// A game whose rules differ from its preset is not rated.
        options,
        seats,
        /// 60 by default.
        turn_seconds,
        /// If the table has not filled by then, bots of about the caller's strength take the empty seats, unrated.
        #[schema(maximum = 600)]
        pub bot_after_seconds: Option<u32>,
        /// Other presets that the caller would play too, with the same `options`.
        #[schema(value_type = Option<Vec<crate::games::EachPresetName>>)]
        also_presets: Option<Vec<String>>,
        /// Up to three other clocks that the caller would play with too.
        also_turn_seconds: Option<Vec<u32>>,
        entropy,
    }
}

table_request! {
    /// A game to offer. It has a seat for the sender, and one for each of `to` and of `bots`.
    pub struct NewChallenge {
        /// The players to invite, by id.
        #[schema(min_items = 1, max_items = 7)]
        pub to: Vec<PlayerId>,
        game,
        preset,
        options,
        bots,
        /// By default there is no clock.
        turn_seconds,
        best_of,
        watchable,
        /// Seconds until it lapses. By default ten minutes with a short clock, and otherwise as long as any table may wait.
        #[schema(minimum = 1)]
        expires_in: Option<u32>,
        entropy,
    }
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
    /// No longer used. It keeps its place in the stored bytes.
    pub unused: u8,
    pub watchable: bool,
    /// It is rated although it is no quick match.
    pub rated: bool,
    pub series: Option<Series>,
    pub tournament: Option<TournamentId>,
    /// A JSON object of the operator's own, which no player sees.
    pub labels: Option<String>,
}

impl Stored for Setup {
    const UPGRADES: &[Upgrade] = &[
        |old| with_field(old, 0_u8),
        |old| with_field(old, false),
        |old| with_field(old, (false, None::<Series>, None::<TournamentId>, None::<String>)),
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
        Refusal::require_at_most("/bots", bots.len(), seats - 1)?;
        Refusal::require_within("/first_dealer", self.first_dealer.unwrap_or(0), 0..=seats - 1)?;
        if let Some(seconds) = self.turn_seconds {
            Refusal::require_within("/turn_seconds", seconds, limits::TURN_SECONDS)?;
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
            unused: 0,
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
    /// Every setup that the caller accepts, their first choice first.
    pub fn settle(&self) -> Result<Vec<Setup>> {
        let bot_after = self.bot_after_seconds.unwrap_or(0);
        Refusal::require_within("/bot_after_seconds", bot_after, 0..=limits::QUICK_MATCH_SECONDS)?;
        let mut presets = vec![self.preset.clone()];
        let known = with_rules!(Kind::parse(&self.game)?, R => R::PRESETS);
        for (place, name) in self.also_presets.iter().flatten().enumerate() {
            let name =
                pick(&format!("/also_presets/{place}"), name, known, |name| name).map_err(Refusal::UnknownPreset)?;
            presets.extend(Some(Some(name.to_owned())).filter(|name| !presets.contains(name)));
        }
        let mut clocks = vec![self.turn_seconds.unwrap_or(QUICK_MATCH_TURN_SECONDS)];
        for (place, seconds) in self.also_turn_seconds.iter().flatten().enumerate() {
            Refusal::require_at_most("/also_turn_seconds", place + 1, MOST_OTHER_CLOCKS)?;
            Refusal::require_within("/also_turn_seconds", *seconds, limits::TURN_SECONDS)?;
            clocks.push(*seconds);
        }
        let mut setups = Vec::<Setup>::new();
        for (preset, seconds) in presets.iter().flat_map(|preset| clocks.iter().map(move |seconds| (preset, *seconds)))
        {
            let game = NewGame { preset: preset.clone(), turn_seconds: Some(seconds), ..self.new_game() };
            let setup = Setup { quick_match: true, ..game.settle()?.0 };
            if !setups.iter().any(|other| (&other.preset, other.turn_seconds) == (&setup.preset, setup.turn_seconds)) {
                setups.push(setup);
            }
        }
        Ok(setups)
    }
}

impl NewChallenge {
    /// With its bots, and the seconds for which it is to stand, if not as long as can be.
    pub fn settle(&self) -> Result<(Setup, Vec<Level>, Option<u32>)> {
        let seats = Kind::parse(&self.game)?.seats();
        Refusal::require_at_most("/to", self.to.len(), seats.end() - 1)?;
        if self.to.is_empty() || (1..self.to.len()).any(|place| self.to[..place].contains(&self.to[place])) {
            return Err(Refusal::NoOpponents.into());
        }
        let bots = self.bots.as_ref().map_or(0, Vec::len);
        Refusal::require_at_most("/bots", bots, seats.end() - 1 - self.to.len())?;
        if self.to.len() + bots < seats.start() - 1 {
            return Err(Refusal::TooFewOpponents { min: seats.start() - 1 - bots }.into());
        }
        Refusal::require_within("/expires_in", self.expires_in.unwrap_or(1), 1..=u32::MAX)?;
        let (setup, bots) = NewGame { seats: Some(1 + self.to.len() + bots), ..self.new_game() }.settle()?;
        let seconds = self.expires_in.or(setup.has_short_clock().then_some(limits::QUICK_MATCH_SECONDS));
        Ok((setup, bots, seconds))
    }
}

impl Setup {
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
