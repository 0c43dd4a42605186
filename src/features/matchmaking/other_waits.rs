//! Nobody can play two games against a short clock. So the start of one takes its people out of every other that could
//! start without them: quick matches, challenges and rematches.

use talon_engine::table::{Draft, Game, Status};

use crate::common::error::Result;
use crate::games::{Consequence, Games};
use crate::store::{Tx, games};

pub struct OtherWaits;

impl Consequence for OtherWaits {
    fn prepare(&self, games: &Games, tx: &mut Tx, drafts: &mut Vec<Draft>) -> Result<()> {
        let starting = drafts.iter().filter(|draft| draft.starts_play() && draft.game.setup().has_short_clock());
        let people: Vec<_> = starting.flat_map(|draft| draft.game.player_ids()).collect();
        if people.is_empty() {
            return Ok(());
        }
        let mut awaited = games::open_for_any(tx, &people, Status::Waiting)?;
        awaited.retain(|id| drafts.iter().all(|draft| draft.game.id != *id));
        drafts.extend(games.lock_all(tx, &awaited)?);
        let is_at_stake = |table: &Game, player| {
            let may_have_short_clock = table.setups_accepted_by(player).iter().any(|setup| setup.has_short_clock());
            may_have_short_clock && (table.setup().quick_match || table.offer().is_some())
        };
        for table in drafts.iter_mut().filter(|draft| draft.game.status() == Status::Waiting) {
            for player in &people {
                if is_at_stake(&table.game, *player) {
                    table.stop_waiting(*player);
                }
            }
        }
        Ok(())
    }
}
