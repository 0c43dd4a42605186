//! What an organiser can change of a tournament that they hold.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error as Unreadable;
use talon_engine::time::{Millis, Time};
use utoipa::ToSchema;

use super::terms::check_start;
use super::tournament::{Tournament, require_waiting};
use crate::auth::NameFilter;
use crate::common::error::{Error, Result};
use crate::store::jobs::Job;
use crate::store::{Tx, players};

/// What is not given stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Friday club night", "public": true})))]
pub struct TournamentChange {
    /// It must pass the same filter as a player's.
    #[schema(min_length = 1, max_length = 40)]
    name: Option<String>,
    /// Only before the start: a time in RFC 3339, within 90 days. With the empty text, it waits for its organiser's word.
    starts_at: Option<String>,
    /// It also decides whether anyone may watch the games that are yet to begin.
    public: Option<bool>,
}

fn read_start(text: &str) -> Result<Option<Millis>> {
    let time =
        Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Time::deserialize(text.into_deserializer()));
    time.transpose().map(|time| time.map(|Time(at)| at)).map_err(|_: Unreadable| Error::WrongStartTime)
}

impl TournamentChange {
    pub(super) fn apply(
        &self,
        tx: &mut Tx,
        tournament: &mut Tournament,
        names: &NameFilter,
        now: Millis,
    ) -> Result<()> {
        let Tournament { row, terms, .. } = tournament;
        if let Some(name) = &self.name {
            row.name = names.read(name)?;
        }
        if let Some(text) = &self.starts_at {
            require_waiting(row)?;
            terms.starts_at = read_start(text)?;
            check_start(terms.starts_at, now)?;
            tx.enqueue(Job::Tournament(row.id), terms.waits_until());
        }
        if let Some(is_public) = self.public.filter(|is_public| *is_public != terms.is_public) {
            let organiser = players::players(tx, row.organiser_id.as_slice())?.pop();
            (terms.is_public, terms.setup.watchable) = (is_public, is_public);
            row.is_listed =
                is_public && !row.status().is_over() && organiser.is_none_or(|it| it.suspended_at.is_none());
        }
        Ok(())
    }
}
