//! A player's blocks. `Games::open_to` acts on them.

use talon_engine::id::PlayerId;

use super::Moderation;
use crate::base::Player;
use crate::base::{Page, Paging};
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::features::challenges;
use crate::games::stop_waiting;
use crate::store::schema::BlockRow;
use crate::store::{Conn, Tx, blocks, players};

impl Moderation {
    /// It also ends what is under way between the two: a friendship, their offers, and a wait at one quick match.
    pub async fn block(&self, player: PlayerId, other: PlayerId) -> Result<()> {
        if player == other {
            return Err(Error::Oneself);
        }
        let (games, friends) = (self.games.clone(), self.friends.clone());
        let block = move |tx: &mut Tx| {
            tx.lock([player, other])?;
            players::begin_own_change(tx, player)?;
            players::player(tx, other)?.ok_or(Error::NoSuchPlayer)?;
            if blocks::count(tx, player, other)? >= limits::BLOCKS {
                return Err(Error::TooManyBlocks);
            }
            blocks::add(tx, &BlockRow { player_id: player, blocked_id: other })?;
            friends.part(tx, player, other)?;
            challenges::end_offers_between(&games, tx, player, other)?;
            stop_waiting(&games, tx, player, |table| table.setup().quick_match && table.seat_of(other).is_ok())
        };
        self.base.store.write(block).await
    }

    pub async fn unblock(&self, player: PlayerId, other: PlayerId) -> Result<()> {
        self.base.store.write(move |tx| blocks::remove(tx, player, other)).await
    }

    pub async fn blocked_by(&self, player: PlayerId, paging: Paging) -> Result<Page<Player>> {
        let query = move |conn: &mut Conn, before, limit| blocks::listed(conn, player, before, limit);
        paging.read(&self.base.store, query, |row| row.id.0, Player::public).await
    }
}
