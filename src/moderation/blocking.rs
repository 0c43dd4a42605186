//! A player's blocks. `Games::open_to` acts on them.

use talon_engine::id::Id;

use super::Moderation;
use crate::accounts::Player;
use crate::base::{Page, Paging};
use crate::error::{Error, Result};
use crate::limits;
use crate::store::schema::BlockRow;
use crate::store::{Conn, blocks, games, players};

impl Moderation {
    pub async fn block(&self, player: Id, other: Id) -> Result<()> {
        let block = move |conn: &mut Conn, _| {
            Ok(Err(if player == other {
                Error::Oneself
            } else if players::player(conn, other.0)?.is_none() {
                Error::NoSuchPlayer
            } else if blocks::count(conn, player.0, other.0)? >= limits::BLOCKS {
                Error::TooManyBlocks
            } else {
                games::drop_offers_from(conn, player.0, other.0)?;
                games::drop_offers_from(conn, other.0, player.0)?;
                return blocks::add(conn, &BlockRow { player_id: player.0, blocked_id: other.0 }).map(Ok);
            }))
        };
        self.gate.change_own_account(player, block).await?;
        self.friends.remove(player, other).await
    }

    pub async fn unblock(&self, player: Id, other: Id) -> Result<()> {
        Ok(self.base.store.write(move |conn| blocks::remove(conn, player.0, other.0)).await?)
    }

    pub async fn blocked_by(&self, player: Id, paging: Paging) -> Result<Page<Player>> {
        let query = move |conn: &mut Conn, before, limit| blocks::listed(conn, player.0, before, limit);
        paging.read(&self.base.store, query, |row| row.id, Player::public).await
    }
}
