//! Who asks for a change, and the answer that is kept for their idempotency key.

use std::sync::Arc;

use talon_engine::id::Id;
use talon_engine::rules::Seat;
use talon_engine::stored::Stored;
use talon_engine::table::{Change, Game, Snapshot, Version};
use talon_engine::time::Millis;

use super::Games;
use crate::base::IdempotencyKey;
use crate::error::{Error, Result};
use crate::store::schema::{FollowUpRow, KeyRow, ReplyRow};
use crate::store::{Commit, Conn, replies};

/// A request to change a game.
#[derive(Clone)]
pub struct Call {
    pub player: Id,
    pub key: Option<IdempotencyKey>,
    /// The versions that the caller allows the game to be at; `None` allows any.
    pub versions: Option<Vec<Version>>,
    /// The follow-up that the server does by this call. It is crossed off in the same commit.
    pub follow_up: Option<FollowUpRow>,
}

/// The game that a call changed or created, and the seat from which the caller sees it.
pub struct Reply {
    pub game: Arc<Game>,
    pub seat: Option<Seat>,
    /// How many versions were played again to give this answer to a repeat.
    pub replayed: Version,
}

impl Call {
    /// The server's own, for bots, clocks and names. No player has this id.
    pub const SERVER: Call = Call::by(Id(-1));

    /// Whom the operator's idempotency keys are stored under. No player has this id either.
    pub const OPERATOR: Id = Id(1);

    pub const fn by(player: Id) -> Call {
        Call { player, key: None, versions: None, follow_up: None }
    }

    pub(super) fn check_version(&self, game: &Game) -> Result<()> {
        if self.versions.as_ref().is_none_or(|allowed| allowed.contains(&game.version)) {
            return Ok(());
        }
        // The version is none of a stranger's business.
        game.seat_of(self.player)?;
        Err(Error::VersionMismatch { version: game.version })
    }

    /// What `changes` have made of `before`. Someone who has just left gets one last view from the seat they had.
    pub(super) fn reply(&self, before: Arc<Game>, changes: &[Change]) -> Reply {
        let game = changes.iter().map(|change| &change.game).find(|game| game.id == before.id).unwrap_or(&before);
        Reply {
            seat: game.seat_of(self.player).or_else(|_| before.seat_of(self.player)).ok(),
            game: game.clone(),
            replayed: 0,
        }
    }

    /// Adds what keeps the call from taking effect twice. A move needs no answer kept, since the log can give it again.
    pub(super) fn use_up(&self, Reply { game, seat, .. }: &Reply, expires_at: Millis, commit: &mut Commit) {
        commit.follow_up = self.follow_up.clone();
        let Some(key) = &self.key else { return };
        if game.mover == Some(self.player) && !commit.games.is_empty() {
            let row =
                || KeyRow { game_id: game.id.0, version: game.version as i32, ..key.row(self.player, expires_at) };
            commit.key = self.key_for_the_log().is_none().then(row);
        } else {
            let answer =
                ReplyRow { game_id: game.id.0, snapshot: Snapshot::of(game, *seat).encode(), ..ReplyRow::default() };
            let (key, answer) = key.rows(self.player, expires_at, answer);
            commit.key = Some(key);
            commit.also(move |conn| replies::keep(conn, &answer));
        }
    }
}

impl Games {
    /// A repeat always fails, as it cannot store its key again. So only a failure looks for an earlier answer.
    pub async fn or_first_answer(&self, call: &Call, outcome: Result<Reply>) -> Result<Reply> {
        match outcome {
            Err(error) if !error.is_unavailable() => Box::pin(self.kept_reply(call)).await?.ok_or(error),
            outcome => outcome,
        }
    }

    /// The answer that an earlier request with the same key was given.
    async fn kept_reply(&self, call: &Call) -> Result<Option<Reply>> {
        let (Some(key), store) = (&call.key, &self.base.store) else { return Ok(None) };
        let Some(used) = key.used(store, call.player).await? else { return Ok(None) };
        if used.version > 0 {
            return self.reply_to_move(call, self.load(Id(used.game_id)).await?, used.version.into()).await.map(Some);
        }
        let Some(row) = key.kept(store, call.player).await? else { return Ok(None) };
        self.restore(Snapshot::decode(&row.snapshot)?, &*self.load(Id(row.game_id)).await?).await.map(Some)
    }

    pub(super) async fn reply_to_move(&self, call: &Call, later: Arc<Game>, version: Version) -> Result<Reply> {
        let rebuild = move |later: &Game, log: &[_]| Ok(Snapshot::after_move(later, log, version)?);
        let reply = self.restore(self.with_whole_log(call.player, later.clone(), rebuild).await?, &later).await?;
        Ok(Reply { replayed: later.version, ..reply })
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
        Ok(Reply { game: game.into(), seat, replayed: 0 })
    }
}
