//! House rules and presets.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::HAND;
use super::refusal::Foul;
use crate::cards::Named;
use crate::cards::latin::{Card, FIRST_FACE, Pack};
use crate::refusal::{Refusal, Unknown};
use crate::rules::format_1::{Field, Fields};

pub const PRESETS: &[&str] = &[
    "spanish",
    "spanish-40",
    "comodines",
    "traditional",
    "argentine",
    "rioplatense",
    "conga",
    "french-40",
    "french-52",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = ChinchonOptions))]
pub struct Options {
    /// The cards to play with.
    pub pack: Pack,
    /// By default 1 for up to four seats, otherwise 2.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 2))]
    pub packs: i32,
    /// Jokers in each pack.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 2))]
    pub jokers: i32,
    /// A card of the pack that is wild, like a joker; or `none`.
    #[serde(with = "card_or_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Card))]
    pub wild_card: Option<Card>,
    /// The cost of a loose wild.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 100))]
    pub wild_points: i32,
    /// A meld may hold only one wild card.
    pub one_wild_per_meld: bool,
    /// What the three face cards cost.
    pub face_points: FacePoints,
    /// The most loose cards that a close may leave.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 7))]
    pub close_max_cards: i32,
    /// The most loose points that a close may leave.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 100))]
    pub close_max_points: i32,
    /// From this total on, a player may close with any hand. 0 is off.
    #[serde(with = "number_or_0")]
    #[cfg_attr(feature = "openapi", schema(value_type = i32, minimum = 0, maximum = 1000))]
    pub desperate_close_at: Option<i32>,
    /// A player may close in their own first turn of a round.
    pub close_in_first_turn: bool,
    /// Taken off the total of a closer who has no loose card.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 100))]
    pub clean_close_bonus: i32,
    /// The others may add cards to the closer's melds, unless the close was clean.
    pub lay_off: bool,
    /// What seven cards in a row earn.
    pub chinchon: ChinchonReward,
    /// After a Chinchón the others pay for all seven cards, melded or not.
    pub chinchon_full_hands: bool,
    /// No card of a Chinchón may stand for another.
    pub natural_chinchon: bool,
    /// With `natural_chinchon`, taken off for a run of seven that needs a wild, if it is more than `clean_close_bonus`.
    #[serde(with = "number_or_0")]
    #[cfg_attr(feature = "openapi", schema(value_type = i32, minimum = 0, maximum = 100))]
    pub wild_chinchon_bonus: Option<i32>,
    /// The total that puts a player out.
    #[cfg_attr(feature = "openapi", schema(minimum = 1, maximum = 1000))]
    pub out_at: i32,
    /// How often each player may come back.
    #[cfg_attr(feature = "openapi", schema(minimum = 0, maximum = 9))]
    pub reentries: i32,
    /// After this round the lowest total wins. 0 is no limit.
    #[serde(with = "number_or_0")]
    #[cfg_attr(feature = "openapi", schema(value_type = i32, minimum = 0, maximum = 99))]
    pub max_rounds: Option<i32>,
}

// Many clients send null for whatever is not set, so "off" has a value of its own: `none` or 0. Null is still read as
// off, because earlier releases stored it. A request's nulls are dropped before they get here.
const NO_CARD: &str = "none";

mod card_or_none {
    use serde::de::IntoDeserializer;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Card, NO_CARD, Named};

    pub fn serialize<S: Serializer>(card: &Option<Card>, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(card.map_or(NO_CARD, Card::name))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Card>, D::Error> {
        let name = Option::<String>::deserialize(input)?.filter(|name| name != NO_CARD);
        name.map(|name| Card::deserialize(name.into_deserializer())).transpose()
    }
}

mod number_or_0 {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(number: &Option<i32>, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_i32(number.unwrap_or(0))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Option<i32>, D::Error> {
        Ok(Option::deserialize(input)?.filter(|number| *number != 0))
    }
}

/// The three face cards cost 8, 9 and 10 (`ranked`), 10 each (`ten`), or 10, 11 and 12 (`index`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum FacePoints {
    Ranked,
    Ten,
    Index,
}

/// What a Chinchón does for its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ChinchonReward {
    MinusTen,
    MinusFifty,
    Reset,
    WinsMatch,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            pack: Pack::Spanish48,
            packs: 1,
            jokers: 2,
            wild_card: None,
            wild_points: 25,
            one_wild_per_meld: false,
            face_points: FacePoints::Ranked,
            close_max_cards: 1,
            close_max_points: 5,
            desperate_close_at: None,
            close_in_first_turn: true,
            clean_close_bonus: 0,
            lay_off: false,
            chinchon: ChinchonReward::MinusTen,
            chinchon_full_hands: true,
            natural_chinchon: false,
            wild_chinchon_bonus: None,
            out_at: 101,
            reentries: 0,
            max_rounds: None,
        }
    }
}

