//! Friendships, which both players must want.

mod queries;
mod requests;
pub mod routes;

use std::sync::Arc;

pub use requests::FriendMessage;
use requests::Pair;
use serde::Serialize;
use talon_engine::id::{InviteCode, PlayerId};
use talon_engine::time::Time;
use utoipa::ToSchema;

use crate::base::Base;
use crate::common::error::{Error, Result};
use crate::services::news::{FriendStatus, Notice, Presence};
use crate::services::outbox::Outbox;
use crate::store::{Conn, Tx, friends};

pub struct Friends {
    pub base: Base,
    pub presence: Arc<Presence>,
    pub outbox: Arc<Outbox>,
}

#[derive(Serialize, ToSchema)]
pub struct Friend {
    player_id: PlayerId,
    name: String,
    /// A short id, which the app draws.
    avatar: Option<String>,
    /// Whether they are a program.
    bot: bool,
    status: FriendStatus,
    /// When it came to that status.
    since: Time,
    /// Whether they have been connected in the last ten seconds. False for anyone who is not yet a friend.
    online: bool,
    /// Whether they are online, and have a game in play.
    playing: bool,
}

impl Friends {
    /// By id, or by friend code.
    async fn find(&self, text: &str) -> Result<PlayerId> {
        if let Some(id) = PlayerId::parse(text.trim()) {
            return Ok(id);
        }
        let code = InviteCode::parse(text).ok_or(Error::NoSuchFriendCode)?;
        let found = self.base.store.read(move |conn| queries::by_friend_code(conn, code.0)).await?;
        found.ok_or(Error::NoSuchFriendCode)
    }

    fn pair(&self, player: PlayerId, other: PlayerId) -> Pair {
        Pair { player, other, now: self.base.clock.now(), outbox: self.outbox.clone() }
    }

    /// Asks, or accepts if the other has asked.
    async fn ask(&self, player: PlayerId, other: PlayerId) -> Result<Friend> {
        if player == other {
            return Err(Error::Oneself);
        }
        let pair = self.pair(player, other);
        self.base.store.write(move |tx| pair.ask(tx)).await?;
        self.list(player, Some(other)).await?.pop().ok_or(Error::NoSuchPlayer)
    }

    /// Ends a friendship, or a request in either direction.
    pub fn part(&self, tx: &mut Tx, player: PlayerId, other: PlayerId) -> Result<()> {
        self.pair(player, other).part(tx)
    }

    /// Tells everyone who has the player on their list that the account is gone.
    pub fn tell_of_deletion(&self, tx: &mut Tx, player: PlayerId) -> Result<()> {
        let notice = Notice::Friend { player, status: None };
        let now = self.base.clock.now();
        queries::listing(tx, player)?.into_iter().for_each(|other| tx.notify(notice.row(other, now)));
        Ok(())
    }

    /// The latest first.
    async fn list(&self, player: PlayerId, only: Option<PlayerId>) -> Result<Vec<Friend>> {
        let store = self.base.store.bulk();
        let rows = store.read(move |conn| queries::with_accounts(conn, player, only)).await?;
        let friends = rows.iter().filter(|(row, _)| queries::status_of(row) == FriendStatus::Friend);
        let online = self.presence.among(friends.map(|(row, _)| row.friend_id).collect::<Vec<_>>()).await?;
        let ids: Vec<_> = online.iter().copied().collect();
        let playing = store.read(move |conn: &mut Conn| friends::in_play(conn, &ids)).await?;
        let friends = rows.into_iter().map(|(row, account)| Friend {
            player_id: account.id,
            status: queries::status_of(&row),
            since: Time(row.since),
            online: online.contains(&account.id),
            playing: playing.contains(&account.id),
            name: account.name,
            avatar: account.avatar,
            bot: account.is_bot,
        });
        Ok(friends.collect())
    }
}
