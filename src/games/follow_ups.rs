//! Work that follows the end of a game, and is done exactly once, whichever instances crash.
//!
//! The commit that ends the game adds a row for each follow-up. The commit that does the work deletes that row, and
//! fails if it is gone.

use std::sync::Arc;
use std::time::Duration;

use diesel::prelude::*;
use futures_util::future::join_all;
use talon_engine::id::Id;
use talon_engine::table::{Change, Game};
use talon_engine::time::{Millis, SECOND};
use tokio::sync::Notify;
use tokio::time::timeout;

use super::Games;
use super::calls::Call;
use super::consequence::Consequence;
use crate::error::Result;
use crate::store::schema::{FollowUpRow, follow_ups};
use crate::store::{Commit, Conn, on, use_up};

/// After this long, a follow-up that failed or whose instance died is tried again.
const LEASE: Millis = 5 * SECOND;
const BATCH: i64 = 64;
const IDLE_PAUSE: Duration = Duration::from_secs(1);

/// One kind of follow-up. List it among the consequences, and keep calling [`FollowUps::do_due`].
pub struct FollowUps {
    /// Its name in the database.
    task: &'static str,
    /// For whom the change that ends a game calls for one.
    players: fn(&Change) -> Vec<Id>,
    delay: Millis,
    added: Notify,
}

impl Consequence for FollowUps {
    fn write(&self, change: &Change, commit: &mut Commit) {
        for player in change.ends_game().then(|| (self.players)(change)).into_iter().flatten() {
            let (game_id, due_at) = (change.game.id.0, change.game.progress.updated_at + self.delay);
            let row = FollowUpRow { task: self.task.to_owned(), game_id, player_id: player.0, due_at };
            commit.also(move |conn| {
                on!(conn, diesel::insert_into(follow_ups::table).values(&row).execute(conn)).map(drop)
            });
        }
    }

    fn committed(&self, change: &Change) {
        if change.ends_game() && !(self.players)(change).is_empty() {
            self.added.notify_one();
        }
    }
}

impl FollowUps {
    pub fn new(task: &'static str, players: fn(&Change) -> Vec<Id>) -> FollowUps {
        FollowUps { task, players, delay: 0, added: Notify::new() }
    }

    pub fn delayed_by(self, delay: Millis) -> FollowUps {
        FollowUps { delay, ..self }
    }

    /// For a loop: unless there `may_be_more` already, it waits until there may.
    pub async fn paced(&self, may_be_more: bool) -> Result<bool> {
        if !may_be_more {
            timeout(IDLE_PAUSE, self.added.notified()).await.ok();
        }
        Ok(true)
    }

    /// `follow` is given the game that ended, and a call with which to make one change. If it makes none, or is
    /// refused, that is the end of it too. Returns whether more may be due.
    pub async fn do_due<F: Future<Output = Result<()>>>(
        &self,
        games: &Games,
        follow: impl Fn(Call, Arc<Game>) -> F,
    ) -> Result<bool> {
        let (store, task, now) = (&games.base.store, self.task, games.base.clock.now());
        let due = store.read(move |conn| {
            let due = follow_ups::table.filter(follow_ups::task.eq(task).and(follow_ups::due_at.le(now)));
            on!(conn, due.limit(BATCH).load::<FollowUpRow>(conn))
        });
        let do_one = async |row: FollowUpRow| {
            let (leased, call) = (row.clone(), Call { follow_up: Some(row.clone()), ..Call::by(Id(row.player_id)) });
            if store.write(move |conn| lease(conn, &leased, now + LEASE)).await? {
                let outcome = async { follow(call, games.load(Id(row.game_id)).await?).await }.await;
                outcome.or_else(|error| if error.is_unavailable() { Err(error) } else { Ok(()) })?;
                // This is a conflict if the work has deleted it.
                store.write(move |conn| use_up(conn, &row)).await.ok();
            }
            Ok(())
        };
        let outcomes = join_all(due.await?.into_iter().map(do_one)).await;
        outcomes.iter().cloned().collect::<Result<()>>().map(|()| outcomes.len() == BATCH as usize)
    }
}

/// False if another instance has taken it up since it was read.
fn lease(conn: &mut Conn, row: &FollowUpRow, until: Millis) -> QueryResult<bool> {
    let unchanged =
        follow_ups::table.find((&row.task, row.game_id, row.player_id)).filter(follow_ups::due_at.eq(row.due_at));
    Ok(on!(conn, diesel::update(unchanged).set(follow_ups::due_at.eq(until)).execute(conn))? == 1)
}
