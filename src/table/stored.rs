//! The stored form of a game's parts: one byte of format version, then postcard.
//!
//! Postcard writes fields and variants by position. Any change to a stored type, other than a new last variant,
//! needs a new format number and a reader for the old one. The fixture in `tests/fixtures` guards this.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::problem::{Problem, Result};

const FORMAT: u8 = 1;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(256);
    bytes.push(FORMAT);
    append(value, &mut bytes);
    bytes
}

pub fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    postcard::to_io(value, bytes).expect("stored types have known lengths, and a Vec takes any bytes");
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T> {
    match bytes.split_first() {
        Some((&FORMAT, body)) => postcard::from_bytes(body).map_err(|_| Problem::unreadable()),
        _ => Err(Problem::unreadable()),
    }
}

/// An encoded part inside another, copied whole rather than byte by byte.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blob(pub Vec<u8>);

impl Blob {
    pub fn of(value: &impl Serialize) -> Blob {
        Blob(encode(value))
    }

    pub fn open<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        decode(&self.0)
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Blob, D::Error> {
        <&[u8]>::deserialize(input).map(|bytes| Blob(bytes.to_vec()))
    }
}
