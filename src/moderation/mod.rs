//! Players' blocks and reports, and what the operator may see and do.

mod actions;
mod blocking;
mod player_files;
mod queries;
mod reports;
pub mod routes;

use std::sync::Arc;

use actions::Deed;
pub use reports::ReportMessage;
use talon_engine::id::Id;
use talon_engine::table::{Draft, Game};

use crate::accounts::Accounts;
use crate::auth::Gate;
use crate::base::Base;
use crate::error::Result;
use crate::friends::Friends;
use crate::games::{Call, Games};
use crate::outbox::Outbox;

pub struct Moderation {
    pub base: Base,
    pub games: Arc<Games>,
    pub gate: Arc<Gate>,
    pub accounts: Arc<Accounts>,
    pub friends: Arc<Friends>,
    pub outbox: Arc<Outbox>,
}

impl Moderation {
    /// A game that is over stays as it is.
    pub async fn abort(&self, id: Id, note: &str) -> Result<Arc<Game>> {
        let action = self.action(Deed::Abort, id, note)?;
        // Recorded first, so that no crash leaves it done and unrecorded.
        if !self.games.load(id).await?.status().is_over() {
            self.base.store.write(move |conn| queries::add_action(conn, &action)).await?;
        }
        let abort = |draft: &mut Draft| {
            draft.abort_by_operator();
            Ok(())
        };
        Ok(self.games.change(&Call::SERVER, id, abort).await?.game)
    }
}
