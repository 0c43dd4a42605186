//! Players' rows.

use diesel::prelude::*;
use talon_engine::id::Id;
use talon_engine::table::{Badge, Person};

use super::connection::Conn;
use super::schema::PlayerRow;
use crate::store::on;
use crate::store::schema::{players, standings};

impl PlayerRow {
    /// As a table shows them.
    pub fn person(&self, rating: Option<f64>) -> Person {
        let rating = rating.map(|rating| rating.round() as i32);
        let badge = Badge { avatar: self.avatar.clone(), rating, is_bot_account: self.is_bot };
        Person { id: Id(self.id), name: self.name.clone(), badge }
    }
}

/// Each rating that any of `ids` has, with its player and its game.
pub fn ratings(conn: &mut Conn, ids: &[i64]) -> QueryResult<Vec<(i64, String, Option<f64>)>> {
    let theirs = standings::table.filter(standings::player_id.eq_any(ids).and(standings::rating.is_not_null()));
    on!(conn, theirs.select((standings::player_id, standings::game, standings::rating)).load(conn))
}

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

/// Like [`player`], and locks the row and raises its revision. Whatever changes an account starts here.
pub fn lock_player(conn: &mut Conn, id: i64) -> QueryResult<Option<PlayerRow>> {
    let living = players::table.find(id).filter(players::erase_at.is_null());
    on!(conn, diesel::update(living).set(players::revision.eq(players::revision + 1)).get_result(conn)).optional()
}

pub fn update_player(conn: &mut Conn, player: &PlayerRow) -> QueryResult<()> {
    let profile =
        (players::name.eq(&player.name), players::language.eq(&player.language), players::avatar.eq(&player.avatar));
    let marks = (players::erase_at.eq(player.erase_at), players::seats_due_at.eq(player.seats_due_at));
    let times = (players::suspended_at.eq(player.suspended_at), players::seen_at.eq(player.seen_at));
    let changes = (profile, marks, times, players::recovery_hash.eq(&player.recovery_hash));
    on!(conn, diesel::update(players::table.find(player.id)).set(changes).execute(conn)).map(drop)
}

/// Locks their rows until the transaction ends. SQLite has only one writer, and so needs no locks.
pub fn lock_all(conn: &mut Conn, ids: &[i64]) -> QueryResult<()> {
    if let (Conn::Postgres(conn), [_, ..]) = (conn, ids) {
        let rows = players::table.filter(players::id.eq_any(ids)).order(players::id).select(players::id);
        rows.for_no_key_update().load::<i64>(&mut **conn)?;
    }
    Ok(())
}

pub fn set_seen_at(conn: &mut Conn, player: i64, time: Option<i64>) -> QueryResult<()> {
    on!(conn, diesel::update(players::table.find(player)).set(players::seen_at.eq(time)).execute(conn)).map(drop)
}
