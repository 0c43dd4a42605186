//! Players' blocks and reports, and what the operator may see and do.

mod actions;
mod blocking;
mod player_files;
mod queries;
mod reports;
pub mod routes;

use std::sync::Arc;

use actions::Deed;
pub use actions::Order;
pub use reports::ReportMessage;
use talon_engine::id::GameId;
use talon_engine::table::Game;

use crate::accounts::Accounts;
use crate::auth::Gate;
use crate::base::Base;
use crate::error::Result;
use crate::friends::Friends;
use crate::games::Games;
use crate::outbox::Outbox;
use crate::store::Tx;
use crate::tournaments::Tournaments;

pub struct Moderation {
    pub base: Base,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub gate: Arc<Gate>,
    pub friends: Arc<Friends>,
    pub tournaments: Arc<Tournaments>,
    pub outbox: Arc<Outbox>,
}

impl Moderation {
    /// A game that is over stays as it is.
    pub async fn abort(&self, id: GameId, order: Order) -> Result<Arc<Game>> {
        let games = self.games.clone();
        let abort = move |tx: &mut Tx| {
            let mut draft = games.lock(tx, id)?;
            draft.abort_by_operator();
            Ok(!games.save(tx, vec![draft])?.is_empty())
        };
        self.carry_out(Deed::Abort, id, order, abort).await?;
        self.games.load(id).await
    }
}
