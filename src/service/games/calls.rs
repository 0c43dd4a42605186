//! Who asks for a change, and the answer that is kept for their idempotency key.

use std::sync::Arc;

use super::Games;
use crate::{
    clock::Millis,
    error::{Error, Result},
    games::Seat,
    id::Id,
    service::IdempotencyKey,
    store::{Conn, replies, schema::ReplyRow},
    stored::Stored,
    table::{Draft, Game, Snapshot, Version},
};

/// A request to change a game.
pub struct Call {
    pub player: Id,
    pub key: Option<IdempotencyKey>,
    /// The versions that the caller allows the game to be at; `None` allows any.
    pub versions: Option<Vec<Version>>,
}

/// The game that a call changed or created, and the seat from which the caller sees it.
pub struct Reply {
    pub game: Arc<Game>,
    pub seat: Option<Seat>,
    pub created: bool,
}

impl Call {
    /// The server's own, for bots, clocks and names. No player has this id.
    pub(super) const SERVER: Call = Call { player: Id(-1), key: None, versions: None };

    pub(super) fn check_version(&self, game: &Game) -> Result<()> {
        if self.versions.as_ref().is_none_or(|allowed| allowed.contains(&game.version)) {
            return Ok(());
        }
        // The version is none of a stranger's business.
        game.seat_of(self.player)?;
        Err(Error::VersionMismatch { version: game.version })
    }

    /// Someone who has just left gets one last view from the seat they had.
    pub(super) fn seat_after(&self, draft: &Draft) -> Option<Seat> {
        let shown = draft.outcome();
        shown.game.seat_of(self.player).or_else(|_| shown.before.seat_of(self.player)).ok()
    }

    pub(super) fn keep(&self, reply: &Reply, expires_at: Millis) -> Option<ReplyRow> {
        let row = self.key.as_ref()?.row(self.player, expires_at);
        let snapshot = Snapshot::of(&reply.game, reply.seat?).encode();
        Some(ReplyRow { game_id: reply.game.id.0, created: reply.created, snapshot, ..row })
    }
}

impl Games {
    /// The answer that an earlier request with the same key was given.
    pub(super) async fn kept_reply(&self, call: &Call) -> Result<Option<Reply>> {
        let Some(key) = &call.key else { return Ok(None) };
        let store = &self.base.store;
        let Some(row) = key.kept(store, call.player).await? else { return Ok(None) };
        let snapshot = Snapshot::decode(&row.snapshot)?;
        // The game is read first, so that a name which changes in between is found among the former ones.
        let later = self.load(Id(row.game_id)).await?;
        let (people, version): (Vec<_>, _) = (snapshot.people().collect(), snapshot.version);
        let former_names = move |conn: &mut Conn| {
            let name = |id: &Id| Ok(replies::former_name(conn, id.0, row.game_id, version)?.map(|name| (*id, name)));
            people.iter().map(name).filter_map(Result::transpose).collect()
        };
        let (game, seat) = snapshot.restore(&later, &store.look_up::<Vec<_>>(former_names).await?);
        Ok(Some(Reply { game: game.into(), seat: Some(seat), created: row.created }))
    }
}
