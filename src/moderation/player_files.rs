//! Finding players, and acting on their accounts.

use serde::Serialize;
use talon_engine::id::PlayerId;
use talon_engine::text::printable;
use talon_engine::time::Time;
use utoipa::ToSchema;

use super::actions::{Deed, Order};
use super::{Moderation, queries};
use crate::accounts::ProfileChange;
use crate::auth::sessions;
use crate::base::{Page, Paging};
use crate::error::{Error, Result};
use crate::lobby::stop_waiting;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, Tx, boards, players};

/// A player as the operator sees them.
#[derive(Serialize, ToSchema)]
pub struct PlayerFile {
    id: PlayerId,
    name: String,
    avatar: Option<String>,
    /// Null unless suspended.
    suspended_at: Option<Time>,
}

fn file_of(row: PlayerRow) -> PlayerFile {
    PlayerFile { id: row.id, name: row.name, avatar: row.avatar, suspended_at: row.suspended_at.map(Time) }
}

impl Moderation {
    pub async fn player(&self, id: PlayerId) -> Result<PlayerFile> {
        let row = self.base.store.read(move |conn| players::player(conn, id)).await?;
        row.map(file_of).ok_or(Error::NoSuchPlayer)
    }

    pub async fn players_named(&self, part: &str, paging: Paging) -> Result<Page<PlayerFile>> {
        let part = printable(part.trim());
        let query = move |conn: &mut Conn, before, limit| queries::players_named(conn, &part, before, limit);
        paging.read(&self.base.store, query, |row| row.id.0, file_of).await
    }

    pub async fn rename(&self, id: PlayerId, name: String, order: Order) -> Result<PlayerFile> {
        let change = ProfileChange { name: Some(name), ..Default::default() }.checked(&self.gate.names)?;
        let now = self.base.clock.now();
        let rename = move |tx: &mut Tx| change.apply(tx, id, now)?.map(|_| true).ok_or(Error::NoSuchPlayer);
        self.carry_out(Deed::Rename, id, order, rename).await?;
        self.player(id).await
    }

    /// Ends every sign-in. A recovery code or a linked identity can make a new one.
    pub async fn sign_out(&self, id: PlayerId, order: Order) -> Result<PlayerFile> {
        let now = self.base.clock.now();
        let sign_out = move |tx: &mut Tx| {
            players::begin_change(tx, id)?.ok_or(Error::NoSuchPlayer)?;
            sessions::end_all(tx, id, now)
        };
        self.carry_out(Deed::SignOut, id, order, sign_out).await?;
        self.player(id).await
    }

    pub async fn delete(&self, id: PlayerId) -> Result<()> {
        let accounts = self.accounts.clone();
        let delete = move |tx: &mut Tx| {
            players::begin_change(tx, id)?.ok_or(Error::NoSuchPlayer)?;
            accounts.delete_in(tx, id).map(|()| true)
        };
        self.carry_out(Deed::Delete, id, Order::default(), delete).await
    }

    /// Their games in play are left to the clock, or to the operator, in case they are restored.
    pub async fn set_suspended(&self, id: PlayerId, is_suspended: bool, order: Order) -> Result<PlayerFile> {
        let (games, tournaments, now) = (self.games.clone(), self.tournaments.clone(), self.base.clock.now());
        let set = move |tx: &mut Tx| {
            let old = players::begin_change(tx, id)?.ok_or(Error::NoSuchPlayer)?;
            if old.suspended_at.is_some() == is_suspended {
                return Ok(false);
            }
            players::update_player(tx, &PlayerRow { suspended_at: is_suspended.then_some(now), ..old })?;
            boards::set_listed(tx, id, !is_suspended)?;
            tournaments.set_suspended(tx, id, is_suspended)?;
            stop_waiting(&games, tx, id, |_| is_suspended).map(|()| true)
        };
        self.carry_out(if is_suspended { Deed::Suspend } else { Deed::Restore }, id, order, set).await?;
        self.player(id).await
    }
}
