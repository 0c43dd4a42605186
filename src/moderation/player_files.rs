//! Finding, renaming, suspending and restoring players.

use serde::Serialize;
use talon_engine::id::Id;
use talon_engine::table::Status;
use talon_engine::text::printable;
use talon_engine::time::Time;
use utoipa::ToSchema;

use super::actions::Deed;
use super::{Moderation, queries};
use crate::accounts::ProfileChange;
use crate::base::{Page, Paging};
use crate::error::{Error, Result};
use crate::games::GameQuery;
use crate::limits;
use crate::lobby::stop_waiting;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, boards, players};

/// A player as the operator sees them.
#[derive(Serialize, ToSchema)]
pub struct PlayerFile {
    id: Id,
    name: String,
    avatar: Option<String>,
    /// Null unless suspended.
    suspended_at: Option<Time>,
}

fn file_of(row: PlayerRow) -> PlayerFile {
    PlayerFile { id: Id(row.id), name: row.name, avatar: row.avatar, suspended_at: row.suspended_at.map(Time) }
}

impl Moderation {
    pub async fn player(&self, id: Id) -> Result<PlayerFile> {
        let row = self.base.store.look_up(move |conn| players::player(conn, id.0)).await?;
        row.map(file_of).ok_or(Error::NoSuchPlayer)
    }

    pub async fn players_named(&self, part: &str, paging: Paging) -> Result<Page<PlayerFile>> {
        let part = printable(part.trim());
        let query = move |conn: &mut Conn, before, limit| queries::players_named(conn, &part, before, limit);
        paging.read(&self.base.store, query, |row| row.id, file_of).await
    }

    pub async fn rename(&self, id: Id, name: String, note: &str) -> Result<PlayerFile> {
        let (action, change) =
            (self.action(Deed::Rename, id, note)?, ProfileChange { name: Some(name), ..Default::default() });
        let row = self.accounts.change_profile_and(id, change, move |conn| queries::add_action(conn, &action));
        row.await?.map(file_of).ok_or(Error::NoSuchPlayer)
    }

    /// Their games in play are left to the clock, or to the operator, in case they are restored.
    pub async fn suspend(&self, id: Id, note: &str) -> Result<PlayerFile> {
        let file = self.set_suspended(Deed::Suspend, id, note).await?;
        let paging = Paging { before: None, limit: limits::MOST_OPEN_GAMES as u32 };
        for table in
            self.games.of_player(id, GameQuery { status: Some(Status::Waiting), my_turn: None, paging }).await?.0
        {
            stop_waiting(&self.games, id, table.id).await?;
        }
        Ok(file)
    }

    pub async fn restore(&self, id: Id, note: &str) -> Result<PlayerFile> {
        self.set_suspended(Deed::Restore, id, note).await
    }

    async fn set_suspended(&self, deed: Deed, id: Id, note: &str) -> Result<PlayerFile> {
        let action = self.action(deed, id, note)?;
        let suspended_at = (deed == Deed::Suspend).then_some(action.taken_at);
        let set = move |conn: &mut Conn, old: PlayerRow| {
            if old.suspended_at.is_some() == suspended_at.is_some() {
                return Ok(old);
            }
            let new = PlayerRow { suspended_at, ..old };
            players::update_player(conn, &new)?;
            boards::set_listed(conn, new.id, suspended_at.is_none())?;
            queries::add_action(conn, &action).map(|()| new)
        };
        self.gate.change_account(id, set).await?.map(file_of).ok_or(Error::NoSuchPlayer)
    }
}
