//! Players' accounts at identity providers.

use diesel::prelude::*;
use talon_engine::id::{PlayerId, SessionId};
use talon_engine::time::Millis;

use super::provider::Identity;
use super::sessions;
use super::tokens::Caller;
use crate::common::error::Result;
use crate::common::ids::fresh_id;
use crate::store::schema::{IdentityRow, PlayerRow, identities};
use crate::store::{Conn, Tx, on, players};

pub fn find(conn: &mut Conn, hash: &[u8]) -> Result<Option<IdentityRow>> {
    on!(conn, identities::table.find(hash).get_result(conn).optional())
}

/// The identity's row, made if need be, and locked until the transaction ends.
pub fn lock(conn: &mut Conn, hash: &[u8]) -> Result<IdentityRow> {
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

pub fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Vec<IdentityRow>> {
    on!(conn, identities::table.filter(identities::player_id.eq(player)).order(identities::hash).load(conn))
}

pub fn bind(conn: &mut Conn, hash: &[u8], issuer: &str, player: PlayerId, session: Option<SessionId>) -> Result<()> {
    let binding = (identities::issuer.eq(issuer), identities::player_id.eq(player), identities::session_id.eq(session));
    on!(conn, diesel::update(identities::table.find(hash)).set(binding).execute(conn)).map(drop)
}

/// Unlinks the identity from its player, and refuses its tokens that were issued until `now`.
pub fn free(conn: &mut Conn, hash: &[u8], now: i64) -> Result<()> {
    let freed =
        (identities::player_id.eq(None::<i64>), identities::session_id.eq(None::<i64>), identities::revoked_at.eq(now));
    on!(conn, diesel::update(identities::table.find(hash)).set(freed).execute(conn)).map(drop)
}

impl Identity {
    pub fn is_revoked_by(&self, row: &IdentityRow) -> bool {
        row.revoked_at.is_some_and(|at| self.issued_at <= at)
    }
}

/// Creates a player and a session for the identity, if it lacks them. `None` if its token has been revoked.
pub fn sign_in(
    tx: &mut Tx,
    identity: &Identity,
    name: &str,
    now: Millis,
    on_sign_up: &super::OnSignUp,
) -> Result<Option<Caller>> {
    let known = find(tx, &identity.hash)?.and_then(|row| row.player_id);
    let account = known.map(|player| players::begin_change(tx, player)).transpose()?.flatten();
    let row = lock(tx, &identity.hash)?;
    if identity.is_revoked_by(&row) {
        return Ok(None);
    }
    let player = row.player_id.unwrap_or_else(fresh_id);
    if row.player_id.is_none() {
        players::add_player(tx, &PlayerRow { id: player, name: name.to_owned(), ..PlayerRow::default() })?;
        on_sign_up(tx, player, now)?;
    }
    // Format 1, which kept no issuer, stored any `name` claim as the public name.
    if let Some(account) = account.filter(|it| row.issuer.is_none() && Some(&it.name) == identity.private_name.as_ref())
    {
        players::update_player(tx, &PlayerRow { name: name.to_owned(), renamed_at: now, ..account })?;
    }
    let session = match row.session_id {
        Some(id) => id,
        None => sessions::open(tx, player, now)?.id,
    };
    bind(tx, &identity.hash, &identity.issuer, player, Some(session))?;
    Ok(Some(Caller { player, session }))
}
