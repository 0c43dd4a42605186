//! What other features need to know of tournaments.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::schema::{TournamentRow, tournament_members as members, tournaments};
use super::{Conn, on};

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

pub fn find(conn: &mut Conn, id: i64) -> QueryResult<Option<TournamentRow>> {
    on!(conn, tournaments::table.find(id).get_result(conn)).optional()
}

/// Whether the player holds it or has entered it.
pub fn has_member(conn: &mut Conn, id: i64, player: i64) -> QueryResult<bool> {
    on!(conn, diesel::select(diesel::dsl::exists(members::table.find((player, id)))).get_result(conn))
}

/// Has each of a deleted player's tournaments looked at, which erases them from it.
pub fn forget_member(conn: &mut Conn, player: i64) -> QueryResult<()> {
    let theirs = members::table.filter(members::player_id.eq(player));
    let ids: Vec<i64> = on!(conn, theirs.order(members::tournament_id).select(members::tournament_id).load(conn))?;
    ids.into_iter().try_for_each(|id| set_due_at(conn, id, 0))?;
    on!(conn, diesel::delete(theirs).execute(conn)).map(drop)
}

pub fn set_due_at(conn: &mut Conn, id: i64, time: i64) -> QueryResult<()> {
    on!(conn, diesel::update(tournaments::table.find(id)).set(tournaments::due_at.eq(time)).execute(conn)).map(drop)
}
