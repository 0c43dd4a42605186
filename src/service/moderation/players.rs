//! Finding, renaming, suspending and restoring players.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Deed, Moderation};
use crate::{
    clock::Time,
    error::{Error, Result},
    id::Id,
    service::{Page, Paging, ProfileChange},
    store::{Conn, accounts, moderation, schema::PlayerRow},
    text::printable,
};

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
        let row = self.base.store.look_up(move |conn| accounts::player(conn, id.0)).await?;
        row.map(file_of).ok_or(Error::NoSuchPlayer)
    }

    pub async fn players_named(&self, part: &str, paging: Paging) -> Result<Page<PlayerFile>> {
        let part = printable(part.trim());
        let query = move |conn: &mut Conn, before, limit| moderation::players_named(conn, &part, before, limit);
        paging.read(&self.base.store, query, |row| row.id, file_of).await
    }

    pub async fn rename(&self, id: Id, name: String, note: &str) -> Result<PlayerFile> {
        let (action, change) =
            (self.action(Deed::Rename, id, note)?, ProfileChange { name: Some(name), ..Default::default() });
        let row = self.accounts.change_profile_and(id, change, move |conn| moderation::add_action(conn, &action));
        row.await?.map(file_of).ok_or(Error::NoSuchPlayer)
    }

    /// Their games in play are left to the clock, or to the operator, in case they are restored.
    pub async fn suspend(&self, id: Id, note: &str) -> Result<PlayerFile> {
        let file = self.set_suspended(Deed::Suspend, id, note).await?;
        self.games.dismiss(id);
        self.games.leave_waiting_tables(id).await.map(|()| file)
    }

    pub async fn restore(&self, id: Id, note: &str) -> Result<PlayerFile> {
        self.set_suspended(Deed::Restore, id, note).await
    }

    async fn set_suspended(&self, deed: Deed, id: Id, note: &str) -> Result<PlayerFile> {
        let action = self.action(deed, id, note)?;
        let suspended_at = (deed == Deed::Suspend).then_some(action.taken_at);
        let set = move |conn: &mut Conn| match accounts::lock_player(conn, id.0)? {
            Some(old) if old.suspended_at.is_some() != suspended_at.is_some() => {
                let new = PlayerRow { suspended_at, ..old };
                accounts::update_player(conn, &new)?;
                moderation::add_action(conn, &action).map(|()| Some(new))
            }
            unchanged => Ok(unchanged),
        };
        self.accounts.write_account(id, set).await?.map(file_of).ok_or(Error::NoSuchPlayer)
    }
}
