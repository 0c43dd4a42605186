//! Getting to a table: creating one, joining by its code, and leaving.

pub mod arranged;
pub mod routes;

use std::sync::Arc;

use talon_engine::id::InviteCode;
use talon_engine::table::{Game, NewGame};

use crate::base::Actor;
use crate::common::error::{Error, Result};
use crate::games::{Call, Games, Joiner, Reply, game_of};
use crate::store::{Conn, Tx, blocks, games};

pub async fn create(games: &Arc<Games>, call: &Call, request: &NewGame) -> Result<Reply> {
    let (setup, bots) = request.settle()?;
    let creator = Joiner::new(call.player, request.entropy.as_deref())?;
    let create = move |games: &Arc<Games>, tx: &mut Tx| {
        let mut table = games.open_table(&setup);
        creator.sit(tx, &mut table, &bots)?;
        games.save_for(tx, creator.player, table)
    };
    games.transact(call.player, &call.key, create).await
}

/// The table that [`join`] would seat the caller at. Blocks hide one that strangers can find.
fn invitation(conn: &mut Conn, caller: Actor, code: &str) -> Result<Game> {
    let code = InviteCode::parse(code).ok_or(Error::NoSuchInvite)?;
    let table = game_of(&games::by_invite_code(conn, code.0)?.ok_or(Error::NoSuchInvite)?)?;
    if let Some(player) = caller.player() {
        if table.seat_of(player).is_ok() {
            return Ok(table);
        }
        let is_among_strangers = table.setup().public || table.setup().quick_match;
        if is_among_strangers && !blocks::among(conn, player, &Vec::from_iter(table.player_ids()))?.is_empty() {
            return Err(Error::NoSuchInvite);
        }
    }
    if table.has_started() && table.setup().watchable {
        return Err(Error::FullButWatchable { game: table.id });
    }
    Ok(table.require_waiting().map(|()| table)?)
}

pub async fn join(games: &Arc<Games>, call: &Call, code: &str, entropy: Option<&str>) -> Result<Reply> {
    let (joiner, code) = (Joiner::new(call.player, entropy)?, code.to_owned());
    let join = move |games: &Arc<Games>, tx: &mut Tx| {
        let id = invitation(tx, joiner.player.into(), &code)?.id;
        let mut table = games.lock(tx, id)?;
        joiner.sit(tx, &mut table, &[])?;
        table.game.progress.is_among_friends |= !table.facts.is_empty();
        games.save_for(tx, joiner.player, table)
    };
    games.transact(call.player, &call.key, join).await
}
