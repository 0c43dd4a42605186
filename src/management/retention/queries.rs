//! Removing what has been kept for long enough.

use diesel::prelude::*;
use talon_engine::id::{PlayerId, TournamentId};
use talon_engine::table::Game;

use crate::common::error::Result;
use crate::store::schema::{contests, games, pages, players, seats, shares, tournament_members, tournaments};
use crate::store::{Conn, Tx, on};

/// Leaves a game that has changed since it was read, or is being changed.
pub fn remove_game(conn: &mut Conn, game: &Game) -> Result<()> {
    let (id, version) = (game.id, game.version);
    let unchanged = games::table.find(id).filter(games::version.eq(version));
    if let Conn::Postgres(conn) = conn
        && unchanged.select(games::id).for_update().skip_locked().load::<i64>(conn)?.is_empty()
    {
        return Ok(());
    }
    if on!(conn, diesel::delete(unchanged).execute(conn))? == 0 {
        return Ok(());
    }
    on!(conn, diesel::delete(pages::table.filter(pages::game_id.eq(id))).execute(conn))?;
    on!(conn, diesel::delete(shares::table.filter(shares::game_id.eq(id))).execute(conn))?;
    game.player_ids().try_for_each(|player| {
        on!(conn, diesel::delete(seats::table.find((player, false, id))).execute(conn)).map(drop)
    })
}

/// False if none ended before that time.
pub fn remove_a_tournament(tx: &mut Tx, time: i64) -> Result<bool> {
    let ended = tournaments::table.filter(tournaments::ended_at.lt(time)).select(tournaments::id);
    let Some(id) = on!(tx, ended.first::<TournamentId>(tx).optional())? else { return Ok(false) };
    tx.lock([id])?;
    on!(tx, diesel::delete(tournament_members::table.filter(tournament_members::tournament_id.eq(id))).execute(tx))?;
    on!(tx, diesel::delete(contests::table.find(id)).execute(tx))?;
    on!(tx, diesel::delete(tournaments::table.find(id)).execute(tx)).map(|_| true)
}

pub fn unseen_since(conn: &mut Conn, time: i64, limit: i64) -> Result<Vec<PlayerId>> {
    let absent = players::table.filter(players::seen_at.lt(time)).order(players::seen_at);
    on!(conn, absent.limit(limit).select(players::id).load(conn))
}
