//! Who asks for a change, and the answer that is kept for their idempotency key.

use std::sync::Arc;

use super::Games;
use crate::{
    clock::Millis,
    error::{Error, Result},
    games::Seat,
    id::Id,
    service::IdempotencyKey,
    store::{
        Commit, Conn, replies,
        schema::{KeyRow, ReplyRow},
    },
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

    /// A move needs no answer kept, since the log can give it again.
    pub(super) fn keep(&self, reply: &Reply, expires_at: Millis, commit: &mut Commit) {
        let (Some(key), game) = (&self.key, &reply.game) else { return };
        if game.mover == Some(self.player) {
            commit.key =
                Some(KeyRow { game_id: game.id.0, version: game.version as i32, ..key.row(self.player, expires_at) });
        } else {
            let snapshot = Snapshot::of(game, reply.seat).encode();
            let answer = ReplyRow { game_id: game.id.0, created: reply.created, snapshot, ..ReplyRow::default() };
            (commit.key, commit.reply) = Some(key.rows(self.player, expires_at, answer)).unzip();
        }
    }
}

impl Games {
    /// The answer that an earlier request with the same key was given.
    pub(super) async fn kept_reply(&self, call: &Call) -> Result<Option<Reply>> {
        let (Some(key), store) = (&call.key, &self.base.store) else { return Ok(None) };
        let Some(used) = key.used(store, call.player).await? else { return Ok(None) };
        if used.version > 0 {
            let later = self.load(Id(used.game_id)).await?;
            let version = used.version as usize;
            let rebuild = move |later: &Game, log: &[_]| Snapshot::after_move(later, &log[..version.min(log.len())]);
            return self
                .restore(self.with_whole_log(call.player, later.clone(), rebuild).await?, &later)
                .await
                .map(Some);
        }
        let Some(row) = key.kept(store, call.player).await? else { return Ok(None) };
        let reply = self.restore(Snapshot::decode(&row.snapshot)?, &*self.load(Id(row.game_id)).await?).await?;
        Ok(Some(Reply { created: row.created, ..reply }))
    }

    /// `later` has been read first, so that a name which changes in between is found among the former ones.
    async fn restore(&self, snapshot: Snapshot, later: &Game) -> Result<Reply> {
        let (store, game_id) = (&self.base.store, later.id.0);
        let (people, version): (Vec<_>, _) = (snapshot.people().collect(), snapshot.version);
        let former_names = move |conn: &mut Conn| {
            let name = |id: &Id| Ok(replies::former_name(conn, id.0, game_id, version)?.map(|name| (*id, name)));
            people.iter().map(name).filter_map(Result::transpose).collect()
        };
        let (game, seat) = snapshot.restore(later, &store.look_up::<Vec<_>>(former_names).await?);
        Ok(Reply { game: game.into(), seat, created: false })
    }
}
