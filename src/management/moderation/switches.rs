//! Setting the switches of `base/switches.rs`.

use std::collections::BTreeMap;

use serde::Deserialize;
use talon_engine::refusal::Unknown;
use utoipa::ToSchema;

use super::Moderation;
use super::actions::read_note;
use crate::base::{SWITCHES, Switches, version_numbers};
use crate::common::error::{Error, RequestError, Result};
use crate::common::limits;
use crate::common::words::{find_language, languages};
use crate::http::OperatorCall;
use crate::store::{Tx, settings};

/// The subject of an action that is about no one thing.
const WHOLE_SERVER: i64 = 0;

/// What is not given stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ServerStatusChange)]
pub struct SwitchChange {
    /// By language, up to 500 characters each. It replaces the whole announcement, so `{}` takes that down.
    announcement: Option<BTreeMap<String, String>>,
    /// For maintenance: no new game starts, and those in play finish.
    closed: Option<bool>,
    /// Such as `1.4.0`. With the empty text, any app may play.
    oldest_app_version: Option<String>,
}

fn read_announcement(texts: BTreeMap<String, String>) -> Result<BTreeMap<String, String>> {
    let mut announcement = BTreeMap::new();
    for (tag, text) in texts {
        let unknown =
            || RequestError::UnknownLanguage(Unknown::new("/announcement", &tag, languages().iter().map(|it| it.tag)));
        let language = find_language(&tag).ok_or_else(unknown)?;
        let text = read_note(Some(&text));
        let text = text.map_err(|_| Error::InvalidAnnouncement)?;
        announcement.extend((!text.is_empty()).then(|| (language.tag.to_owned(), text)));
    }
    Ok(announcement)
}

/// `None` for the empty text.
fn read_version(text: &str) -> Result<Option<String>> {
    let text = text.trim();
    let is_plain = text.len() <= limits::NAME_CHARS && text.chars().all(|c| c.is_ascii_graphic() || c == ' ');
    match version_numbers(text) {
        _ if text.is_empty() => Ok(None),
        Some(_) if is_plain => Ok(Some(text.to_owned())),
        _ => Err(Error::InvalidAppVersion),
    }
}

impl Moderation {
    pub async fn set_switches(&self, change: SwitchChange, operator_call: OperatorCall) -> Result<()> {
        let announcement = change.announcement.map(read_announcement).transpose()?;
        let oldest = change.oldest_app_version.as_deref().map(read_version).transpose()?;
        let given = [
            announcement
                .as_ref()
                .map(|it| if it.is_empty() { "no announcement" } else { "a new announcement" }.to_owned()),
            change.closed.map(|closed| if closed { "closed" } else { "open" }.to_owned()),
            oldest.as_ref().map(|version| format!("oldest app: {}", version.as_deref().unwrap_or("any"))),
        ];
        let set = move |tx: &mut Tx| {
            let old = Switches::decode(&settings::get_or(tx, SWITCHES, Vec::new())?);
            let new = Switches {
                announcement: announcement.clone().unwrap_or(old.announcement.clone()),
                closed: change.closed.unwrap_or(old.closed),
                oldest_app_version: oldest.clone().unwrap_or(old.oldest_app_version.clone()),
            };
            settings::set(tx, SWITCHES, &serde_json::to_vec(&new).expect("switches are plain data"))?;
            Ok(new != old)
        };
        let note = Vec::from_iter(given.into_iter().flatten()).join(", ");
        self.do_and_record("set_status", WHOLE_SERVER, operator_call.with_note(Some(note)), set).await
    }
}
