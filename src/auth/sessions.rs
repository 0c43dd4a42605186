//! Sign-ins and their refresh tokens, in the database.

use diesel::prelude::*;
use talon_engine::id::{PlayerId, SessionId};

use crate::error::Result;
use crate::ids::fresh_id;
use crate::random;
use crate::store::schema::{
    PlayerRow, RefreshTokenRow, SessionRow, devices, identities, players, refresh_tokens, sessions,
};
use crate::store::{Conn, on};
/// Spent refresh tokens are kept this many generations, to notice their reuse. Older ones are merely unknown.
const GENERATIONS_KEPT: i64 = 50;

pub fn open(conn: &mut Conn, player: PlayerId) -> Result<SessionRow> {
    let row = SessionRow { id: fresh_id(), player_id: player, salt: random::any::<[u8; 32]>().into(), generation: 0 };
    on!(conn, diesel::insert_into(sessions::table).values(&row).execute(conn))?;
    Ok(row)
}

/// `None` once the session has ended.
pub fn player_of_session(conn: &mut Conn, id: SessionId) -> Result<Option<PlayerRow>> {
    let with_player = sessions::table.inner_join(players::table.on(players::id.eq(sessions::player_id)));
    on!(conn, with_player.filter(sessions::id.eq(id)).select(players::all_columns).get_result(conn).optional())
}

pub fn sessions_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<SessionId>> {
    on!(
        conn,
        sessions::table.filter(sessions::player_id.eq(player)).order(sessions::id).select(sessions::id).load(conn)
    )
}

pub fn add_refresh_token(conn: &mut Conn, token: &RefreshTokenRow) -> Result<()> {
    on!(conn, diesel::insert_into(refresh_tokens::table).values(token).on_conflict_do_nothing().execute(conn)).map(drop)
}

pub fn refresh_token(conn: &mut Conn, hash: &[u8]) -> Result<Option<(RefreshTokenRow, SessionRow)>> {
    let with_session =
        refresh_tokens::table.inner_join(sessions::table.on(sessions::id.eq(refresh_tokens::session_id)));
    on!(conn, with_session.filter(refresh_tokens::hash.eq(hash)).get_result(conn).optional())
}

/// Notes that `token` is being used, which spends those before it. False if it is spent itself.
pub fn use_refresh_token(conn: &mut Conn, token: &RefreshTokenRow) -> Result<bool> {
    let session = sessions::table.find(token.session_id).filter(sessions::generation.le(token.generation));
    let is_good = on!(conn, diesel::update(session).set(sessions::generation.eq(token.generation)).execute(conn))? == 1;
    let family = refresh_tokens::table.filter(refresh_tokens::session_id.eq(token.session_id));
    let ancient = family.filter(refresh_tokens::generation.lt(token.generation - GENERATIONS_KEPT));
    on!(conn, diesel::delete(ancient).execute(conn))?;
    Ok(is_good)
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
