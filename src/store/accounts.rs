//! Players and their sessions.

use diesel::prelude::*;

use super::{
    Conn, Notice,
    notices::announce,
    on,
    schema::{PlayerRow, RefreshTokenRow, SessionRow, identities, players, refresh_tokens, sessions, standings},
};

/// Spent refresh tokens are kept this many generations, to notice their reuse. Older ones are merely unknown.
const GENERATIONS_KEPT: i64 = 50;

pub fn add_player(conn: &mut Conn, player: &PlayerRow) -> QueryResult<()> {
    on!(conn, diesel::insert_into(players::table).values(player).execute(conn)).map(drop)
}

/// `None` once the account is deleted.
pub fn player(conn: &mut Conn, id: i64) -> QueryResult<Option<PlayerRow>> {
    on!(conn, players::table.find(id).filter(players::erase_at.is_null()).get_result(conn)).optional()
}

/// Those of `ids` whose accounts are not deleted.
pub fn players(conn: &mut Conn, ids: &[i64]) -> QueryResult<Vec<PlayerRow>> {
    on!(conn, players::table.filter(players::id.eq_any(ids).and(players::erase_at.is_null())).load(conn))
}

pub fn name(conn: &mut Conn, id: i64) -> QueryResult<Option<String>> {
    Ok(player(conn, id)?.map(|player| player.name))
}

/// Like [`player`], and locks the row until the transaction ends. Whatever changes an account starts here.
pub fn lock_player(conn: &mut Conn, id: i64) -> QueryResult<Option<PlayerRow>> {
    let living = players::table.find(id).filter(players::erase_at.is_null());
    on!(conn, diesel::update(living).set(players::name.eq(players::name)).get_result(conn)).optional()
}

pub fn update_player(conn: &mut Conn, player: &PlayerRow) -> QueryResult<()> {
    let profile =
        (players::name.eq(&player.name), players::language.eq(&player.language), players::avatar.eq(&player.avatar));
    let marks = (players::erase_at.eq(player.erase_at), players::review_at.eq(player.review_at));
    let times = (players::suspended_at.eq(player.suspended_at), players::seen_at.eq(player.seen_at));
    let changes = (profile, marks, times, players::recovery_hash.eq(&player.recovery_hash));
    on!(conn, diesel::update(players::table.find(player.id)).set(changes).execute(conn))?;
    announce(conn, [Notice::Player(player.id)].into_iter())
}

pub fn by_recovery_code(conn: &mut Conn, hash: &[u8]) -> QueryResult<Option<i64>> {
    on!(conn, players::table.filter(players::recovery_hash.eq(hash)).select(players::id).get_result(conn)).optional()
}

pub fn add_session(conn: &mut Conn, session: &SessionRow) -> QueryResult<()> {
    on!(conn, diesel::insert_into(sessions::table).values(session).execute(conn)).map(drop)
}

/// `None` once the session has ended.
pub fn player_of_session(conn: &mut Conn, id: i64) -> QueryResult<Option<PlayerRow>> {
    let with_player = sessions::table.inner_join(players::table.on(players::id.eq(sessions::player_id)));
    on!(conn, with_player.filter(sessions::id.eq(id)).select(players::all_columns).get_result(conn)).optional()
}

pub fn sessions_of(conn: &mut Conn, player: i64) -> QueryResult<Vec<i64>> {
    on!(
        conn,
        sessions::table.filter(sessions::player_id.eq(player)).order(sessions::id).select(sessions::id).load(conn)
    )
}

pub fn add_refresh_token(conn: &mut Conn, token: &RefreshTokenRow) -> QueryResult<()> {
    on!(conn, diesel::insert_into(refresh_tokens::table).values(token).on_conflict_do_nothing().execute(conn)).map(drop)
}

pub fn refresh_token(conn: &mut Conn, hash: &[u8]) -> QueryResult<Option<(RefreshTokenRow, SessionRow)>> {
    let with_session =
        refresh_tokens::table.inner_join(sessions::table.on(sessions::id.eq(refresh_tokens::session_id)));
    on!(conn, with_session.filter(refresh_tokens::hash.eq(hash)).get_result(conn)).optional()
}

/// Notes that `token` is being used, which spends those before it. False if it is spent itself.
pub fn use_refresh_token(conn: &mut Conn, token: &RefreshTokenRow) -> QueryResult<bool> {
    let session = sessions::table.find(token.session_id).filter(sessions::generation.le(token.generation));
    let is_good = on!(conn, diesel::update(session).set(sessions::generation.eq(token.generation)).execute(conn))? == 1;
    let family = refresh_tokens::table.filter(refresh_tokens::session_id.eq(token.session_id));
    let ancient = family.filter(refresh_tokens::generation.lt(token.generation - GENERATIONS_KEPT));
    on!(conn, diesel::delete(ancient).execute(conn))?;
    Ok(is_good)
}

/// Kills a session's tokens. If the identity provider's tokens lead to it, those issued until `now` die too.
pub fn end_session(conn: &mut Conn, player: i64, session: i64, now: i64) -> QueryResult<()> {
    on!(conn, diesel::delete(sessions::table.find(session)).execute(conn))?;
    on!(conn, diesel::delete(refresh_tokens::table.filter(refresh_tokens::session_id.eq(session))).execute(conn))?;
    let identity = identities::table.filter(identities::player_id.eq(player).and(identities::session_id.eq(session)));
    let revoked = (identities::session_id.eq(None::<i64>), identities::revoked_at.eq(now));
    on!(conn, diesel::update(identity).set(revoked).execute(conn))?;
    super::devices::remove_for_session(conn, player, session)?;
    announce(conn, [Notice::Player(player)].into_iter())
}

/// Ends an account at once, and leaves a row that says its games must be gone through.
pub fn delete_player(conn: &mut Conn, id: i64, now: i64, review_at: i64) -> QueryResult<()> {
    update_player(conn, &PlayerRow { id, erase_at: Some(now), review_at: Some(review_at), ..PlayerRow::default() })?;
    sessions_of(conn, id)?.into_iter().try_for_each(|session| end_session(conn, id, session, now))?;
    super::identities::of_player(conn, id)?.iter().try_for_each(|row| super::identities::free(conn, &row.hash, now))
}

pub fn due_for_review(conn: &mut Conn, now: i64, limit: i64) -> QueryResult<Vec<PlayerRow>> {
    on!(conn, players::table.filter(players::review_at.le(now)).order(players::review_at).limit(limit).load(conn))
}

/// Moves a review from one time to another, or ends it. False if it has been moved since.
pub fn move_review(conn: &mut Conn, id: i64, from: Option<i64>, to: Option<i64>) -> QueryResult<bool> {
    let unmoved = players::table.find(id).filter(players::review_at.eq(from));
    Ok(on!(conn, diesel::update(unmoved).set(players::review_at.eq(to)).execute(conn))? == 1)
}

/// Removes the last rows of a deleted account.
pub fn forget_player(conn: &mut Conn, id: i64) -> QueryResult<()> {
    on!(conn, diesel::delete(players::table.find(id)).execute(conn))?;
    super::blocks::forget(conn, id)?;
    super::walkouts::forget(conn, id, i64::MAX)?;
    on!(conn, diesel::delete(standings::table.filter(standings::player_id.eq(id))).execute(conn)).map(drop)
}
