//! The loops that every instance runs. Due work is a row that any of them can claim.

use std::{collections::HashSet, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::{spawn, sync::mpsc::UnboundedReceiver, time::sleep};

use super::Service;
use crate::{
    clock::{self, Millis, SECOND},
    id::Id,
    problem::Result,
    store::{Notice, accounts, games, replies},
    table::Version,
};

const SWEEP_PERIOD: Duration = Duration::from_millis(250);
const TIDY_PERIOD: Duration = Duration::from_secs(2);
const BATCH: usize = 128;
const PURGE_BATCH: i64 = 1000;
/// How long a claim on a due game keeps other instances off it.
const LEASE: Millis = 5 * SECOND;
const UNREADABLE_PAUSE: Millis = 3600 * SECOND;
/// Beyond this, due games wait in the database.
const MOST_ATTENDED: usize = 4096;

/// Runs `round` for ever: again at once if it says there is more to do, otherwise after `pause`.
/// The store has logged any failure, and the next round tries again.
fn repeat<F: Future<Output = Result<bool>> + Send>(pause: Duration, round: impl Fn() -> F + Send + 'static) {
    spawn(async move {
        loop {
            if !round().await.unwrap_or(false) {
                sleep(pause).await;
            }
        }
    });
}

impl Service {
    pub(super) fn start_background(
        &'static self,
        notices: UnboundedReceiver<Notice>,
        summons: UnboundedReceiver<(Id, Version)>,
    ) {
        spawn(self.follow_notices(notices));
        spawn(self.answer_summons(summons));
        repeat(SWEEP_PERIOD, || self.sweep());
        repeat(TIDY_PERIOD, || self.purge_replies());
        repeat(TIDY_PERIOD, || self.finish_erasures());
        if let Some(webhooks) = &self.settings.webhooks {
            repeat(SWEEP_PERIOD, move || webhooks.deliver_due(self));
        }
    }

    async fn sweep(&self) -> Result<bool> {
        let now = clock::now();
        let due = self.store.read(move |conn| games::due(conn, now, BATCH as i64)).await?;
        if due.is_empty() {
            return Ok(false);
        }
        let has_more = due.len() == BATCH;
        let claims = self.store.write(move |conn| {
            let claim = |game: &(i64, i64)| Ok(games::postpone(conn, *game, now, Some(now + LEASE))?.then_some(*game));
            due.iter().map(claim).collect::<Result<Vec<_>, _>>()
        });
        for (id, version) in claims.await?.into_iter().flatten() {
            self.summons.send((Id(id), version)).ok();
        }
        Ok(has_more)
    }

    async fn answer_summons(&'static self, mut summons: UnboundedReceiver<(Id, Version)>) {
        let attended = Arc::new(Mutex::new(HashSet::new()));
        while let Some((id, version)) = summons.recv().await {
            if attended.lock().len() >= MOST_ATTENDED || !attended.lock().insert((id, version)) {
                continue;
            }
            let attended = attended.clone();
            spawn(async move {
                let outcome = spawn(self.attend(id, version)).await;
                if !outcome.is_ok_and(|result| result.err().is_none_or(|problem| problem.is_unavailable())) {
                    tracing::error!(game = %id, "cannot attend to this game, and will try again in an hour");
                    self.postpone(id, version, Some(clock::now() + UNREADABLE_PAUSE)).await.ok();
                }
                attended.lock().remove(&(id, version));
            });
        }
    }

    async fn follow_notices(&'static self, mut notices: UnboundedReceiver<Notice>) {
        let (mut heard, mut is_behind) = (Vec::new(), false);
        loop {
            if is_behind {
                sleep(SWEEP_PERIOD).await;
                heard.extend(std::iter::from_fn(|| notices.try_recv().ok()));
            } else if notices.recv_many(&mut heard, usize::MAX).await == 0 {
                return;
            }
            let mut changed = HashSet::new();
            for notice in heard.drain(..) {
                match notice {
                    Notice::Game(id) => changed.extend(self.watchers.version_of(Id(id)).map(|_| Id(id))),
                    Notice::Player(id) => self.grants.doubt(Id(id)),
                    Notice::Anything => {
                        self.grants.doubt_all();
                        is_behind = true;
                    }
                }
            }
            is_behind = self.wake_watchers(changed, is_behind).await.is_err();
        }
    }

    /// Loading a game passes it on to its watchers. After missed notices, any watched game may have changed.
    async fn wake_watchers(&self, mut changed: HashSet<Id>, is_behind: bool) -> Result<()> {
        let watched = if is_behind { self.watchers.watched() } else { Vec::new() };
        for ids in watched.chunks(500).map(<[i64]>::to_vec) {
            let stored = self.store.read(move |conn| games::versions(conn, &ids)).await?;
            let is_newer =
                |(id, version): &(i64, i64)| self.watchers.version_of(Id(*id)).is_some_and(|seen| seen < *version);
            changed.extend(stored.into_iter().filter(is_newer).map(|(id, _)| Id(id)));
        }
        let mut loads = stream::iter(changed).map(|id| self.load(id)).buffer_unordered(BATCH);
        while let Some(loaded) = loads.next().await {
            match loaded {
                Ok(game) => self.watchers.publish(&game),
                Err(problem) if problem.is_unavailable() => return Err(problem),
                Err(_) => {}
            }
        }
        Ok(())
    }

    async fn purge_replies(&self) -> Result<bool> {
        let Some(last) = self.store.read(|conn| replies::expired(conn, clock::now(), PURGE_BATCH)).await? else {
            return Ok(false);
        };
        Ok(self.store.write(move |conn| replies::purge(conn, last)).await? >= PURGE_BATCH as usize)
    }

    async fn finish_erasures(&'static self) -> Result<bool> {
        for player in self.store.read(|conn| accounts::due_for_erasure(conn, clock::now())).await? {
            self.erase_from_games(Id(player)).await?;
            self.store.write(move |conn| accounts::forget_player(conn, player)).await?;
        }
        Ok(false)
    }
}
