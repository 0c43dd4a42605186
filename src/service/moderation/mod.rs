//! Players' reports, and what the operator may see and do.

mod actions;
mod players;
mod reports;

use std::sync::Arc;

pub use actions::{Action, Deed};
pub use players::PlayerFile;
pub use reports::{REASONS, Report, ReportMessage};

use super::{Accounts, Base, Games};
use crate::{error::Result, id::Id, store::moderation, table::Game};

pub struct Moderation {
    pub(super) base: Base,
    pub(super) games: Arc<Games>,
    pub(super) accounts: Arc<Accounts>,
}

impl Moderation {
    /// A game that is over stays as it is.
    pub async fn abort(&self, id: Id, note: &str) -> Result<Arc<Game>> {
        let action = self.action(Deed::Abort, id, note)?;
        // Recorded first, so that no crash leaves it done and unrecorded.
        if !self.games.load(id).await?.status().is_over() {
            self.base.store.write(move |conn| moderation::add_action(conn, &action)).await?;
        }
        self.games.abort(id).await
    }
}
