//! Carries a new name, or the end of an account, to the player's seats.
//!
//! The request does so at once, as far as it can. But it may be cut short, or race with one that takes a seat, so the
//! account is marked for a review that any instance can make, and stays marked until a review has gone through.

use futures_util::{StreamExt, stream};

use super::Accounts;
use crate::{
    clock::{Millis, SECOND},
    error::{Error, Result},
    id::Id,
    store::{Conn, accounts, games, replies, schema::PlayerRow},
};

/// Longer than a request that was under way can take to commit.
const REVIEW_DELAY: Millis = 10 * SECOND;
/// After this long, a review that failed or whose instance died is made again.
const REVIEW_LEASE: Millis = 60 * SECOND;
const REVIEWS_AT_ONCE: i64 = 16;
/// Few, so that they add little to the commits that others' moves wait for.
const GAMES_AT_ONCE: usize = 2;
/// Enough for all of a player's open games.
const GAMES_IN_A_BATCH: i64 = 256;

impl Accounts {
    pub(in crate::service) fn review_time(&self) -> Millis {
        self.base.clock.now() + REVIEW_DELAY
    }

    pub(super) async fn update_seats_now(&self, player: Id) {
        // Whatever this leaves undone, the review finishes.
        self.update_seats(player, 1).await.ok();
    }

    /// Goes through up to `batches` of the open games and, for a deleted account, as many of the others.
    /// One unreadable game fails it, but does not hold up the rest.
    async fn update_seats(&self, player: Id, batches: usize) -> Result<()> {
        let store = &self.base.store;
        let name = store.read(move |conn| accounts::name(conn, player.0)).await?;
        let mut outcome = Ok(());
        for is_open in [true, false].into_iter().filter(|is_open| *is_open || name.is_none()) {
            let mut last = i64::MIN;
            for _ in 0..batches {
                let batch =
                    move |conn: &mut Conn| games::ids_of_player(conn, player.0, is_open, last, GAMES_IN_A_BATCH);
                let ids = store.read(batch).await?;
                let Some(newest) = ids.last() else { break };
                last = *newest;
                let updates = stream::iter(ids).map(|id| self.games.update_seat(Id(id), player, name.as_deref()));
                let results: Vec<_> = updates.buffer_unordered(GAMES_AT_ONCE).collect().await;
                outcome = results.into_iter().fold(outcome, Result::and);
            }
        }
        if name.is_none() {
            store.write(move |conn| replies::forget_former_names(conn, player.0)).await?;
        }
        outcome
    }

    /// Returns whether more may be due.
    pub(in crate::service) async fn review_due(&self) -> Result<bool> {
        let now = self.base.clock.now();
        let due = self.base.store.read(move |conn| accounts::due_for_review(conn, now, REVIEWS_AT_ONCE)).await?;
        let has_more = due.len() == REVIEWS_AT_ONCE as usize;
        for player in due {
            match self.review(&player).await {
                Err(Error::Unreadable(cause)) => {
                    tracing::error!(player = %Id(player.id), %cause, "cannot update all of this player's seats yet");
                }
                other => other?,
            }
        }
        Ok(has_more)
    }

    async fn review(&self, &PlayerRow { id, erase_at, review_at, .. }: &PlayerRow) -> Result<()> {
        let (store, lease) = (&self.base.store, Some(self.base.clock.now() + REVIEW_LEASE));
        if !store.write(move |conn| accounts::move_review(conn, id, review_at, lease)).await? {
            return Ok(());
        }
        self.update_seats(Id(id), usize::MAX).await?;
        let finish = move |conn: &mut Conn| match erase_at {
            Some(_) => accounts::forget_player(conn, id),
            None => accounts::move_review(conn, id, lease, None).map(drop),
        };
        Ok(store.write(finish).await?)
    }
}
