//! Wall-clock time.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

/// Milliseconds since 1970, or a span of them.
pub type Millis = i64;

pub const SECOND: Millis = 1000;

/// Passed to whatever needs the time, so that a test can turn it forward instead of sleeping.
#[derive(Clone)]
pub enum Clock {
    System,
    #[cfg(test)]
    Manual(std::sync::Arc<parking_lot::Mutex<Millis>>),
}

impl Clock {
    pub fn now(&self) -> Millis {
        match self {
            Clock::System => {
                SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
            }
            #[cfg(test)]
            Clock::Manual(time) => *time.lock(),
        }
    }
}

/// A moment, in RFC 3339 and UTC.
#[derive(Clone, Copy, Debug, ToSchema)]
#[schema(value_type = String, format = DateTime)]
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
