//! The background loops of every instance: running due jobs, and periodic chores.

use std::sync::Arc;
use std::time::Duration;

use tokio::spawn;
use tokio::time::sleep;

use super::{Receivers, Service};
use crate::base::jobs::{JobResult, Worker};
use crate::common::error::Result;
use crate::features::duties::MOST_DUTIES_AT_ONCE;
use crate::features::matchmaking::Matchmaker;
use crate::features::series;
use crate::management::retention::Janitor;
use crate::services::news::{News, Presence};
use crate::services::outbox::bound_backlog;
use crate::services::ratings::rerank;
use crate::store::days;
use crate::store::jobs::Job;

/// Of each kind of job that is one transaction. More would only queue for the database, ahead of players' requests.
const TRANSACTIONS_AT_ONCE: usize = 16;

const OFTEN: Duration = Duration::from_millis(250);
const TWICE_A_SECOND: Duration = Duration::from_millis(500);
const EACH_SECOND: Duration = Duration::from_secs(1);
const NOW_AND_THEN: Duration = Duration::from_secs(2);
const EVERY_FEW_SECONDS: Duration = Duration::from_secs(5);
const SELDOM: Duration = Duration::from_secs(600);

/// Runs `round` for ever: again at once if it says there is more to do, otherwise after `pause`.
/// The store has logged any failure, and the next round tries again.
fn repeat<T: Send + Sync + 'static, F: Future<Output = Result<bool>> + Send>(
    pause: Duration,
    doer: &Arc<T>,
    round: impl Fn(Arc<T>) -> F + Send + 'static,
) {
    let doer = doer.clone();
    spawn(async move {
        loop {
            if !round(doer.clone()).await.unwrap_or(false) {
                sleep(pause).await;
            }
        }
    });
}

impl Service {
    /// They run on the current runtime, for as long as that does.
    pub fn start_loops(self: &Arc<Self>, Receivers { signals, due_games }: Receivers) {
        let Service { news, matchmaker, duties, janitor, ratings, runner, .. } = &**self;
        spawn(news.clone().relay(signals));
        spawn(duties.clone().run_due_games(due_games));
        spawn(runner.clone().run_for_ever(self.clone()));
        repeat(OFTEN, duties, async |duties| duties.beat().await.map(|()| false));
        repeat(OFTEN, &news.presence, Presence::report);
        repeat(TWICE_A_SECOND, news, News::tell_of_tournaments);
        repeat(NOW_AND_THEN, &news.presence, Presence::remove_dead_instances);
        repeat(EACH_SECOND, news, async |news| news.read_switches().await.map(|_| false));
        repeat(EACH_SECOND, matchmaker, Matchmaker::merge_tables);
        repeat(EACH_SECOND, matchmaker, Matchmaker::move_flexible_callers);
        repeat(EACH_SECOND, ratings, async |ratings| ratings.tidy_boards().await);
        repeat(NOW_AND_THEN, &news.authenticator, async |authenticator| {
            authenticator.providers.renew_old_keys().await;
            Ok(false)
        });
        repeat(NOW_AND_THEN, janitor, Janitor::expire_keys);
        repeat(EVERY_FEW_SECONDS, &self.games, async |games| bound_backlog(&games.base).await.map(|()| false));
        repeat(EVERY_FEW_SECONDS, self, async |service| days::fold_marks(service.store()).await);
        repeat(SELDOM, self, async |service| {
            let (outbox, now) = (service.outbox.clone(), service.games.base.clock.now());
            service.store().write(move |tx| outbox.declare_channels(tx, now)).await.map(|_| false)
        });
        repeat(SELDOM, janitor, Janitor::expire_tournaments);
        repeat(SELDOM, janitor, Janitor::expire_games);
        repeat(SELDOM, janitor, Janitor::expire_guests);
        repeat(NOW_AND_THEN, self, async |_| {
            // mimalloc hands freed memory back to the system only when it next frees a large block, which may be never.
            drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 20)));
            Ok(false)
        });
    }
}

impl Worker for Service {
    fn room_for(&self, kind: &str) -> usize {
        match kind {
            "duty" => MOST_DUTIES_AT_ONCE,
            "webhook" => self.outbox.room_for_webhooks(),
            "push" => self.outbox.room_for_pushes(),
            _ => TRANSACTIONS_AT_ONCE,
        }
    }

    async fn run(self: Arc<Self>, job: Job, attempts: usize) -> Result<JobResult> {
        let store = &self.games.base.store;
        let games = self.games.clone();
        let accounts = self.accounts.clone();
        match job {
            Job::Duty(game) => self.duties.run_job(game).await,
            Job::NextMatch(last) => {
                store.write(move |tx| series::start_next_match(&games, tx, last)).await.map(|()| JobResult::Done)
            }
            Job::WaitAgain(aborted, player) => {
                self.matchmaker.wait_again(aborted, player).await.map(|()| JobResult::Done)
            }
            Job::Tournament(id) => self.tournaments.run_job(id).await,
            Job::Forget(player) => store.write(move |tx| accounts.forget(tx, player)).await,
            Job::Rerank(player) => store.write(move |tx| rerank(tx, player)).await.map(|()| JobResult::Done),
            Job::Restore(player) => {
                let moderation = self.moderation.clone();
                store.write(move |tx| moderation.restore_if_due(tx, player)).await
            }
            Job::RevokeAtApple { id, step } => accounts.revoke_at_apple(id, &step, attempts).await,
            Job::Webhook { id, body, .. } => self.outbox.deliver_webhook(&self.news, id, body, attempts).await,
            Job::Push { id, player, note } => self.outbox.deliver_push(&self.news, (id, player), &note, attempts).await,
        }
    }
}
