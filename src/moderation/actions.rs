//! The record of what the operator has done.

use serde::Serialize;
use talon_engine::id::{ActionId, AnyId};
use talon_engine::text::is_unprintable;
use talon_engine::time::Time;
use utoipa::ToSchema;

use super::{Moderation, queries};
use crate::base::{IdempotencyKey, Page, Paging, Receipt};
use crate::error::{Error, Result};
use crate::ids::fresh_id;
use crate::limits;
use crate::store::Tx;
use crate::store::schema::ActionRow;

#[derive(Clone, Copy)]
pub enum Deed {
    Rename,
    Suspend,
    Restore,
    SignOut,
    Delete,
    Abort,
    Resolve,
}

impl Deed {
    /// As it is stored and shown.
    fn name(self) -> &'static str {
        match self {
            Deed::Rename => "rename",
            Deed::Suspend => "suspend",
            Deed::Restore => "restore",
            Deed::SignOut => "sign_out",
            Deed::Delete => "delete",
            Deed::Abort => "abort",
            Deed::Resolve => "resolve",
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Action {
    id: ActionId,
    taken_at: Time,
    /// `rename`, `suspend`, `restore`, `sign_out` or `delete` for a player, `abort` for a game, `resolve` for a report.
    action: String,
    /// That player, game or report.
    subject_id: AnyId,
    /// What the operator wrote about it.
    note: String,
}

/// What comes with each of the operator's requests.
#[derive(Default)]
pub struct Order {
    pub key: IdempotencyKey,
    pub note: Option<String>,
}

impl Moderation {
    /// Does `work` once for the order's key. If it says that it has changed anything, that is put on record.
    pub(super) async fn carry_out(
        &self,
        deed: Deed,
        subject: impl Into<i64>,
        Order { key, note }: Order,
        work: impl Fn(&mut Tx) -> Result<bool> + Send + 'static,
    ) -> Result<()> {
        let note = note.unwrap_or_default();
        if note.chars().count() > limits::NOTE_CHARS || note.contains(is_unprintable) {
            return Err(Error::InvalidNote);
        }
        let (taken_at, deed) = (self.base.clock.now(), deed.name().to_owned());
        let action = ActionRow { id: fresh_id(), taken_at, deed, subject_id: subject.into(), note };
        let work_and_record = move |tx: &mut Tx| {
            if work(tx)? {
                queries::add_action(tx, &action)?;
            }
            Ok(Receipt::default())
        };
        self.base.store.write(move |tx| key.once(tx, &work_and_record)).await.map(drop)
    }

    pub async fn actions(&self, paging: Paging) -> Result<Page<Action>> {
        let show = |row: ActionRow| Action {
            id: row.id,
            taken_at: Time(row.taken_at),
            action: row.deed,
            subject_id: AnyId(row.subject_id),
            note: row.note,
        };
        paging.read(&self.base.store, queries::list_actions, |row| row.id.0, show).await
    }
}
