//! Players, their sessions and their identities.

use diesel::prelude::*;

use super::{
    Conn, Notice,
    notices::announce,
    on,
    schema::{
        IdentityRow, PlayerRow, RefreshTokenRow, SessionRow, identities, players, refresh_tokens, sessions, standings,
    },
};

/// Spent refresh tokens are kept this many generations, to notice their reuse. Older ones are merely unknown.
const GENERATIONS_KEPT: i64 = 50;

pub fn add_player(conn: &mut Conn, id: i64, name: &str) -> QueryResult<()> {
    let row = PlayerRow { id, name: name.to_owned(), ..PlayerRow::default() };
    on!(conn, diesel::insert_into(players::table).values(&row).execute(conn)).map(drop)
}

/// `None` once the account is deleted.
pub fn name(conn: &mut Conn, id: i64) -> QueryResult<Option<String>> {
    let living = players::table.find(id).filter(players::erase_at.is_null());
    on!(conn, living.select(players::name).get_result(conn)).optional()
}

pub fn rename(conn: &mut Conn, id: i64, name: &str, review_at: i64) -> QueryResult<()> {
    let living = players::table.find(id).filter(players::erase_at.is_null());
    on!(conn, diesel::update(living).set((players::name.eq(name), players::review_at.eq(review_at))).execute(conn))
        .map(drop)
}

pub fn add_session(conn: &mut Conn, session: &SessionRow) -> QueryResult<()> {
    on!(conn, diesel::insert_into(sessions::table).values(session).execute(conn)).map(drop)
}

pub fn session(conn: &mut Conn, id: i64) -> QueryResult<Option<SessionRow>> {
    on!(conn, sessions::table.find(id).get_result(conn)).optional()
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
    announce(conn, [Notice::Player(player)].into_iter())
}

pub fn identity(conn: &mut Conn, hash: &[u8]) -> QueryResult<Option<IdentityRow>> {
    on!(conn, identities::table.find(hash).get_result(conn)).optional()
}

/// The identity's row, made if need be, and locked until the transaction ends.
pub fn lock_identity(conn: &mut Conn, hash: &[u8]) -> QueryResult<IdentityRow> {
    on!(conn, {
        let insert = diesel::insert_into(identities::table).values(identities::hash.eq(hash));
        insert
            .on_conflict(identities::hash)
            .do_update()
            .set(identities::revoked_at.eq(identities::revoked_at))
            .execute(conn)?;
        identities::table.find(hash).get_result(conn)
    })
}

pub fn bind_identity(conn: &mut Conn, hash: &[u8], player: i64, session: Option<i64>) -> QueryResult<()> {
    let binding = (identities::player_id.eq(player), identities::session_id.eq(session));
    on!(conn, diesel::update(identities::table.find(hash)).set(binding).execute(conn)).map(drop)
}

/// Ends an account at once, and leaves a row that says its games must be gone through.
pub fn delete_player(conn: &mut Conn, id: i64, now: i64, review_at: i64) -> QueryResult<()> {
    let erased = (players::name.eq(""), players::erase_at.eq(now), players::review_at.eq(review_at));
    on!(conn, diesel::update(players::table.find(id)).set(erased).execute(conn))?;
    let open = sessions::table.filter(sessions::player_id.eq(id)).order(sessions::id).select(sessions::id);
    on!(conn, open.load(conn))?.into_iter().try_for_each(|session| end_session(conn, id, session, now))?;
    let freed =
        (identities::player_id.eq(None::<i64>), identities::session_id.eq(None::<i64>), identities::revoked_at.eq(now));
    on!(conn, diesel::update(identities::table.filter(identities::player_id.eq(id))).set(freed).execute(conn)).map(drop)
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
    on!(conn, diesel::delete(standings::table.filter(standings::player_id.eq(id))).execute(conn)).map(drop)
}
