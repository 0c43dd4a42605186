//! When someone walks out of a quick match, the others wait again, at a new table that their apps can ask for.

use std::sync::Arc;
use std::time::Duration;

use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::AbortReason;
use tokio::time::{sleep, timeout};

use super::Matchmaker;
use super::pairing::AWAY_AFTER;
use super::seating::SeatRequest;
use crate::base::IdempotencyKey;
use crate::common::error::{Outage, Result};
use crate::games::Call;
use crate::store::jobs::{self, Job};

/// How many walkouts in a row are followed to the player's present table.
const LONGEST_CHAIN: usize = 8;
/// For the job that seats the player, which usually takes a few milliseconds.
const JOB_TIMEOUT: Duration = Duration::from_secs(3);
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// `None` in place of a refusal.
fn allowed<T>(outcome: Result<T>) -> Result<Option<T>> {
    outcome.map(Some).or_else(|error| if error.is_refusal() { Ok(None) } else { Err(error) })
}

impl Matchmaker {
    /// The job may run twice, so it has a key, whose receipt names the new table. No request can send the same key, as no
    /// header has a line break.
    fn requeueing_key(&self, aborted: GameId, player: PlayerId) -> IdempotencyKey {
        let expires_at = self.games.base.clock.now() + self.games.base.key_lifetime;
        IdempotencyKey::new(player.into(), &format!("wait again\n{aborted}"), ("", &[]), expires_at)
    }

    /// Has a player wait again, for a game like the one that somebody else has aborted.
    pub async fn wait_again(self: &Arc<Self>, aborted: GameId, player: PlayerId) -> Result<()> {
        let seating = async {
            let (aborted, seat) = self.games.seat(player, aborted).await?;
            let call = Call { key: self.requeueing_key(aborted.id, player), ..Call::by(player) };
            let wait = aborted.wait_of(player);
            let bots_after = wait.bots.map(|(at, _)| at - wait.since);
            // A whole turn has gone by before a no-show, so they count as gone unless they show that they are there.
            let waited = if aborted.progress.abort_reason == Some(AbortReason::NoShow) { AWAY_AFTER } else { 0 };
            let entropy = aborted.entropy().swap_remove(seat);
            let setups = aborted.setups_accepted_by(player).into();
            self.seat(SeatRequest { call, setups, entropy, bots_after, waited, has_asked: false }).await
        };
        // Someone who may not have a quick match now is owed none.
        allowed(seating.await).map(drop)
    }

    /// The table at which the player now waits or plays in place of this one.
    pub async fn next_table(&self, player: PlayerId, id: GameId) -> Result<Option<GameId>> {
        let (mut table, _) = self.games.seat(player, id).await?;
        let search = async {
            for _ in 0..LONGEST_CHAIN {
                let Some(next) = self.requeued_at(table.id, player).await? else { break };
                let Some((next, _)) = allowed(self.games.seat(player, next).await)? else { break };
                if next.is_open_for(player) {
                    return Ok(Some(next.id));
                }
                table = next;
            }
            Ok(None)
        };
        timeout(JOB_TIMEOUT, search).await.map_err(|_| Outage::Overload)?
    }

    /// Waits for as long as the job that decides it is pending.
    async fn requeued_at(&self, aborted: GameId, player: PlayerId) -> Result<Option<GameId>> {
        loop {
            let key = self.requeueing_key(aborted, player);
            // The job is deleted after its receipt is stored, so the job must be read first.
            let look =
                self.games.base.store.read(move |conn| {
                    Ok((jobs::is_pending(conn, Job::WaitAgain(aborted, player))?, key.receipt(conn)?))
                });
            match look.await? {
                (true, None) => sleep(BETWEEN_LOOKS).await,
                (_, receipt) => return Ok(receipt.map(|receipt| receipt.subject.into())),
            }
        }
    }
}
