//! Asking, accepting and parting. Each is one transaction, with both players' rows locked.

use std::sync::Arc;

use serde::Serialize;
use talon_engine::id::PlayerId;
use talon_engine::time::{DAY, Millis, SECOND, Time};
use utoipa::ToSchema;

use super::queries;
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::services::news::FriendStatus::{Asked, Asking, Friend};
use crate::services::news::{FriendStatus, Notice};
use crate::services::outbox::{Note, Occasion, Outbox};
use crate::store::{Conn, Tx, blocks, players};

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
    player_id: PlayerId,
    /// The other one.
    friend_id: PlayerId,
}

/// A player who acts, and the one whom it concerns.
pub struct Pair {
    pub player: PlayerId,
    pub other: PlayerId,
    pub now: Millis,
    pub outbox: Arc<Outbox>,
}

impl Pair {
    pub fn ask(&self, tx: &mut Tx) -> Result<()> {
        let Pair { player, other, .. } = *self;
        let (own, theirs) = self.lock(tx)?;
        players::lock_caller(tx, player)?;
        players::player(tx, other)?.ok_or(Error::NoSuchPlayer)?;
        // Across a block, the request is made but never arrives, so that the asker does not learn of the block.
        let arrives = blocks::among(tx, player, &[other])?.is_empty();
        let accepts = arrives && theirs == Some(Asked);
        let has_asked_already = own == Some(Asked) && (!arrives || theirs == Some(Asking));
        if own == Some(Friend) || has_asked_already {
            return Ok(());
        }
        let others = queries::statuses_of(tx, player)?.into_iter().filter(|(id, it)| *id != other && *it != Asking);
        if others.count() >= limits::FRIENDS {
            return Err(Error::TooManyFriends);
        }
        let (own, theirs, occasion, kind) = if accepts {
            (Friend, Friend, Occasion::FriendAccepted, "friend.accepted")
        } else {
            // One that a block has held back was counted when it was made.
            if own != Some(Asked) {
                self.count_request(tx)?;
            }
            self.check_room(tx)?;
            (Asked, Asking, Occasion::FriendRequest, "friend.requested")
        };
        self.set(tx, (player, other), Some(own))?;
        if arrives {
            self.set(tx, (other, player), Some(theirs))?;
            self.outbox.push(tx, &Note::new(occasion, player), other, self.now)?;
            self.post(tx, kind)?;
        }
        Ok(())
    }

    pub fn part(&self, tx: &mut Tx) -> Result<()> {
        let (own, theirs) = self.lock(tx)?;
        if own.is_none() {
            return Ok(());
        }
        self.set(tx, (self.player, self.other), None)?;
        if theirs.is_some() {
            self.set(tx, (self.other, self.player), None)?;
            self.post(tx, "friend.removed")?;
        }
        Ok(())
    }

    /// How each stands to the other.
    fn lock(&self, tx: &mut Tx) -> Result<(Option<FriendStatus>, Option<FriendStatus>)> {
        tx.lock([self.player, self.other])?;
        Ok((queries::status(tx, self.player, self.other)?, queries::status(tx, self.other, self.player)?))
    }

    /// Nobody can be pestered.
    fn count_request(&self, conn: &mut Conn) -> Result<()> {
        let sent = queries::requests_since(conn, self.player, self.now - DAY)?;
        let to_them: Vec<_> = sent.iter().filter(|row| row.player_id == self.other).cloned().collect();
        for (rows, most) in [(sent, limits::FRIEND_REQUESTS_A_DAY), (to_them, limits::FRIEND_REQUESTS_TO_ONE)] {
            if rows.len() >= most {
                let seconds = ((rows[0].sent_at + DAY - self.now) / SECOND) as u64 + 1;
                return Err(Error::TooManyFriendRequestsSent { seconds });
            }
        }
        queries::note_request(conn, self.player, self.other, self.now)
    }

    fn check_room(&self, conn: &mut Conn) -> Result<()> {
        let waiting = queries::statuses_of(conn, self.other)?.into_iter().filter(|(_, status)| *status == Asking);
        if waiting.count() < limits::FRIEND_REQUESTS_WAITING {
            Ok(())
        } else {
            Err(Error::TooManyFriendRequestsWaiting)
        }
    }

    fn set(&self, tx: &mut Tx, (own, other): (PlayerId, PlayerId), status: Option<FriendStatus>) -> Result<()> {
        tx.notify(Notice::Friend { player: other, status }.row(own, self.now));
        queries::set_status(tx, own, other, status, self.now)
    }

    fn post(&self, tx: &mut Tx, kind: &'static str) -> Result<()> {
        let data = FriendData { player_id: self.player, friend_id: self.other };
        self.outbox.webhook(tx, &FriendMessage { r#type: kind, timestamp: Time(self.now), data }, self.now)
    }
}
