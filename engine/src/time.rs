//! Moments and spans. The engine has no clock: whoever holds a table tells it the time.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Milliseconds since 1970, or a span of them.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const DAY: Millis = 86_400 * SECOND;

/// A moment, in RFC 3339 and UTC.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, format = DateTime))]
pub struct Time(pub Millis);

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let time = jiff::Timestamp::from_millisecond(self.0).map_err(serde::ser::Error::custom)?;
        let mut text = arrayvec::ArrayString::<40>::new();
        let printer = const { jiff::fmt::temporal::DateTimePrinter::new().precision(Some(3)) };
        printer.print_timestamp(&time, jiff::fmt::StdFmtWrite(&mut text)).map_err(serde::ser::Error::custom)?;
        out.serialize_str(&text)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Time, D::Error> {
        let not_a_time =
            |_| serde::de::Error::custom("it takes a time with its offset, such as 2027-03-14T19:30:00+01:00");
        let time: jiff::Timestamp = String::deserialize(input)?.parse().map_err(not_a_time)?;
        Ok(Time(time.as_millisecond()))
    }
}
