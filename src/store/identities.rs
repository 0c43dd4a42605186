//! Players' accounts at identity providers.

use diesel::prelude::*;

use super::{
    Conn, on,
    schema::{IdentityRow, identities},
};

pub fn find(conn: &mut Conn, hash: &[u8]) -> QueryResult<Option<IdentityRow>> {
    on!(conn, identities::table.find(hash).get_result(conn)).optional()
}

/// The identity's row, made if need be, and locked until the transaction ends.
pub fn lock(conn: &mut Conn, hash: &[u8]) -> QueryResult<IdentityRow> {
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

pub fn of_player(conn: &mut Conn, player: i64) -> QueryResult<Vec<IdentityRow>> {
    on!(conn, identities::table.filter(identities::player_id.eq(player)).order(identities::hash).load(conn))
}

pub fn bind(conn: &mut Conn, hash: &[u8], issuer: &str, player: i64, session: Option<i64>) -> QueryResult<()> {
    let binding = (identities::issuer.eq(issuer), identities::player_id.eq(player), identities::session_id.eq(session));
    on!(conn, diesel::update(identities::table.find(hash)).set(binding).execute(conn)).map(drop)
}

/// Parts it from its player, and refuses its tokens that were issued until `now`.
pub fn free(conn: &mut Conn, hash: &[u8], now: i64) -> QueryResult<()> {
    let freed =
        (identities::player_id.eq(None::<i64>), identities::session_id.eq(None::<i64>), identities::revoked_at.eq(now));
    on!(conn, diesel::update(identities::table.find(hash)).set(freed).execute(conn)).map(drop)
}
