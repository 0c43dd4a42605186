//! Nobody can play two games against a short clock. So the start of one takes its people out of every other that could
//! start without them: quick matches, challenges and rematches.

use std::collections::HashSet;

use futures_util::future::BoxFuture;
use talon_engine::table::{Draft, Game, Status};

use super::queries;
use crate::error::Result;
use crate::games::{Consequence, Games, game_of};
use crate::store::Commit;

pub struct OtherWaits;

impl Consequence for OtherWaits {
    fn prepare<'a>(&'a self, games: &'a Games, draft: &'a mut Draft, _: &'a mut Commit) -> BoxFuture<'a, Result<()>> {
        Box::pin(end(games, draft))
    }
}

async fn end(games: &Games, draft: &mut Draft) -> Result<()> {
    let started = &draft.outcome().game;
    if started.status() != Status::Active || !started.setup().has_short_clock() {
        return Ok(());
    }
    let people: Vec<_> = started.player_ids().collect();
    let ids: Vec<_> = people.iter().map(|player| player.0).collect();
    let rows = games.base.store.look_up(move |conn| queries::awaited_by(conn, &ids)).await?;
    let mut seen: HashSet<_> = draft.companions.iter().chain([&*draft]).map(|it| it.game.id).collect();
    let is_at_stake =
        |table: &Game| table.setup().has_short_clock() && (table.setup().quick_match || table.offer().is_some());
    for table in rows.iter().flat_map(game_of).filter(|table| is_at_stake(table) && seen.insert(table.id)) {
        let mut leaving = games.draft(table.into());
        people.iter().for_each(|player| leaving.stop_waiting(*player));
        draft.companions.push(leaving);
    }
    Ok(())
}
