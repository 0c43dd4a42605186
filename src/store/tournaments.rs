//! What other features need to know of tournaments.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use talon_engine::id::{PlayerId, TournamentId};
use utoipa::ToSchema;

use super::schema::{TournamentRow, tournament_members as members, tournaments};
use super::{Conn, Topic, Tx, on};
use crate::common::error::Result;

/// It is stored by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    Waiting,
    Active,
    Finished,
    Cancelled,
}

impl TournamentStatus {
    pub fn is_over(self) -> bool {
        matches!(self, TournamentStatus::Finished | TournamentStatus::Cancelled)
    }
}

impl TournamentRow {
    pub fn status(&self) -> TournamentStatus {
        use TournamentStatus::*;
        [Waiting, Active, Finished].into_iter().find(|status| *status as i16 == self.status).unwrap_or(Cancelled)
    }
}

pub fn find(conn: &mut Conn, id: TournamentId) -> Result<Option<TournamentRow>> {
    on!(conn, tournaments::table.find(id).get_result(conn).optional())
}

/// Of those of `ids` that exist.
pub fn versions(conn: &mut Conn, ids: &[TournamentId]) -> Result<Vec<(TournamentId, i64)>> {
    on!(
        conn,
        tournaments::table
            .filter(tournaments::id.eq_any(ids))
            .select((tournaments::id, tournaments::version))
            .load(conn)
    )
}

/// Whether the player holds it or has entered it.
pub fn has_member(conn: &mut Conn, id: TournamentId, player: PlayerId) -> Result<bool> {
    on!(conn, diesel::select(diesel::dsl::exists(members::table.find((player, id)))).get_result(conn))
}

/// Those that the player holds or has entered.
pub fn ids_of_member(conn: &mut Conn, player: PlayerId, only_open: bool) -> Result<Vec<TournamentId>> {
    let theirs = members::table.filter(members::player_id.eq(player).and(members::is_open.ge(only_open)));
    on!(conn, theirs.order(members::tournament_id).select(members::tournament_id).load(conn))
}

/// A tournament shows its entrants' present names, so its version must tell of a new one. Returns how many there are.
pub fn raise_versions_for(tx: &mut Tx, player: PlayerId) -> Result<usize> {
    let ids = ids_of_member(tx, player, false)?;
    tx.lock(ids.iter().copied())?;
    ids_of_member(tx, player, true)?.into_iter().for_each(|id| tx.announce(Topic::Tournament(id)));
    let theirs = members::table.filter(members::player_id.eq(player)).select(members::tournament_id);
    let raise = diesel::update(tournaments::table.filter(tournaments::id.eq_any(theirs)));
    on!(tx, raise.set(tournaments::version.eq(tournaments::version + 1)).execute(tx))
}
