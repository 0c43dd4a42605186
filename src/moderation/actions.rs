//! The record of what the operator has done.

use serde::Serialize;
use talon_engine::id::Id;
use talon_engine::text::is_unprintable;
use talon_engine::time::Time;
use utoipa::ToSchema;

use super::{Moderation, queries};
use crate::base::{Page, Paging};
use crate::error::{Error, Result};
use crate::ids::fresh_id;
use crate::limits;
use crate::store::schema::ActionRow;

/// Stored by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Rename,
    Suspend,
    Restore,
    Abort,
    Resolve,
}

#[derive(Serialize, ToSchema)]
pub struct Action {
    id: Id,
    taken_at: Time,
    /// `rename`, `suspend` or `restore` for a player, `abort` for a game, `resolve` for a report.
    action: String,
    /// That player, game or report.
    subject_id: Id,
    /// What the operator wrote about it.
    note: String,
}

impl Moderation {
    pub(super) fn action(&self, deed: Deed, subject: Id, note: &str) -> Result<ActionRow> {
        if note.chars().count() > limits::NOTE_CHARS || note.contains(is_unprintable) {
            return Err(Error::InvalidNote);
        }
        let (taken_at, deed) = (self.base.clock.now(), format!("{deed:?}").to_lowercase());
        Ok(ActionRow { id: fresh_id().0, taken_at, deed, subject_id: subject.0, note: note.to_owned() })
    }

    pub async fn actions(&self, paging: Paging) -> Result<Page<Action>> {
        let show = |row: ActionRow| Action {
            id: Id(row.id),
            taken_at: Time(row.taken_at),
            action: row.deed,
            subject_id: Id(row.subject_id),
            note: row.note,
        };
        paging.read(&self.base.store, queries::list_actions, |row| row.id, show).await
    }
}
