//! Changes that a player asks for: tried until one attempt settles them, and made once for each idempotency key.

use sha2::{Digest, Sha256};

use super::{
    Service,
    changes::{ATTEMPTS, Proposal},
};
use crate::{
    clock,
    games::Seat,
    id::Id,
    problem::{Problem, Result},
    store::{replies, schema::ReplyRow},
    table::{Draft, Game, Snapshot, Version},
};

/// A player's request to change something.
pub struct Call {
    pub player: Id,
    pub key: Option<IdempotencyKey>,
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

/// A view, as the answer to a request.
pub struct Reply {
    pub game: Id,
    pub version: Version,
    pub created: bool,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn view(game: &Game, seat: Seat) -> Result<Reply> {
        Ok(Reply { game: game.id, version: game.version, created: false, body: game.view(seat)? })
    }
}

impl Service {
    /// Commits for a caller, and gives them the view from `seat` of the game they changed or created.
    pub(super) fn commit_for(
        &'static self,
        call: &Call,
        proposal: Proposal,
        seat: Seat,
        created: bool,
    ) -> Result<impl Future<Output = Result<Option<Reply>>> + use<>> {
        let shown = proposal.offspring.as_ref().unwrap_or(&proposal.change);
        let reply = Reply { created, ..Reply::view(&shown.game, seat)? };
        let row = call.key.as_ref().map(|key| ReplyRow {
            player_id: call.player.0,
            key_hash: key.hash.into(),
            fingerprint: key.fingerprint.into(),
            game_id: reply.game.0,
            created,
            expires_at: clock::now() + self.settings.key_lifetime,
            snapshot: Snapshot::of(&shown.game, seat).encode(),
        });
        let committing = self.commit(proposal, row);
        Ok(async { Ok(committing.await?.then_some(reply)) })
    }

    /// One attempt at `edit`, which returns the caller's seat. `None` if another change came first.
    pub(super) async fn try_edit(
        &'static self,
        call: &Call,
        id: Id,
        edit: impl FnOnce(&mut Draft) -> Result<Seat>,
    ) -> Result<Option<Reply>> {
        let game = self.load(id).await?;
        self.commit_edit(call, &game, edit)?.await
    }

    pub(super) fn commit_edit<E: FnOnce(&mut Draft) -> Result<Seat>>(
        &'static self,
        call: &Call,
        game: &Game,
        edit: E,
    ) -> Result<impl Future<Output = Result<Option<Reply>>> + use<E>> {
        let mut draft = self.draft(game);
        let seat = edit(&mut draft)?;
        self.commit_for(call, Proposal::new(Some(game), draft), seat, false)
    }

    /// Makes attempts until one is committed or refused, at most once for an idempotency key.
    ///
    /// The key is looked up only after an attempt has failed. A repeat always does fail, since it cannot store
    /// its key again, so first requests pay for no look-up.
    pub(super) async fn once(
        &self,
        call: &Call,
        mut attempt: impl AsyncFnMut() -> Result<Option<Reply>>,
    ) -> Result<Reply> {
        for _ in 0..ATTEMPTS {
            let refusal = match attempt().await {
                Ok(Some(reply)) => return Ok(reply),
                Err(problem) if problem.is_unavailable() => return Err(problem),
                failed => failed.err(),
            };
            if let Some(reply) = Box::pin(self.earlier_reply(call)).await? {
                return Ok(reply);
            }
            refusal.map_or(Ok(()), Err)?;
        }
        Err(Problem::overloaded())
    }

    async fn earlier_reply(&self, call: &Call) -> Result<Option<Reply>> {
        let Some(key) = &call.key else { return Ok(None) };
        let (player, hash) = (call.player.0, key.hash);
        let Some(row) = self.store.look_up(move |conn| replies::find(conn, player, &hash)).await? else {
            return Ok(None);
        };
        if row.fingerprint != key.fingerprint {
            return Err(Problem::invalid(
                "idempotency_key_reused",
                "This Idempotency-Key was used for a different request: make a new key for each request.",
            ));
        }
        let (game, seat) = Snapshot::decode(&row.snapshot)?.restore(&*self.load(Id(row.game_id)).await?);
        Ok(Some(Reply { created: row.created, ..Reply::view(&game, seat)? }))
    }
}
