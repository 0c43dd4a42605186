//! Identifiers and invite codes.

use std::fmt;

#[cfg(feature = "diesel")]
use diesel::{backend::Backend, deserialize::FromSql, serialize::Output, serialize::ToSql, sql_types::BigInt};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cards::spelling;

/// Declares a type for each kind of id, so that one cannot be passed for another.
macro_rules! ids {
    ($($name:ident),+) => {$(
        /// An identifier: sixteen hexadecimal digits.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, examples("00e6b1c43f2a9d10")))]
        #[cfg_attr(feature = "diesel", derive(diesel::expression::AsExpression, diesel::deserialize::FromSqlRow), diesel(sql_type = BigInt))]
        pub struct $name(pub i64);

        impl $name {
            pub fn parse(text: &str) -> Option<$name> {
                parse_number(text).map($name)
            }
        }

        impl From<i64> for $name {
            fn from(number: i64) -> $name {
                $name(number)
            }
        }

        impl From<$name> for i64 {
            fn from(id: $name) -> i64 {
                id.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                with_text(self.0, |text| f.write_str(text))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                serialize_number(self.0, out)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<$name, D::Error> {
                deserialize_number(input).map($name)
            }
        }

        #[cfg(feature = "diesel")]
        impl<DB: Backend> ToSql<BigInt, DB> for $name where i64: ToSql<BigInt, DB> {
            fn to_sql<'a>(&'a self, out: &mut Output<'a, '_, DB>) -> diesel::serialize::Result {
                self.0.to_sql(out)
            }
        }

        #[cfg(feature = "diesel")]
        impl<DB: Backend> FromSql<BigInt, DB> for $name where i64: FromSql<BigInt, DB> {
            fn from_sql(value: DB::RawValue<'_>) -> diesel::deserialize::Result<$name> {
                i64::from_sql(value).map($name)
            }
        }
    )+};
}

// A `MessageId` is a webhook's or a push message's. A `Cursor` is a place in a list that is ordered by id. An `AnyId` is
// only for showing, beside a field that says what it names.
ids!(PlayerId, GameId, TournamentId, SessionId, IdentityId, ReportId, ActionId, StaffId, MessageId, Cursor, AnyId);

/// The number that an id of any kind spells.
pub fn parse_number(text: &str) -> Option<i64> {
    let mut bytes = [0; 8];
    hex::decode_to_slice(text, &mut bytes).ok()?;
    Some(i64::from_be_bytes(bytes))
}

fn with_text<T>(number: i64, use_text: impl FnOnce(&str) -> T) -> T {
    let mut digits = [0; 16];
    hex::encode_to_slice(number.to_be_bytes(), &mut digits).expect("two digits for each byte");
    use_text(str::from_utf8(&digits).expect("digits are ASCII"))
}

fn serialize_number<S: Serializer>(number: i64, out: S) -> Result<S::Ok, S::Error> {
    if out.is_human_readable() { with_text(number, |text| out.serialize_str(text)) } else { out.serialize_i64(number) }
}

fn deserialize_number<'de, D: Deserializer<'de>>(input: D) -> Result<i64, D::Error> {
    if !input.is_human_readable() {
        return i64::deserialize(input);
    }
    parse_number(&String::deserialize(input)?).ok_or_else(|| {
        serde::de::Error::custom("it takes an id or a cursor that this server gave: 16 hexadecimal digits")
    })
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
            let (code, id) = (InviteCode(dice.random_range(0..1 << 40)), GameId(dice.random()));
            let text = code.to_string();
            for typed in [
                text.clone(),
                text.to_lowercase().replace('-', " "),
                text.replace('-', "").replace('0', "O").replace('1', "l"),
            ] {
                assert_eq!(InviteCode::parse(&typed), Some(code));
            }
            assert_eq!(GameId::parse(&id.to_string()), Some(id));
        }
    }

    #[test]
    fn any_other_text_is_refused_or_reads_as_what_it_says() {
        let (dice, symbols) =
            (&mut Xoshiro256PlusPlus::seed_from_u64(2), ['0', '7', 'a', 'F', 'f', '9', 'u', '-', '+', 'é', '\0']);
        for _ in 0..50_000 {
            let variety = dice.random_range(1..=symbols.len());
            let text: String = (0..dice.random_range(0..18)).map(|_| symbols[dice.random_range(0..variety)]).collect();
            assert!(GameId::parse(&text).is_none_or(|id| id.to_string().eq_ignore_ascii_case(&text)));
            let plain = |text: &str| text.replace('-', "").replace('é', "e").to_uppercase();
            assert!(InviteCode::parse(&text).is_none_or(|code| plain(&code.to_string()) == plain(&text)));
        }
    }
}
