//! Moving and resigning.

use super::{Call, Reply, Service};
use crate::{
    games::{MoveInput, Seat},
    id::Id,
    problem::{Problem, Result},
    table::{Draft, Game, Note, ResignReason, Version},
};

/// The versions that an `If-Match` header allows; `None` allows any.
pub struct VersionGuard(pub Option<Vec<Version>>);

impl VersionGuard {
    fn check(&self, game: &Game) -> Result<()> {
        if self.0.as_ref().is_none_or(|allowed| allowed.contains(&game.version)) {
            return Ok(());
        }
        Err(Problem::new(
            412,
            "version_mismatch",
            format!("The game is now at version {}: look at it again.", game.version),
        ))
    }
}

/// The loser of a race for one turn must not have its move counted towards the player's next turn.
fn unless_moved_since(game: &Game, seat: Seat, version: Version) -> Result<()> {
    if game.version == version {
        return Ok(());
    }
    let is_own_move = |note: &Note| matches!(note, Note::Moved { seat: mover, .. } if *mover == seat);
    let is_out_of_sight = game.recent.first > version + 1;
    if is_out_of_sight
        || game.recent.entries_after(version)?.iter().any(|(_, entry)| entry.notes.iter().any(is_own_move))
    {
        return Err(Problem::conflict("not_your_turn", "Another move took this turn first: look at the game again."));
    }
    Ok(())
}

impl Service {
    pub async fn play(
        &'static self,
        call: &Call,
        id: Id,
        guard: &VersionGuard,
        input: &MoveInput<'_>,
    ) -> Result<Reply> {
        let play = |draft: &mut Draft, since: Version| {
            let seat = draft.game.seat_of(call.player)?;
            guard.check(&draft.game)?;
            unless_moved_since(&draft.game, seat, since)?;
            draft.play(seat, input).map(|()| seat)
        };
        // The commit checks the version, so a move can start from the cache with no read. Only a refusal needs one.
        let mut first_seen = None;
        if let Some(cached) = self.games.get(&id)
            && let Ok(committing) = self.commit_edit(call, &cached, |draft| play(draft, cached.version))
        {
            if let Some(reply) = committing.await? {
                return Ok(reply);
            }
            // Only if this instance has built on the copy since is it known to have been current, and this a race.
            first_seen = self.games.get(&id).filter(|now| now.descends_from(&cached)).map(|_| cached.version);
        }
        let mut play = |draft: &mut Draft| {
            let since = *first_seen.get_or_insert(draft.game.version);
            play(draft, since)
        };
        Box::pin(self.once(call, async || self.try_edit(call, id, &mut play).await)).await
    }

    pub async fn resign(&'static self, call: &Call, id: Id, guard: &VersionGuard) -> Result<Reply> {
        let resign = |draft: &mut Draft| {
            let seat = draft.game.seat_of(call.player)?;
            guard.check(&draft.game)?;
            draft.resign(seat, ResignReason::Choice).map(|()| seat)
        };
        self.once(call, async || self.try_edit(call, id, resign).await).await
    }
}
