//! What the operator can set while the server runs. The API calls them the status. Each instance keeps a copy, and reads it again every second.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::common::error::{Error, RequestError, Result};
use crate::store::Tx;

pub const SWITCHES: &str = "switches";

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = ServerStatus)]
pub struct Switches {
    /// For the players, by language. Empty if there is none.
    pub announcement: BTreeMap<String, String>,
    /// For maintenance: no new game starts, and those in play finish.
    pub closed: bool,
    /// An app that says in `Talon-App-Version` that it is older gets `update_required`.
    pub oldest_app_version: Option<String>,
}

/// The numbers of a version such as `v1.4.0+17`, without the zeros at their end, so that they compare as versions do.
pub fn version_numbers(text: &str) -> Option<Vec<u64>> {
    let release = text
        .trim()
        .trim_start_matches(['v', 'V'])
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .next()?
        .trim_end_matches('.');
    let mut numbers: Vec<u64> = release.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    while numbers.last() == Some(&0) {
        numbers.pop();
    }
    Some(numbers)
}

impl Switches {
    /// Until they have first been set, nothing is stored.
    pub fn decode(stored: &[u8]) -> Switches {
        serde_json::from_slice(stored).unwrap_or_default()
    }

    /// It asks the database, so that closing holds on every instance at once.
    pub fn is_closed(tx: &mut Tx) -> Result<bool> {
        Ok(Switches::decode(tx.setting(SWITCHES)?).closed)
    }

    pub fn require_recent_app(&self, app_version: &str) -> Result<()> {
        let Some(oldest) = &self.oldest_app_version else { return Ok(()) };
        let own = version_numbers(app_version).ok_or(RequestError::WrongAppVersion)?;
        if Some(own) < version_numbers(oldest) { Err(Error::AppTooOld { oldest: oldest.clone() }) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_by_their_numbers() {
        let switches = Switches { oldest_app_version: Some("1.4.0".into()), ..Switches::default() };
        for version in ["1.4", "1.4.0", " v1.4.0+17", "1.10", "2", "1.4.0.1", "1.4.0 (22)", "1.4.0b2"] {
            assert_eq!(switches.require_recent_app(version), Ok(()), "{version}");
        }
        for version in ["1.3.99", "1", "0.14.0"] {
            assert_eq!(switches.require_recent_app(version), Err(Error::AppTooOld { oldest: "1.4.0".into() }));
        }
        assert_eq!(switches.require_recent_app("latest"), Err(RequestError::WrongAppVersion.into()));
    }
}
