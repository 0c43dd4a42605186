//! Telling a tournament's followers that it has a new version. A thousand may follow one that changes many times a second,
//! so its version is read once for all of them, and only now and then.

use std::sync::Arc;
use std::time::Duration;

use talon_engine::id::{PlayerId, TournamentId};
use tokio::time::timeout;

use super::News;
use super::hub::{Subscription, Waking};
use crate::common::error::Result;
use crate::store::{Topic, tournaments};

const TOURNAMENTS_AT_ONCE: usize = 500;

impl News {
    /// Returns whether there may be more to tell.
    pub async fn tell_of_tournaments(self: Arc<Self>) -> Result<bool> {
        let changed = &self.hub.changed_tournaments;
        let ids = Vec::from_iter(changed.lock().extract_if(.., |_| true).take(TOURNAMENTS_AT_ONCE));
        if ids.is_empty() {
            return Ok(false);
        }
        let wanted = ids.clone();
        let versions = self.games.base.store.read(move |conn| tournaments::versions(conn, &wanted)).await;
        for (id, version) in versions.inspect_err(|_| changed.lock().extend(&ids))? {
            self.hub.deliver_tournament(id, version);
        }
        Ok(ids.len() == TOURNAMENTS_AT_ONCE)
    }

    /// Returns once the tournament is past version `after`, or else after `wait`. It needs no player.
    pub async fn await_tournament(&self, id: TournamentId, after: i64, wait: Duration) -> Result<()> {
        let mut subscription = Subscription::new(self.hub.clone(), PlayerId::default(), Waking::Always);
        subscription.listen_to(Topic::Tournament(id));
        let mut version =
            self.games.base.store.read(move |conn| tournaments::versions(conn, &[id])).await?.pop().map(|it| it.1);
        let changed = async {
            while version.is_some_and(|version| version <= after) && subscription.check_open().is_ok() {
                subscription.woken().await;
                version = subscription.take_mail().and_then(|mail| mail.tournaments.get(&id).copied()).or(version);
            }
        };
        timeout(wait, changed).await.ok();
        Ok(())
    }
}
