//! Getting to a table: creating one, and joining by its code.

pub mod arranged;
mod entrant;
pub mod routes;

use std::sync::Arc;

pub use entrant::Entrant;
use talon_engine::id::{Id, InviteCode};
use talon_engine::table::{Draft, Game, NewGame};

use crate::error::{Error, Result};
use crate::games::{Call, Games, Reply, game_of};
use crate::store::games;

pub async fn create(games: &Games, call: &Call, request: &NewGame) -> Result<Reply> {
    let (setup, bots) = request.settle()?;
    let creator = Entrant::new(games, call.player, request.entropy.as_deref()).await?;
    games.find_and_change(call, || async { Ok(games.blank(&setup)) }, |draft| creator.sit(draft, &bots)).await
}

/// Blocks hide a public table, but whoever is given the code of a private one is wanted there.
async fn invited_table(games: &Games, player: Id, code: &str) -> Result<Arc<Game>> {
    let code = InviteCode::parse(code).ok_or(Error::NoSuchInvite)?;
    let row = games.base.store.look_up(move |conn| games::by_invite_code(conn, code.0)).await?;
    let table = Arc::new(game_of(&row.ok_or(Error::NoSuchInvite)?)?);
    if table.seat_of(player).is_ok() || !(table.setup().public || table.setup().quick_match) {
        return Ok(table);
    }
    games.open_to(player, vec![table]).await?.pop().ok_or(Error::NoSuchInvite)
}

/// The table that [`join`] would seat the player at.
async fn invitation(games: &Games, player: Id, code: &str) -> Result<Arc<Game>> {
    let table = invited_table(games, player, code).await?;
    Ok(table.seat_of(player).map(drop).or_else(|_| table.unless_waiting()).map(|()| table)?)
}

pub async fn join(games: &Games, call: &Call, code: &str, entropy: Option<&str>) -> Result<Reply> {
    let entrant = Entrant::new(games, call.player, entropy).await?;
    let join = |draft: &mut Draft| {
        entrant.sit(draft, &[])?;
        draft.game.progress.was_joined_by_code |= !draft.facts.is_empty();
        Ok(())
    };
    games.find_and_change(call, || invited_table(games, call.player, code), join).await
}

/// Takes a player from a table, if they are still waiting there.
pub async fn stop_waiting(games: &Games, player: Id, table: Id) -> Result<()> {
    let leave = |draft: &mut Draft| {
        draft.stop_waiting(player);
        Ok(())
    };
    games.change(&Call::SERVER, table, leave).await.map(drop)
}
