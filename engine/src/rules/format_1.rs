//! Options as format 1 stored them: by position, in a game's setup and again at the front of its state.
//! This describes bytes that exist, so it never changes.

use serde_json::{Map, Value};

use crate::cards::latin::Card;
use crate::stored::{Damage, take};

pub type Fields = &'static [(&'static str, Field)];

pub enum Field {
    Flag,
    Number,
    NumberOrNone,
    CardOrNone,
    OneOf(&'static [&'static str]),
}
use Field::*;

/// Reads the options off the front of `bytes`.
pub fn take_options(fields: Fields, bytes: &mut &[u8]) -> Result<Map<String, Value>, Damage> {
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
    fields.iter().map(read).collect()
}

pub fn state_without_options(fields: Fields, mut state: &[u8]) -> Result<Vec<u8>, Damage> {
    take_options(fields, &mut state).map(|_| state.to_vec())
}
