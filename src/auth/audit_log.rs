//! Writing down what the operator and their staff do. An entry is written in the transaction that does the work, so a
//! crash cannot lose it, and a repeat with the same idempotency key cannot add another.

use diesel::prelude::*;
use talon_engine::time::Millis;

use super::staff::Author;
use crate::common::error::Result;
use crate::common::ids::fresh_id;
use crate::store::schema::{ActionRow, actions};
use crate::store::{Conn, on};

/// An entry that is ready to be written. The default one writes nothing.
#[derive(Clone, Default)]
pub struct AuditEntry(Option<ActionRow>);

impl AuditEntry {
    pub fn new(author: &Author, deed: &str, note: String, taken_at: Millis) -> AuditEntry {
        let Author { name, staff_id, .. } = author.clone();
        let deed = deed.to_owned();
        AuditEntry(Some(ActionRow { id: fresh_id(), taken_at, deed, subject_id: 0, note, author: name, staff_id }))
    }

    /// Writes nothing for the operator's own token, with which a team's server makes such calls all day.
    pub fn if_by_staff(author: &Author, deed: &str, note: String, taken_at: Millis) -> AuditEntry {
        if author.staff_id.is_some() { AuditEntry::new(author, deed, note, taken_at) } else { AuditEntry::default() }
    }

    /// `subject` is the id of what was acted on, or 0 for the whole server.
    pub fn write(&self, conn: &mut Conn, subject: impl Into<i64>) -> Result<()> {
        let Some(row) = &self.0 else { return Ok(()) };
        let row = ActionRow { subject_id: subject.into(), ..row.clone() };
        on!(conn, diesel::insert_into(actions::table).values(&row).execute(conn)).map(drop)
    }
}
