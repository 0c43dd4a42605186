//! The games that concern players: those that they have a seat in, or an offer of.

use diesel::prelude::*;

use super::{
    Conn, on,
    schema::{GameRow, games, offers, seats},
};

/// The `settled_at` of an offer that is still open.
pub const PENDING: i64 = i64::MAX;

/// A player, a game and its version.
pub type Affair = (i64, i64, i64);

/// Those that are open, and those that ended or changed after `since`: up to `limit` of each kind.
pub fn since(conn: &mut Conn, players: &[i64], since: i64, limit: i64) -> QueryResult<Vec<Affair>> {
    let seated = seats::table.inner_join(games::table.on(games::id.eq(seats::game_id)));
    let seated =
        || seated.filter(seats::player_id.eq_any(players)).select((seats::player_id, games::id, games::version));
    let offered = offers::table.inner_join(games::table.on(games::id.eq(offers::game_id)));
    let offered = offered.filter(offers::player_id.eq_any(players).and(offers::settled_at.gt(since)));
    // The open ones first, so that a game which ends meanwhile is found twice rather than not at all.
    let mut all: Vec<Affair> = on!(conn, seated().filter(seats::is_open.eq(true)).load(conn))?;
    all.extend(on!(conn, seated().filter(seats::changed_at.gt(since)).limit(limit).load::<Affair>(conn))?);
    all.extend(on!(
        conn,
        offered.select((offers::player_id, games::id, games::version)).limit(limit).load::<Affair>(conn)
    )?);
    Ok(all)
}

/// A player's games that are over, the latest changed first, from below a time and an id.
pub fn over(conn: &mut Conn, player: i64, (time, id): (i64, i64), limit: i64) -> QueryResult<Vec<GameRow>> {
    let theirs = seats::table
        .inner_join(games::table.on(games::id.eq(seats::game_id)))
        .filter(seats::player_id.eq(player).and(seats::changed_at.le(time)))
        .filter(seats::changed_at.lt(time).or(seats::game_id.lt(id)))
        .order((seats::changed_at.desc(), seats::game_id.desc()));
    on!(conn, theirs.select(games::all_columns).limit(limit).load(conn))
}

/// Newest first.
pub fn pending_offers(conn: &mut Conn, player: i64) -> QueryResult<Vec<i64>> {
    let pending = offers::table.filter(offers::player_id.eq(player).and(offers::settled_at.eq(PENDING)));
    on!(conn, pending.order(offers::game_id.desc()).select(offers::game_id).load(conn))
}

pub fn set_changed_at(conn: &mut Conn, player: i64, game: i64, time: i64) -> QueryResult<()> {
    let seat = seats::table.find((player, false, game));
    on!(conn, diesel::update(seat).set(seats::changed_at.eq(time)).execute(conn)).map(drop)
}