impl Options {
    pub fn preset(name: &str, seats: usize) -> Options {
        let spanish = Options { packs: if seats <= 4 { 1 } else { 2 }, ..Options::default() };
        match name {
            "spanish-40" => Options { pack: Pack::Spanish40, jokers: 0, ..spanish },
            "comodines" => Options { pack: Pack::Spanish40, natural_chinchon: true, ..spanish },
            "traditional" => Options {
                pack: Pack::Spanish40,
                jokers: 0,
                wild_card: Pack::Spanish40.parse("1-coins"),
                one_wild_per_meld: true,
                natural_chinchon: true,
                close_in_first_turn: false,
                clean_close_bonus: 10,
                lay_off: true,
                chinchon: ChinchonReward::WinsMatch,
                reentries: 1,
                ..spanish
            },
            "argentine" => Options { close_max_cards: 0, out_at: 100, reentries: 1, ..spanish },
            "rioplatense" => Options {
                face_points: FacePoints::Index,
                close_max_cards: 3,
                natural_chinchon: true,
                chinchon: ChinchonReward::WinsMatch,
                wild_chinchon_bonus: Some(25),
                clean_close_bonus: 10,
                lay_off: true,
                reentries: 1,
                ..spanish
            },
            "conga" => Options { close_max_cards: 7, desperate_close_at: Some(96), ..spanish },
            "french-40" => Options { pack: Pack::French40, jokers: 0, ..spanish },
            "french-52" => Options { pack: Pack::French52, jokers: 0, face_points: FacePoints::Ten, ..spanish },
            _ => spanish,
        }
    }

    /// Gives `wild_card` its canonical name, which depends on the pack.
    pub fn tidy(options: &mut Map<String, Value>) -> Result<(), Refusal> {
        if let (Ok(pack), Some(text)) =
            (Pack::deserialize(&options["pack"]), options["wild_card"].as_str().filter(|text| *text != NO_CARD))
        {
            let unknown = || Foul::UnknownWildCard(Unknown::card("/options/wild_card", text, pack.cards()));
            options["wild_card"] = pack.parse(text).ok_or_else(unknown)?.name().into();
        }
        Ok(())
    }

    pub fn check(&self, seats: usize) -> Result<(), Refusal> {
        for (name, value, range) in [
            ("packs", self.packs, 1..=2),
            ("jokers", self.jokers, 0..=2),
            ("wild_points", self.wild_points, 0..=100),
            ("close_max_cards", self.close_max_cards, 0..=7),
            ("close_max_points", self.close_max_points, 0..=100),
            ("desperate_close_at", self.desperate_close_at.unwrap_or(0), 0..=1000),
            ("clean_close_bonus", self.clean_close_bonus, 0..=100),
            ("out_at", self.out_at, 1..=1000),
            ("reentries", self.reentries, 0..=9),
            ("wild_chinchon_bonus", self.wild_chinchon_bonus.unwrap_or(0), 0..=100),
            ("max_rounds", self.max_rounds.unwrap_or(0), 0..=99),
        ] {
            Refusal::require_within(&format!("/options/{name}"), value, range)?;
        }
        if self.wild_card == Some(Card::JOKER) {
            return Err(Foul::JokerAsWildCard.into());
        }
        if self.cards().count() <= seats * HAND + 1 {
            return Err(Foul::NoStock { seats }.into());
        }
        Ok(())
    }

    /// Every card in play: pack after pack, each followed by its jokers.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        (0..self.packs).flat_map(|_| self.pack.cards().chain((0..self.jokers).map(|_| Card::JOKER)))
    }

    /// How many more rounds can follow `round`, if there is a limit.
    pub fn rounds_after(&self, round: u32) -> Option<i32> {
        self.max_rounds.map(|last| last - round as i32)
    }

    pub fn is_wild(&self, card: Card) -> bool {
        card == Card::JOKER || Some(card) == self.wild_card
    }

    pub fn wilds_per_meld(&self) -> u32 {
        if self.one_wild_per_meld { 1 } else { u32::MAX }
    }

    /// What `card` costs when loose.
    pub fn points(&self, card: Card) -> i32 {
        let rank = i32::from(card.rank());
        match self.face_points {
            _ if self.is_wild(card) => self.wild_points,
            _ if card.rank() < FIRST_FACE => rank + 1,
            FacePoints::Ranked => rank - 2,
            FacePoints::Ten => 10,
            FacePoints::Index => rank,
        }
    }
}

/// The options that format 1 stored, in its order. Stored games depend on this list, so it must never change.
pub const FORMAT_1: Fields = &[
    ("pack", Field::OneOf(&["spanish-40", "spanish-48", "french-40", "french-52"])),
    ("packs", Field::Number),
    ("jokers", Field::Number),
    ("wild_card", Field::CardOrNone),
    ("wild_points", Field::Number),
    ("one_wild_per_meld", Field::Flag),
    ("face_points", Field::OneOf(&["ranked", "ten", "index"])),
    ("close_max_cards", Field::Number),
    ("close_max_points", Field::Number),
    ("desperate_close_at", Field::NumberOrNone),
    ("clean_close_bonus", Field::Number),
    ("lay_off", Field::Flag),
    ("chinchon", Field::OneOf(&["minus_ten", "reset", "wins_match"])),
    ("chinchon_full_hands", Field::Flag),
    ("natural_chinchon", Field::Flag),
    ("out_at", Field::Number),
    ("reentries", Field::Number),
];
