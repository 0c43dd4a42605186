//! A player's blocks. `games/company.rs` acts on them.

use super::{Accounts, Player};
use crate::{
    error::{Denial, Error, Result},
    id::Id,
    limits,
    service::{Page, Paging},
    store::{Conn, accounts, blocks, schema::BlockRow},
};

impl Accounts {
    pub async fn block(&self, player: Id, other: Id) -> Result<()> {
        let block = move |conn: &mut Conn| {
            Ok(Err(if player == other {
                Error::Oneself
            } else if accounts::lock_player(conn, player.0)?.is_none() {
                Denial::AccountDeleted.into()
            } else if accounts::player(conn, other.0)?.is_none() {
                Error::NoSuchPlayer
            } else if blocks::count(conn, player.0, other.0)? >= limits::BLOCKS {
                Error::TooManyBlocks
            } else {
                return blocks::add(conn, &BlockRow { player_id: player.0, blocked_id: other.0 }).map(Ok);
            }))
        };
        self.base.store.write(block).await?
    }

    pub async fn unblock(&self, player: Id, other: Id) -> Result<()> {
        Ok(self.base.store.write(move |conn| blocks::remove(conn, player.0, other.0)).await?)
    }

    pub async fn blocked_by(&self, player: Id, paging: Paging) -> Result<Page<Player>> {
        let query = move |conn: &mut Conn, before, limit| blocks::listed(conn, player.0, before, limit);
        paging.read(&self.base.store, query, |row| row.id, Player::public).await
    }
}
