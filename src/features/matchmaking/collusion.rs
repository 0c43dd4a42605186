//! At a table of three or more, two friends could play into each other's hands. So such a quick match or rematch is not rated.

use talon_engine::table::Draft;

use crate::common::error::Result;
use crate::games::{Consequence, Games};
use crate::store::{Tx, friends};

pub struct FriendsAtOneTable;

impl Consequence for FriendsAtOneTable {
    fn prepare(&self, _: &Games, tx: &mut Tx, drafts: &mut Vec<Draft>) -> Result<()> {
        for Draft { game, .. } in drafts.iter_mut().filter(|draft| draft.starts_play()) {
            let is_rematch = game.offer().is_some_and(|offer| offer.rematch_of.is_some());
            if (game.setup().quick_match || is_rematch) && game.setup().seats > 2 && game.is_rated() {
                game.progress.is_among_friends = friends::exist_among(tx, &Vec::from_iter(game.player_ids()))?;
            }
        }
        Ok(())
    }
}
