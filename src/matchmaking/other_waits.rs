//! Nobody can play two games against a short clock, so the start of one ends its people's waits for others.

use std::collections::HashSet;

use futures_util::future::BoxFuture;
use talon_engine::table::{Draft, Status};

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
    for table in rows.iter().flat_map(game_of).filter(|it| it.setup().has_short_clock() && seen.insert(it.id)) {
        let mut leaving = games.draft(table.into());
        people.iter().for_each(|player| leaving.stop_waiting(*player));
        draft.companions.push(leaving);
    }
    Ok(())
}
