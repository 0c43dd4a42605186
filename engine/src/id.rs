//! Identifiers and invite codes.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cards::spelling;

/// An identifier: sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, examples("00e6b1c43f2a9d10")))]
pub struct Id(pub i64);

impl Id {
    pub fn parse(text: &str) -> Option<Id> {
        let mut bytes = [0; 8];
        hex::decode_to_slice(text, &mut bytes).ok()?;
        Some(Id(i64::from_be_bytes(bytes)))
    }

    fn with_text<T>(self, use_text: impl FnOnce(&str) -> T) -> T {
        let mut digits = [0; 16];
        hex::encode_to_slice(self.0.to_be_bytes(), &mut digits).expect("two digits for each byte");
        use_text(str::from_utf8(&digits).expect("digits are ASCII"))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_text(|text| f.write_str(text))
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if out.is_human_readable() { self.with_text(|text| out.serialize_str(text)) } else { out.serialize_i64(self.0) }
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Id, D::Error> {
        if !input.is_human_readable() {
            return i64::deserialize(input).map(Id);
        }
        Id::parse(&String::deserialize(input)?)
            .ok_or_else(|| serde::de::Error::custom("not one that this server issued"))
    }
}

/// Crockford's base 32, which has no letters that pass for digits.
pub const BASE_32: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A code of that many symbols, as people type it.
pub fn base_32_digits<const LENGTH: usize>(text: &str) -> Option<[u8; LENGTH]> {
    let symbols = spelling::fold(text).replace('-', "").replace('o', "0").replace(['i', 'l'], "1").to_ascii_uppercase();
    let value = |symbol| BASE_32.iter().position(|known| *known == symbol).map(|digit| digit as u8);
    symbols.bytes().map(value).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Forty random bits, written `7K3M-9QXD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InviteCode(pub i64);

impl InviteCode {
    pub fn parse(text: &str) -> Option<InviteCode> {
        base_32_digits::<8>(text)
            .map(|digits| InviteCode(digits.iter().fold(0, |code, digit| code << 5 | i64::from(*digit))))
    }
}

impl fmt::Display for InviteCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..8).rev().try_for_each(|place| {
            let symbol = char::from(BASE_32[(self.0 >> (5 * place)) as usize & 31]);
            write!(f, "{symbol}{}", if place == 4 { "-" } else { "" })
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn codes_and_cursors_survive_being_typed_again() {
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..5000 {
            let (code, id) = (InviteCode(dice.random_range(0..1 << 40)), Id(dice.random()));
            let text = code.to_string();
            for typed in [
                text.clone(),
                text.to_lowercase().replace('-', " "),
                text.replace('-', "").replace('0', "O").replace('1', "l"),
            ] {
                assert_eq!(InviteCode::parse(&typed), Some(code));
            }
            assert_eq!(Id::parse(&id.to_string()), Some(id));
        }
    }

    #[test]
    fn any_other_text_is_refused_or_reads_as_what_it_says() {
        let (dice, symbols) =
            (&mut Xoshiro256PlusPlus::seed_from_u64(2), ['0', '7', 'a', 'F', 'f', '9', 'u', '-', '+', 'é', '\0']);
        for _ in 0..50_000 {
            let variety = dice.random_range(1..=symbols.len());
            let text: String = (0..dice.random_range(0..18)).map(|_| symbols[dice.random_range(0..variety)]).collect();
            assert!(Id::parse(&text).is_none_or(|id| id.to_string().eq_ignore_ascii_case(&text)));
            let plain = |text: &str| text.replace('-', "").replace('é', "e").to_uppercase();
            assert!(InviteCode::parse(&text).is_none_or(|code| plain(&code.to_string()) == plain(&text)));
        }
    }
}
