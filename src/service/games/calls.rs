//! Who asks for a change, and the answer that is kept for their idempotency key.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::Games;
use crate::{
    clock::Millis,
    error::{Error, Result},
    games::Seat,
    id::Id,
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

/// Both hashes are stored, so how they are made must not change.
pub struct IdempotencyKey {
    hash: [u8; 16],
    /// Tells a repeat from another request under the same key.
    fingerprint: [u8; 16],
}

impl IdempotencyKey {
    pub fn new(key: &str, path: &str, body: &[u8]) -> IdempotencyKey {
        let short = |hasher: Sha256| hasher.finalize().as_chunks().0[0];
        IdempotencyKey {
            hash: short(Sha256::new_with_prefix(key)),
            fingerprint: short(Sha256::new_with_prefix(path).chain_update([0]).chain_update(body)),
        }
    }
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
        let shown = draft.offspring.as_deref().unwrap_or(draft);
        shown.game.seat_of(self.player).or_else(|_| shown.before.seat_of(self.player)).ok()
    }

    pub(super) fn keep(&self, reply: &Reply, expires_at: Millis) -> Option<ReplyRow> {
        let key = self.key.as_ref()?;
        Some(ReplyRow {
            player_id: self.player.0,
            key_hash: key.hash.into(),
            fingerprint: key.fingerprint.into(),
            game_id: reply.game.id.0,
            created: reply.created,
            expires_at,
            snapshot: Snapshot::of(&reply.game, reply.seat?).encode(),
        })
    }
}

impl Games {
    /// The answer that an earlier request with the same key was given.
    pub(super) async fn kept_reply(&self, call: &Call) -> Result<Option<Reply>> {
        let Some(key) = &call.key else { return Ok(None) };
        let (store, player, hash) = (&self.base.store, call.player.0, key.hash);
        let Some(row) = store.look_up(move |conn| replies::find(conn, player, &hash)).await? else { return Ok(None) };
        if row.fingerprint != key.fingerprint {
            return Err(Error::KeyReused);
        }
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
