//! While the server is closed for maintenance, no new game starts. A series or a tournament that is under way goes on.

use talon_engine::table::Draft;

use super::Games;
use crate::base::Switches;
use crate::common::error::{Error, Result};
use crate::store::Tx;

fn leads_to_a_new_game(draft: &Draft) -> bool {
    let game = &draft.game;
    let is_sequel = game.setup().tournament.is_some() || game.series().is_some_and(|it| it.previous_id.is_some());
    (draft.starts_play() || draft.newcomers().next().is_some()) && !is_sequel
}

impl Games {
    /// Nobody may take a seat. Bots can also complete a table, when a wait runs out or someone leaves a rematch.
    /// Neither can be refused, so that table is called off instead.
    pub(super) fn hold_back_new_games(&self, tx: &mut Tx, drafts: &mut [Draft]) -> Result<()> {
        if !drafts.iter().any(leads_to_a_new_game) || !Switches::is_closed(tx)? {
            return Ok(());
        }
        for draft in drafts.iter_mut().filter(|draft| leads_to_a_new_game(draft)) {
            if draft.newcomers().next().is_some() {
                return Err(Error::Closed);
            }
            *draft = self.draft(draft.before.clone());
            draft.call_off();
        }
        Ok(())
    }
}
