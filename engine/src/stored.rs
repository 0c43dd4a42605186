//! The stored form of a value: one byte for its type's own version, then postcard.
//!
//! Postcard writes fields and variants by position. A new last variant needs nothing. Any other change to a type, or
//! to what it contains, needs one more of its [`Stored::UPGRADES`]: for a new last field, that is [`with_field`].

use std::any::Any;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Why stored bytes cannot be read. It names types and faults, never values, so it is safe to log.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Damage(pub String);

/// Rewrites the bytes of one version as those of the next.
pub type Upgrade = fn(&[u8]) -> Result<Vec<u8>, Damage>;

pub trait Stored: Serialize + DeserializeOwned {
    /// From version 1 to 2, from 2 to 3, and so on. Old rows are upgraded as they are read, so none is ever removed.
    const UPGRADES: &'static [Upgrade] = &[];

    fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(256);
        bytes.push(Self::UPGRADES.len() as u8 + 1);
        append(self, &mut bytes);
        bytes
    }

    fn decode(bytes: &[u8]) -> Result<Self, Damage> {
        let read = || {
            let (&version, body) = bytes.split_first().ok_or_else(|| Damage("it is empty".into()))?;
            let upgrades = Self::UPGRADES.get(usize::from(version).wrapping_sub(1)..);
            let upgrades = upgrades.ok_or_else(|| Damage(format!("version {version} is unknown")))?;
            let body = upgrades.iter().try_fold(Cow::from(body), |body, upgrade| upgrade(&body).map(Cow::from))?;
            let mut rest = &body[..];
            let value = take(&mut rest)?;
            if rest.is_empty() { Ok(value) } else { Err(Damage("bytes are left over".into())) }
        };
        read().map_err(|why| Damage(format!("{}: {why}", std::any::type_name::<Self>())))
    }
}

/// The upgrade for a new last field: `value` is what it would have been before it existed.
pub fn with_field(old: &[u8], value: impl Serialize) -> Result<Vec<u8>, Damage> {
    let mut bytes = old.to_vec();
    append(&value, &mut bytes);
    Ok(bytes)
}

pub fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    postcard::to_io(value, bytes).expect("stored types have known lengths, and a Vec takes any bytes");
}

/// Reads a value off the front of `bytes`.
pub fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, Damage> {
    let value;
    (value, *bytes) = postcard::take_from_bytes(bytes).map_err(|error| Damage(error.to_string()))?;
    Ok(value)
}

/// A stored value inside another, with its own version, and decoded only when it is needed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blob(pub Vec<u8>);

impl Blob {
    pub fn of(value: &impl Stored) -> Blob {
        Blob(value.encode())
    }

    pub fn open<T: Stored>(&self) -> Result<T, Damage> {
        T::decode(&self.0)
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

/// A [`Blob`] that remembers its value, so that what was just written or read once is never decoded again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CachedBlob {
    pub blob: Blob,
    #[serde(skip)]
    value: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl CachedBlob {
    pub fn of<T: Stored + Send + Sync + 'static>(value: T) -> CachedBlob {
        CachedBlob { blob: Blob::of(&value), value: OnceLock::from(Arc::new(value) as Arc<_>) }
    }

    /// `complete` adds whatever is stored apart from the value, if it has to be decoded.
    pub fn get<T: Stored + Send + Sync + 'static>(&self, complete: impl FnOnce(T) -> T) -> Result<&T, Damage> {
        if self.value.get().is_none() {
            self.value.set(Arc::new(complete(self.blob.open()?))).ok();
        }
        self.value.get().and_then(|value| value.downcast_ref()).ok_or_else(|| Damage("it is another game's".into()))
    }
}

impl PartialEq for CachedBlob {
    fn eq(&self, other: &CachedBlob) -> bool {
        self.blob == other.blob
    }
}

/// `#[serde(with = "stored::nested")]` stores a field as a [`Blob`], so that it can grow wherever it stands.
pub mod nested {
    use super::*;

    pub fn serialize<T: Stored, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
        Blob::of(value).serialize(out)
    }

    pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(input: D) -> Result<T, D::Error> {
        T::decode(<&[u8]>::deserialize(input)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Grown(u8, bool, String);

    impl Stored for Grown {
        const UPGRADES: &[Upgrade] = &[|old| with_field(old, true), |old| with_field(old, "none")];
    }

    #[test]
    fn each_earlier_version_is_read_with_the_fields_it_lacks() {
        assert_eq!(Grown::decode(&[1, 7]), Ok(Grown(7, true, "none".into())));
        assert_eq!(Grown::decode(&[2, 7, 0]), Ok(Grown(7, false, "none".into())));
        assert_eq!(Grown(7, false, "x".into()).encode(), [3, 7, 0, 1, b'x']);
    }

    #[test]
    fn other_versions_and_other_lengths_are_damage() {
        for bytes in [&[][..], &[0, 7], &[4, 7, 0, 0], &[3, 7, 0], &[3, 7, 0, 0, 0]] {
            assert!(Grown::decode(bytes).unwrap_err().0.contains("Grown: "), "{bytes:?}");
        }
    }
}
