//! Carries a new name or avatar, or the end of an account, to the player's seats.
//!
//! The request does so at once, as far as it can. But it may be cut short, or race with one that takes a seat. So the
//! account is also marked with `seats_due_at`, and stays marked until some instance has been through all its seats again.

use futures_util::{StreamExt, stream};
use talon_engine::id::Id;
use talon_engine::table::{Draft, ResignReason};
use talon_engine::time::{Millis, SECOND};

use super::{Accounts, queries};
use crate::error::{Error, Result};
use crate::games::{Call, Reply};
use crate::limits;
use crate::store::schema::PlayerRow;
use crate::store::{Conn, games, players, replies};

/// Longer than a request that was under way can take to commit.
const SECOND_PASS_DELAY: Millis = 10 * SECOND;
/// After this long, a pass that failed or whose instance died is made again.
const LEASE: Millis = 60 * SECOND;
const PLAYERS_AT_ONCE: i64 = 16;
/// Few, so that they add little to the commits that others' moves wait for.
const GAMES_AT_ONCE: usize = 2;
const GAMES_IN_A_BATCH: i64 = limits::MOST_OPEN_GAMES;

impl Accounts {
    pub fn seats_due_at(&self) -> Millis {
        self.base.clock.now() + SECOND_PASS_DELAY
    }

    pub(super) async fn update_seats_now(&self, player: Id) {
        // Whatever this leaves undone, the second pass finishes.
        self.update_seats(player, 1).await.ok();
    }

    /// Goes through up to `batches` of the open games and, for a deleted account, as many of the others.
    /// One unreadable game fails it, but does not hold up the rest.
    async fn update_seats(&self, player: Id, batches: usize) -> Result<()> {
        let store = &self.base.store;
        let account = store.read(move |conn| players::player(conn, player.0)).await?;
        let mut outcome = Ok(());
        for is_open in [true, false].into_iter().filter(|is_open| *is_open || account.is_none()) {
            let mut last = i64::MIN;
            for _ in 0..batches {
                let batch =
                    move |conn: &mut Conn| games::ids_of_player(conn, player.0, is_open, last, GAMES_IN_A_BATCH);
                let ids = store.read(batch).await?;
                let Some(newest) = ids.last() else { break };
                last = *newest;
                let updates = stream::iter(ids).map(|id| self.update_seat(Id(id), player, account.as_ref()));
                let results: Vec<_> = updates.buffer_unordered(GAMES_AT_ONCE).collect().await;
                outcome = results.into_iter().fold(outcome, Result::and);
            }
        }
        if account.is_none() {
            store.write(move |conn| replies::forget_former_names(conn, player.0)).await?;
        }
        outcome
    }

    /// Gives a player's seat their new name and avatar or, with no account, resigns it and erases them. It may be repeated.
    async fn update_seat(&self, id: Id, player: Id, account: Option<&PlayerRow>) -> Result<()> {
        let unless_failed = |result: Result<Reply>| result.err().filter(Error::is_failure).map_or(Ok(()), Err);
        if account.is_none() {
            // A change of its own, so that the result still counts for the opponent's rating.
            let resign =
                |draft: &mut Draft| draft.resign_series(draft.game.seat_of(player)?, ResignReason::AccountDeleted);
            unless_failed(self.games.change(&Call::SERVER, id, resign).await)?;
        }
        let update = |draft: &mut Draft| match account {
            Some(account) => draft.rename(player, &account.name, account.avatar.as_deref()),
            None => draft.erase(player),
        };
        unless_failed(self.games.change(&Call::SERVER, id, update).await)
    }

    /// Returns whether more may be due.
    pub async fn update_due_seats(&self) -> Result<bool> {
        let now = self.base.clock.now();
        let due = self.base.store.read(move |conn| queries::with_seats_due(conn, now, PLAYERS_AT_ONCE)).await?;
        let has_more = due.len() == PLAYERS_AT_ONCE as usize;
        for player in due {
            match self.second_pass(&player).await {
                Err(Error::Unreadable(cause)) => {
                    tracing::error!(player = %Id(player.id), %cause, "cannot update all of this player's seats yet");
                }
                other => other?,
            }
        }
        Ok(has_more)
    }

    async fn second_pass(&self, &PlayerRow { id, erase_at, seats_due_at, .. }: &PlayerRow) -> Result<()> {
        let (store, lease) = (&self.base.store, Some(self.base.clock.now() + LEASE));
        if !store.write(move |conn| queries::move_seats_due(conn, id, seats_due_at, lease)).await? {
            return Ok(());
        }
        self.update_seats(Id(id), usize::MAX).await?;
        let finish = move |conn: &mut Conn| match erase_at {
            Some(_) => queries::forget_player(conn, id),
            None => queries::move_seats_due(conn, id, lease, None).map(drop),
        };
        Ok(store.write(finish).await?)
    }
}
