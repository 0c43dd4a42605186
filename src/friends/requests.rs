//! Asking, accepting and parting. Each is one transaction, with both players' rows locked.

use std::sync::Arc;

use diesel::QueryResult;
use serde::Serialize;
use talon_engine::id::Id;
use talon_engine::time::{Millis, SECOND, Time};
use utoipa::ToSchema;

use super::queries;
use crate::error::{Error, Result};
use crate::limits;
use crate::news::FriendStatus::{Asked, Asking, Friend};
use crate::news::{FriendStatus, Notice};
use crate::outbox::{Note, Occasion, Outbox};
use crate::store::{Conn, Messages, blocks, players};

const DAY: Millis = 86_400 * SECOND;

/// It may arrive twice, or out of order.
#[derive(Serialize, ToSchema)]
pub struct FriendMessage {
    /// `friend.` and `requested`, `accepted` or `removed`.
    r#type: &'static str,
    timestamp: Time,
    data: FriendData,
}

#[derive(Serialize, ToSchema)]
struct FriendData {
    /// Who asked, accepted or removed.
    player_id: Id,
    /// The other one.
    friend_id: Id,
}

/// A player who acts, and the one whom it concerns.
pub struct Pair {
    pub player: Id,
    pub other: Id,
    pub now: Millis,
    pub outbox: Arc<Outbox>,
}

impl Pair {
    pub fn ask(&self, conn: &mut Conn, messages: &mut Messages) -> QueryResult<Result<()>> {
        let Pair { player, other, .. } = *self;
        let (own, theirs) = self.lock(conn)?;
        if players::player(conn, other.0)?.is_none() {
            return Ok(Err(Error::NoSuchPlayer));
        }
        // Across a block, the request is made but never arrives, so that the asker does not learn of the block.
        let arrives = blocks::among(conn, player.0, &[other.0])?.is_empty();
        let accepts = arrives && theirs == Some(Asked);
        if own == Some(Friend) || own == Some(Asked) && !accepts {
            return Ok(Ok(()));
        }
        let others =
            queries::statuses_of(conn, player.0)?.into_iter().filter(|(id, it)| *id != other.0 && *it != Asking);
        if others.count() >= limits::FRIENDS {
            return Ok(Err(Error::TooManyFriends));
        }
        let (own, theirs, occasion, kind) = if accepts {
            (Friend, Friend, Occasion::FriendAccepted, "friend.accepted")
        } else if let Some(refusal) = self.why_not_now(conn)? {
            return Ok(Err(refusal));
        } else {
            queries::note_request(conn, player.0, other.0, self.now)?;
            (Asked, Asking, Occasion::FriendRequest, "friend.requested")
        };
        self.set(conn, messages, (player, other), Some(own))?;
        if arrives {
            self.set(conn, messages, (other, player), Some(theirs))?;
            messages.outbox.extend(self.outbox.push(&Note::new(occasion, player), other, self.now));
            self.post(kind, messages);
        }
        Ok(Ok(()))
    }

    pub fn part(&self, conn: &mut Conn, messages: &mut Messages) -> QueryResult<()> {
        let (own, theirs) = self.lock(conn)?;
        if own.is_none() {
            return Ok(());
        }
        self.set(conn, messages, (self.player, self.other), None)?;
        if theirs.is_some() {
            self.set(conn, messages, (self.other, self.player), None)?;
            self.post("friend.removed", messages);
        }
        Ok(())
    }

    /// How each stands to the other.
    fn lock(&self, conn: &mut Conn) -> QueryResult<(Option<FriendStatus>, Option<FriendStatus>)> {
        let (Id(player), Id(other)) = (self.player, self.other);
        players::lock_all(conn, &[player, other])?;
        Ok((queries::status(conn, player, other)?, queries::status(conn, other, player)?))
    }

    /// Nobody can be pestered.
    fn why_not_now(&self, conn: &mut Conn) -> QueryResult<Option<Error>> {
        let sent = queries::requests_since(conn, self.player.0, self.now - DAY)?;
        let to_them: Vec<_> = sent.iter().filter(|row| row.player_id == self.other.0).cloned().collect();
        for (rows, most) in [(sent, limits::FRIEND_REQUESTS_A_DAY), (to_them, limits::FRIEND_REQUESTS_TO_ONE)] {
            if rows.len() >= most {
                let seconds = ((rows[0].sent_at + DAY - self.now) / SECOND) as u64 + 1;
                return Ok(Some(Error::TooManyFriendRequestsSent { seconds }));
            }
        }
        let waiting = queries::statuses_of(conn, self.other.0)?.into_iter().filter(|(_, status)| *status == Asking);
        Ok((waiting.count() >= limits::FRIEND_REQUESTS_WAITING).then_some(Error::TooManyFriendRequestsWaiting))
    }

    fn set(
        &self,
        conn: &mut Conn,
        messages: &mut Messages,
        (own, other): (Id, Id),
        status: Option<FriendStatus>,
    ) -> QueryResult<()> {
        messages.notices.push(Notice::Friend { player: other, status }.row(own, self.now));
        queries::set_status(conn, own.0, other.0, status, self.now)
    }

    fn post(&self, kind: &'static str, messages: &mut Messages) {
        let data = FriendData { player_id: self.player, friend_id: self.other };
        let message = FriendMessage { r#type: kind, timestamp: Time(self.now), data };
        messages.outbox.extend(self.outbox.webhook(&message, self.now));
    }
}
