//! The loops that every instance runs. Due work is a row that any of them can claim.

mod duties;
mod hearing;
mod retention;

use std::{sync::Arc, time::Duration};

pub(super) use duties::Duties;
use retention::Janitor;
pub use retention::Retention;
use tokio::{spawn, sync::mpsc::UnboundedReceiver, time::sleep};

use super::{Accounts, Base, Games, games::Summons, presence::Presence};
use crate::{
    error::Result,
    store::{Notice, replies},
};

const SWEEP_PERIOD: Duration = Duration::from_millis(250);
const MERGE_PERIOD: Duration = Duration::from_secs(1);
const TIDY_PERIOD: Duration = Duration::from_secs(2);
const RETENTION_PERIOD: Duration = Duration::from_secs(600);
const PURGE_BATCH: usize = 1000;

pub struct Scheduler {
    base: Base,
    games: Arc<Games>,
    accounts: Arc<Accounts>,
    pub(super) duties: Arc<Duties>,
    pub(super) janitor: Arc<Janitor>,
    notices: UnboundedReceiver<Notice>,
    summons: UnboundedReceiver<Summons>,
}

/// Runs `round` for ever: again at once if it says there is more to do, otherwise after `pause`.
/// The store has logged any failure, and the next round tries again.
fn repeat<T: Clone + Send + 'static, F: Future<Output = Result<bool>> + Send>(
    pause: Duration,
    doer: T,
    round: impl Fn(T) -> F + Send + 'static,
) {
    spawn(async move {
        loop {
            if !round(doer.clone()).await.unwrap_or(false) {
                sleep(pause).await;
            }
        }
    });
}

pub(super) async fn purge_replies(Base { store, clock, .. }: Base) -> Result<bool> {
    let now = clock.now();
    Ok(store.write(move |conn| replies::purge(conn, now, PURGE_BATCH)).await?)
}

impl Scheduler {
    pub(super) fn new(
        base: Base,
        games: Arc<Games>,
        accounts: Arc<Accounts>,
        notices: UnboundedReceiver<Notice>,
        summons: UnboundedReceiver<Summons>,
        retention: Retention,
    ) -> Scheduler {
        let janitor = Janitor::new(base.clone(), accounts.clone(), retention).into();
        Scheduler {
            duties: Duties::new(base.clone(), games.clone()).into(),
            janitor,
            base,
            games,
            accounts,
            notices,
            summons,
        }
    }

    /// Runs on the current runtime, for as long as that does.
    pub fn start(self) {
        let Scheduler { base, games, accounts, duties, janitor, notices, summons } = self;
        spawn(hearing::follow(notices, base.clone(), games.clone(), accounts.clone()));
        spawn(duties.clone().answer(summons));
        repeat(SWEEP_PERIOD, duties, Duties::sweep);
        repeat(MERGE_PERIOD, games.clone(), Games::merge_tables);
        repeat(SWEEP_PERIOD, games.presence.clone(), Presence::report);
        repeat(TIDY_PERIOD, games.presence.clone(), Presence::bury_the_dead);
        repeat(RETENTION_PERIOD, janitor.clone(), Janitor::expire_games);
        repeat(RETENTION_PERIOD, janitor, Janitor::expire_guests);
        repeat(TIDY_PERIOD, base.clone(), purge_replies);
        repeat(TIDY_PERIOD, accounts.clone(), async |accounts| {
            accounts.providers.renew_old_keys().await;
            Ok(false)
        });
        repeat(TIDY_PERIOD, accounts, async |accounts| accounts.review_due().await);
        repeat(TIDY_PERIOD, games.clone(), Games::purge_emotes);
        for courier in games.outbox.couriers() {
            repeat(SWEEP_PERIOD, (courier, games.clone()), |(courier, games)| courier.deliver_due(games));
        }
    }
}
