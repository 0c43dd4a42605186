//! The loops that every instance runs. Due work is a row that any of them can claim.

use std::sync::Arc;
use std::time::Duration;

use tokio::spawn;
use tokio::time::sleep;

use super::{Bells, Service};
use crate::duties::Duties;
use crate::error::Result;
use crate::news::Presence;
use crate::retention::Janitor;
use crate::series;
use crate::store::stay_private;
use crate::tournaments::Tournaments;

const OFTEN: Duration = Duration::from_millis(250);
const EACH_SECOND: Duration = Duration::from_secs(1);
const NOW_AND_THEN: Duration = Duration::from_secs(2);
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
    pub fn start_loops(self: &Arc<Self>, Bells { signals, due_games }: Bells) {
        let Service { news, accounts, matchmaker, duties, janitor, outbox, ratings, tournaments, .. } = &**self;
        spawn(news.clone().relay(signals));
        spawn(duties.clone().answer(due_games));
        repeat(OFTEN, duties, Duties::sweep);
        repeat(OFTEN, &news.presence, Presence::report);
        repeat(NOW_AND_THEN, &news.presence, Presence::bury_the_dead);
        repeat(EACH_SECOND, matchmaker, async |matchmaker| matchmaker.merge_tables().await);
        repeat(OFTEN, self, async |service| service.waits_to_renew.paced(service.renew_waits().await?).await);
        repeat(OFTEN, self, async |service| service.series_to_continue.paced(service.continue_series().await?).await);
        repeat(OFTEN, self, async |service| service.tournaments_to_wake.paced(service.wake_tournaments().await?).await);
        repeat(OFTEN, tournaments, Tournaments::direct_due);
        repeat(EACH_SECOND, ratings, async |ratings| ratings.tidy_boards().await);
        repeat(NOW_AND_THEN, accounts, async |accounts| accounts.update_due_seats().await);
        repeat(NOW_AND_THEN, &news.gate, async |gate| {
            gate.providers.renew_old_keys().await;
            Ok(false)
        });
        repeat(NOW_AND_THEN, janitor, Janitor::expire_keys);
        repeat(NOW_AND_THEN, &self.games.base.store, async |store| {
            Ok(store.read(stay_private).await.map(|()| false)?)
        });
        repeat(SELDOM, janitor, Janitor::expire_games);
        repeat(SELDOM, janitor, Janitor::expire_guests);
        repeat(NOW_AND_THEN, self, async |_| {
            // mimalloc hands freed memory back to the system only when it next frees a large block, which may be never.
            drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 20)));
            Ok(false)
        });
        for courier in &outbox.couriers {
            let news = news.clone();
            repeat(OFTEN, courier, move |courier| courier.deliver_due(news.clone()));
        }
    }

    pub(super) async fn renew_waits(&self) -> Result<bool> {
        self.waits_to_renew.do_due(&self.games, |call, aborted| self.matchmaker.wait_again(call, aborted)).await
    }

    pub(super) async fn continue_series(&self) -> Result<bool> {
        self.series_to_continue
            .do_due(&self.games, |call, last| series::start_next_match(&self.games, call, last))
            .await
    }

    pub(super) async fn wake_tournaments(&self) -> Result<bool> {
        self.tournaments_to_wake.do_due(&self.games, |call, _| self.tournaments.wake(call.player)).await
    }
}
