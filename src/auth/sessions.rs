//! Sign-ins and their refresh tokens, in the database.

use diesel::prelude::*;
use talon_engine::id::{PlayerId, SessionId};

use crate::common::error::Result;
use crate::common::ids::fresh_id;
use crate::common::random;
use crate::store::schema::{
    PlayerRow, RefreshTokenRow, SessionRow, devices, identities, players, refresh_tokens, sessions,
};
use crate::store::{Conn, on};

pub fn open(conn: &mut Conn, player: PlayerId, now: i64) -> Result<SessionRow> {
    let salt = random::any::<[u8; 32]>().into();
    let row = SessionRow { id: fresh_id(), player_id: player, salt, used_at: Some(now) };
    on!(conn, diesel::insert_into(sessions::table).values(&row).execute(conn))?;
    Ok(row)
}

/// `None` once the session has ended.
pub fn player_of_session(conn: &mut Conn, id: SessionId) -> Result<Option<PlayerRow>> {
    let with_player = sessions::table.inner_join(players::table.on(players::id.eq(sessions::player_id)));
    on!(conn, with_player.filter(sessions::id.eq(id)).select(players::all_columns).get_result(conn).optional())
}

pub fn sessions_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<SessionRow>> {
    on!(conn, sessions::table.filter(sessions::player_id.eq(player)).order(sessions::id).load(conn))
}

pub fn add_refresh_token(conn: &mut Conn, token: &RefreshTokenRow) -> Result<()> {
    on!(conn, diesel::insert_into(refresh_tokens::table).values(token).execute(conn)).map(drop)
}

pub fn by_refresh_token(conn: &mut Conn, hash: &[u8]) -> Result<Option<SessionRow>> {
    let with_session =
        refresh_tokens::table.inner_join(sessions::table.on(sessions::id.eq(refresh_tokens::session_id)));
    let found = with_session.filter(refresh_tokens::hash.eq(hash)).select(sessions::all_columns);
    on!(conn, found.get_result(conn).optional())
}

/// False if the session has ended.
pub fn mark_used(conn: &mut Conn, id: SessionId, now: i64) -> Result<bool> {
    Ok(on!(conn, diesel::update(sessions::table.find(id)).set(sessions::used_at.eq(now)).execute(conn))? == 1)
}

/// Returns whether there was any.
pub fn end_all(conn: &mut Conn, player: PlayerId, now: i64) -> Result<bool> {
    let all = sessions_of(conn, player)?;
    all.iter().try_for_each(|session| end_session(conn, player, session.id, now))?;
    Ok(!all.is_empty())
}

/// Kills a session's tokens. If the identity provider's tokens lead to it, those issued until `now` die too.
pub fn end_session(conn: &mut Conn, player: PlayerId, session: SessionId, now: i64) -> Result<()> {
    on!(conn, diesel::delete(sessions::table.find(session)).execute(conn))?;
    on!(conn, diesel::delete(refresh_tokens::table.filter(refresh_tokens::session_id.eq(session))).execute(conn))?;
    let identity = identities::table.filter(identities::player_id.eq(player).and(identities::session_id.eq(session)));
    let revoked = (identities::session_id.eq(None::<i64>), identities::revoked_at.eq(now));
    on!(conn, diesel::update(identity).set(revoked).execute(conn))?;
    let its_devices = devices::table.filter(devices::player_id.eq(player).and(devices::session_id.eq(session)));
    on!(conn, diesel::delete(its_devices).execute(conn)).map(drop)
}

pub fn find(conn: &mut Conn, id: SessionId) -> Result<Option<SessionRow>> {
    on!(conn, sessions::table.find(id).get_result(conn).optional())
}
