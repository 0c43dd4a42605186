//! Removing what has been kept for long enough.

use diesel::prelude::*;

use super::{
    Conn, on,
    schema::{games, offers, pages, players, seats},
};

/// A game that is over, as it was read.
pub struct Relic {
    pub id: i64,
    pub version: i64,
    /// Whoever had a seat, or an offer of one.
    pub people: Vec<i64>,
}

/// Leaves a game that has changed since, or is being changed.
pub fn remove_game(conn: &mut Conn, Relic { id, version, people }: &Relic) -> QueryResult<()> {
    let unchanged = games::table.find(id).filter(games::version.eq(version));
    if let Conn::Postgres(conn) = conn
        && unchanged.select(games::id).for_update().skip_locked().load::<i64>(&mut **conn)?.is_empty()
    {
        return Ok(());
    }
    if on!(conn, diesel::delete(unchanged).execute(conn))? == 0 {
        return Ok(());
    }
    on!(conn, diesel::delete(pages::table.filter(pages::game_id.eq(id))).execute(conn))?;
    people.iter().try_for_each(|player| {
        let offer = offers::table.filter(offers::player_id.eq(player).and(offers::game_id.eq(id)));
        on!(conn, diesel::delete(offer).execute(conn))?;
        on!(conn, diesel::delete(seats::table.find((player, false, id))).execute(conn)).map(drop)
    })
}

pub fn unseen_since(conn: &mut Conn, time: i64, limit: i64) -> QueryResult<Vec<i64>> {
    let absent = players::table.filter(players::seen_at.lt(time)).order(players::seen_at);
    on!(conn, absent.limit(limit).select(players::id).load(conn))
}

pub fn set_seen_at(conn: &mut Conn, player: i64, time: Option<i64>) -> QueryResult<()> {
    on!(conn, diesel::update(players::table.find(player)).set(players::seen_at.eq(time)).execute(conn)).map(drop)
}
