//! Cards, packs, their names and the shuffle.

pub mod hungarian;
pub mod latin;
mod shuffle;
pub mod spelling;
#[cfg(test)]
mod tests;

pub use shuffle::{Chance, Purpose};

/// What every kind of card has: a canonical name, and a byte that stands for it in storage.
pub trait Named: Copy + Eq + Into<AnyCard> {
    fn name(self) -> &'static str;
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;
}

/// Writes a card as its name in JSON and messages, and as its code in binary formats.
macro_rules! written_by_name {
    ($card:ty, $parse:expr) => {
        impl std::fmt::Display for $card {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::fmt::Debug for $card {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl serde::Serialize for $card {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                if out.is_human_readable() { out.serialize_str(self.name()) } else { out.serialize_u8(self.code()) }
            }
        }

        impl<'de> serde::Deserialize<'de> for $card {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let card = if input.is_human_readable() {
                    $parse(&String::deserialize(input)?)
                } else {
                    Self::from_code(u8::deserialize(input)?)
                };
                card.ok_or_else(|| serde::de::Error::custom("not a card"))
            }
        }
    };
}
use written_by_name;

/// A card of either family. Its name alone does not tell which: both have a `king-hearts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyCard {
    Hungarian(hungarian::Card),
    Latin(latin::Card),
}

impl AnyCard {
    pub fn list(cards: impl IntoIterator<Item = impl Named>) -> Vec<AnyCard> {
        cards.into_iter().map(Into::into).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            AnyCard::Hungarian(card) => card.name(),
            AnyCard::Latin(card) => card.name(),
        }
    }
}

impl From<hungarian::Card> for AnyCard {
    fn from(card: hungarian::Card) -> AnyCard {
        AnyCard::Hungarian(card)
    }
}

impl From<latin::Card> for AnyCard {
    fn from(card: latin::Card) -> AnyCard {
        AnyCard::Latin(card)
    }
}

#[cfg(test)]
impl Default for AnyCard {
    fn default() -> AnyCard {
        latin::Card::JOKER.into()
    }
}
