//! Players' rows.

use std::collections::BTreeMap;

use diesel::prelude::*;
use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::table::{Person, Profile};

use super::connection::Conn;
use super::schema::PlayerRow;
use crate::common::error::{AuthError, Error, Result};
use crate::store::schema::{players, standings};
use crate::store::{Topic, Tx, on};

impl PlayerRow {
    pub fn profile(&self) -> Profile {
        let (name, avatar) = (self.name.clone(), self.avatar.clone());
        Profile { name, avatar, is_bot_account: self.is_bot, changed_at: self.renamed_at }
    }
}

/// Those of `ids` who are neither deleted nor suspended, as they would sit down to a game of that kind.
pub fn available(conn: &mut Conn, ids: &[PlayerId], kind: Kind) -> Result<BTreeMap<PlayerId, Person>> {
    let theirs = standings::table.filter(standings::player_id.eq_any(ids).and(standings::game.eq(kind.name())));
    let ratings: Vec<(PlayerId, Option<f64>)> =
        on!(conn, theirs.select((standings::player_id, standings::rating)).load(conn))?;
    let ratings = BTreeMap::from_iter(ratings);
    let person = |row: PlayerRow| {
        let rating = ratings.get(&row.id).copied().flatten().map(|rating| rating.round() as i32);
        (row.id, Person { id: row.id, rating, is_bot_account: row.is_bot })
    };
    Ok(players(conn, ids)?.into_iter().filter(|row| row.suspended_at.is_none()).map(person).collect())
}

/// A name as it is searched for: in small Latin letters, with no accents.
pub fn search_form(name: &str) -> String {
    any_ascii::any_ascii(name).to_lowercase()
}

pub fn add_player(conn: &mut Conn, player: &PlayerRow) -> Result<()> {
    let player = PlayerRow { search_name: search_form(&player.name), ..player.clone() };
    on!(conn, diesel::insert_into(players::table).values(&player).execute(conn)).map(drop)
}

/// `None` once the account is deleted.
pub fn player(conn: &mut Conn, id: PlayerId) -> Result<Option<PlayerRow>> {
    on!(conn, players::table.find(id).filter(players::erase_at.is_null()).get_result(conn).optional())
}

/// Those of `ids` whose accounts are not deleted.
pub fn players(conn: &mut Conn, ids: &[PlayerId]) -> Result<Vec<PlayerRow>> {
    on!(conn, players::table.filter(players::id.eq_any(ids).and(players::erase_at.is_null())).load(conn))
}

pub fn name(conn: &mut Conn, id: PlayerId) -> Result<Option<String>> {
    Ok(player(conn, id)?.map(|player| player.name))
}

/// Locks a player's row, and gives it, for something that they do themselves.
pub fn lock_caller(tx: &mut Tx, id: PlayerId) -> Result<PlayerRow> {
    tx.lock([id])?;
    let row = player(tx, id)?.ok_or(AuthError::AccountDeleted)?;
    if row.suspended_at.is_some() { Err(Error::Suspended) } else { Ok(row) }
}

/// Whatever changes an account starts here. It locks the row and gives it, and has every instance check the player's
/// tokens, streams and profile again. `None` once the account is deleted.
pub fn begin_change(tx: &mut Tx, id: PlayerId) -> Result<Option<PlayerRow>> {
    tx.lock([id])?;
    tx.announce(Topic::Account(id));
    let living = players::table.find(id).filter(players::erase_at.is_null());
    on!(tx, diesel::update(living).set(players::revision.eq(players::revision + 1)).get_result(tx).optional())
}

/// Like [`begin_change`], for a change that a player makes themselves.
pub fn begin_own_change(tx: &mut Tx, id: PlayerId) -> Result<PlayerRow> {
    Ok(begin_change(tx, id)?.ok_or(AuthError::AccountDeleted)?)
}

pub fn update_player(conn: &mut Conn, player: &PlayerRow) -> Result<()> {
    let profile =
        (players::name.eq(&player.name), players::language.eq(&player.language), players::avatar.eq(&player.avatar));
    let marks = (players::erase_at.eq(player.erase_at), players::renamed_at.eq(player.renamed_at));
    let times = (players::suspended_at.eq(player.suspended_at), players::seen_at.eq(player.seen_at));
    let name = players::search_name.eq(search_form(&player.name));
    let changes = (
        profile,
        name,
        marks,
        times,
        players::suspended_until.eq(player.suspended_until),
        players::recovery_hash.eq(&player.recovery_hash),
    );
    on!(conn, diesel::update(players::table.find(player.id)).set(changes).execute(conn)).map(drop)
}

pub fn set_seen_at(conn: &mut Conn, player: PlayerId, time: Option<i64>) -> Result<()> {
    on!(conn, diesel::update(players::table.find(player)).set(players::seen_at.eq(time)).execute(conn)).map(drop)
}
