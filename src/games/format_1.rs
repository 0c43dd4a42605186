//! Options as format 1 stored them: by position, in a game's setup and again at the front of its state.
//! This describes bytes that exist, so it never changes.

use serde_json::{Map, Value};

use super::Kind;
use crate::{
    cards::latin::Card,
    stored::{Damage, take},
};

enum Field {
    Flag,
    Number,
    NumberOrNone,
    CardOrNone,
    OneOf(&'static [&'static str]),
}
use Field::*;

const SNAPSZER: &[(&str, Field)] = &[
    ("snapszer", Flag),
    ("closer_takes_all", Flag),
    ("failed_close", OneOf(&["stake", "at_least_two"])),
    ("must_head", Flag),
    ("exchange_min_talon", Number),
    ("auto_claim", Flag),
    ("match_points", Number),
];

const CHINCHON: &[(&str, Field)] = &[
    ("pack", OneOf(&["spanish-40", "spanish-48", "french-40", "french-52"])),
    ("packs", Number),
    ("jokers", Number),
    ("wild_card", CardOrNone),
    ("wild_points", Number),
    ("one_wild_per_meld", Flag),
    ("face_points", OneOf(&["ranked", "ten", "index"])),
    ("close_max_cards", Number),
    ("close_max_points", Number),
    ("desperate_close_at", NumberOrNone),
    ("clean_close_bonus", Number),
    ("lay_off", Flag),
    ("chinchon", OneOf(&["minus_ten", "reset", "wins_match"])),
    ("chinchon_full_hands", Flag),
    ("natural_chinchon", Flag),
    ("out_at", Number),
    ("reentries", Number),
];

/// Reads the options off the front of `bytes`.
pub fn take_options(kind: Kind, bytes: &mut &[u8]) -> Result<Map<String, Value>, Damage> {
    let read = |(name, field): &(&str, Field)| {
        let value: Value = match field {
            Flag => take::<bool>(bytes)?.into(),
            Number => take::<i32>(bytes)?.into(),
            NumberOrNone => take::<Option<i32>>(bytes)?.into(),
            CardOrNone => take::<Option<Card>>(bytes)?.map(|card| card.to_string()).into(),
            OneOf(names) => names.get(take::<usize>(bytes)?).copied().into(),
        };
        Ok(((*name).to_owned(), value))
    };
    if kind == Kind::Snapszer { SNAPSZER } else { CHINCHON }.iter().map(read).collect()
}

pub fn state_without_options(kind: Kind, mut state: &[u8]) -> Result<Vec<u8>, Damage> {
    take_options(kind, &mut state).map(|_| state.to_vec())
}
