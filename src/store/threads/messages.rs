//! The news of a change that is not a game's.

use diesel::prelude::*;
use talon_engine::id::Id;

use crate::store::schema::{NoticeRow, OutboxRow, outbox};
use crate::store::signals::announce;
use crate::store::{Conn, Topic, insert_all, notices, on, players};

#[derive(Default)]
pub struct Messages {
    pub notices: Vec<NoticeRow>,
    /// Webhooks and push messages.
    pub outbox: Vec<OutboxRow>,
}

impl Messages {
    /// Returns the inboxes that have changed.
    pub(super) fn send(self, conn: &mut Conn) -> QueryResult<Vec<Topic>> {
        let told: Vec<_> = self.notices.iter().map(|notice| notice.player_id).collect();
        players::lock_all(conn, &told)?;
        notices::add_all(conn, self.notices.iter())?;
        insert_all!(conn, outbox::table, self.outbox)?;
        let inboxes: Vec<_> = told.into_iter().map(|player| Topic::Inbox(Id(player))).collect();
        announce(conn, inboxes.iter().copied()).map(|()| inboxes)
    }
}
