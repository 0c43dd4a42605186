//! Options as they are stored: by name, and only those that differ from the game's `Options::default()`.
//!
//! So a new option needs no new format, and leaves the stored form of every older game as it is.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::{AnyOptions, Kind, Rules, by_name, with_rules};

/// A game, and the differences as a JSON object.
#[derive(Serialize, Deserialize)]
pub struct StoredOptions(Kind, String);

pub(super) fn defaults(kind: Kind) -> Map<String, Value> {
    with_rules!(kind, R => by_name(&<R as Rules>::Options::default()))
}

impl StoredOptions {
    pub fn new(kind: Kind, mut options: Map<String, Value>) -> StoredOptions {
        let defaults = defaults(kind);
        options.retain(|name, value| defaults.get(name) != Some(value));
        options.sort_keys();
        StoredOptions(kind, Value::Object(options).to_string())
    }

    pub fn of(options: &AnyOptions) -> StoredOptions {
        StoredOptions::new(options.kind(), by_name(options))
    }

    /// For `#[serde(with = "StoredOptions")]`.
    pub fn serialize<S: Serializer>(options: &AnyOptions, out: S) -> Result<S::Ok, S::Error> {
        Serialize::serialize(&StoredOptions::of(options), out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<AnyOptions, D::Error> {
        let stored: StoredOptions = Deserialize::deserialize(input)?;
        stored.open().map_err(serde::de::Error::custom)
    }

    fn open(&self) -> serde_json::Result<AnyOptions> {
        let mut options = defaults(self.0);
        options.extend(serde_json::from_str::<Map<_, _>>(&self.1)?);
        Ok(with_rules!(self.0, R => AnyOptions::new::<R>(Deserialize::deserialize(options)?)))
    }
}
