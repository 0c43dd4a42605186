//! The record of what the operator and their staff have done.

use serde::Serialize;
use talon_engine::id::{ActionId, AnyId, StaffId};
use talon_engine::text::is_unprintable;
use talon_engine::time::Time;
use utoipa::ToSchema;

use super::{Moderation, queries};
use crate::auth::AuditEntry;
use crate::base::{Page, Paging, Receipt};
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::http::OperatorCall;
use crate::store::schema::ActionRow;
use crate::store::{Conn, Tx};

#[derive(Serialize, ToSchema)]
pub struct Action {
    id: ActionId,
    taken_at: Time,
    /// Such as `rename`, `suspend`, `restore`, `sign_out` or `delete` for a player, `abort` or `void` for a game, and `resolve` for a report.
    action: String,
    /// That player, game, tournament, report or member of staff. All zeros if it concerns the whole server.
    subject_id: AnyId,
    /// What its author wrote about it.
    note: String,
    /// A member of staff's name, `operator` for the server's own token, or `server` for a suspension that has run out.
    author: String,
    /// Null unless the author is a member of staff.
    staff_id: Option<StaffId>,
}

/// Line breaks become spaces, as people type them in a text box.
pub(super) fn read_note(note: Option<&str>) -> Result<String> {
    let note = note.unwrap_or_default().trim().replace("\r\n", " ").replace(['\n', '\t'], " ");
    if note.chars().count() > limits::NOTE_CHARS || note.contains(is_unprintable) {
        Err(Error::InvalidNote)
    } else {
        Ok(note)
    }
}

impl Moderation {
    /// Runs `work` once for the call's idempotency key. If `work` reports a change, `deed` is added to the audit log.
    pub(super) async fn do_and_record(
        &self,
        deed: &str,
        subject: impl Into<i64>,
        operator_call: OperatorCall,
        work: impl Fn(&mut Tx) -> Result<bool> + Send + 'static,
    ) -> Result<()> {
        self.do_and_record_with_receipt(deed, subject, operator_call, move |tx| Ok(work(tx)?.then(Receipt::default)))
            .await
            .map(drop)
    }

    /// The same, for work whose repeat must be given what it made. It gives `None` if it has changed nothing.
    pub(super) async fn do_and_record_with_receipt(
        &self,
        deed: &str,
        subject: impl Into<i64>,
        operator_call: OperatorCall,
        work: impl Fn(&mut Tx) -> Result<Option<Receipt>> + Send + 'static,
    ) -> Result<Receipt> {
        let note = read_note(operator_call.note.as_deref())?;
        let entry = AuditEntry::new(&operator_call.author, deed, note, self.base.clock.now());
        let subject = subject.into();
        let work_and_record = move |tx: &mut Tx| match work(tx)? {
            Some(receipt) => entry.write(tx, subject).map(|()| receipt),
            None => Ok(Receipt::default()),
        };
        self.base.store.write(move |tx| operator_call.key.once(tx, &work_and_record)).await
    }

    pub async fn actions(&self, subject: Option<AnyId>, paging: Paging) -> Result<Page<Action>> {
        let show = |row: ActionRow| Action {
            id: row.id,
            taken_at: Time(row.taken_at),
            action: row.deed,
            subject_id: AnyId(row.subject_id),
            note: row.note,
            author: row.author,
            staff_id: row.staff_id,
        };
        let query = move |conn: &mut Conn, before, limit| queries::list_actions(conn, subject, before, limit);
        paging.read(&self.base.store, query, |row| row.id.0, show).await
    }
}
