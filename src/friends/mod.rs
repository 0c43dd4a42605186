//! Friendships, which both players must want.

mod queries;
mod requests;
pub mod routes;

use std::sync::Arc;

pub use requests::FriendMessage;
use requests::Pair;
use serde::Serialize;
use talon_engine::id::{Id, InviteCode};
use talon_engine::time::Time;
use utoipa::ToSchema;

use crate::base::Base;
use crate::error::{Error, Result};
use crate::news::{FriendStatus, Presence};
use crate::outbox::Outbox;
use crate::store::Conn;

pub struct Friends {
    pub base: Base,
    pub presence: Arc<Presence>,
    pub outbox: Arc<Outbox>,
}

#[derive(Serialize, ToSchema)]
pub struct Friend {
    player_id: Id,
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

/// The player and their friends.
pub async fn circle_of(base: &Base, player: Id) -> Result<Vec<i64>> {
    let all = base.store.read(move |conn| queries::statuses_of(conn, player.0)).await?;
    let friends = all.into_iter().filter(|(_, status)| *status == FriendStatus::Friend);
    Ok(friends.map(|(friend, _)| friend).chain([player.0]).collect())
}

impl Friends {
    /// By id, or by friend code.
    async fn find(&self, text: &str) -> Result<Id> {
        if let Some(id) = Id::parse(text.trim()) {
            return Ok(id);
        }
        let code = InviteCode::parse(text).ok_or(Error::NoSuchFriendCode)?;
        let found = self.base.store.look_up(move |conn| queries::by_friend_code(conn, code.0)).await?;
        found.map(Id).ok_or(Error::NoSuchFriendCode)
    }

    fn pair(&self, player: Id, other: Id) -> Pair {
        Pair { player, other, now: self.base.clock.now(), outbox: self.outbox.clone() }
    }

    /// Asks, or accepts if the other has asked.
    async fn ask(&self, player: Id, other: Id) -> Result<Friend> {
        if player == other {
            return Err(Error::Oneself);
        }
        let pair = self.pair(player, other);
        self.base.store.write_and_tell(move |conn, messages| pair.ask(conn, messages)).await??;
        self.list(player, Some(other)).await?.pop().ok_or(Error::NoSuchPlayer)
    }

    /// Ends a friendship, or a request in either direction.
    pub async fn remove(&self, player: Id, other: Id) -> Result<()> {
        let pair = self.pair(player, other);
        Ok(self.base.store.write_and_tell(move |conn, messages| pair.part(conn, messages)).await?)
    }

    /// The latest first.
    async fn list(&self, player: Id, only: Option<Id>) -> Result<Vec<Friend>> {
        let store = &self.base.store;
        let rows = store.read(move |conn| queries::with_accounts(conn, player.0, only.map(|id| id.0))).await?;
        let friends = rows.iter().filter(|(row, _)| queries::status_of(row) == FriendStatus::Friend);
        let online = self.presence.among(friends.map(|(row, _)| Id(row.friend_id)).collect::<Vec<_>>()).await?;
        let ids: Vec<_> = online.iter().map(|player| player.0).collect();
        let playing = store.read(move |conn: &mut Conn| queries::in_play(conn, &ids)).await?;
        let friends = rows.into_iter().map(|(row, account)| Friend {
            player_id: Id(account.id),
            status: queries::status_of(&row),
            since: Time(row.since),
            online: online.contains(&Id(account.id)),
            playing: playing.contains(&account.id),
            name: account.name,
            avatar: account.avatar,
            bot: account.is_bot,
        });
        Ok(friends.collect())
    }
}
