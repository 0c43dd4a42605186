//! Each player's share of an instance: a few requests at a time, and so much work a second.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use talon_engine::id::Id;
use talon_engine::table::Game;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::{Fault, Result};
use crate::limits;

/// What a request costs on top of the one unit that every request does. A unit is about a move's work.
#[derive(Clone, Copy)]
pub enum Cost<'a> {
    BodyBytes(usize),
    VersionsRead(i64),
    Listed(usize),
    Counted(usize),
    SeatsRenamed(usize),
    Challenged(usize),
    Hint,
    Review,
    /// The replies that a change may set off.
    Bots(&'a Game),
}

impl Cost<'_> {
    fn units(self) -> u32 {
        (match self {
            Cost::BodyBytes(bytes) => bytes / 512,
            Cost::VersionsRead(versions) => versions.max(0) as usize / 40,
            Cost::Listed(items) => items / 4,
            Cost::Counted(rows) => rows / 500,
            Cost::SeatsRenamed(seats) => 2 * seats,
            Cost::Challenged(players) => 20 * players,
            Cost::Hint => 20,
            Cost::Review => 100,
            Cost::Bots(game) => game.bots().count(),
        }) as u32
    }
}

struct Share {
    /// All that they have been charged is paid off by then.
    paid_at: Mutex<Instant>,
    running: Arc<Semaphore>,
}

impl Share {
    fn charge(&self, units: u32) {
        let mut paid_at = self.paid_at.lock();
        *paid_at = Instant::now().max(*paid_at) + limits::WORK.period * units;
    }

    /// A cost is often known only afterwards, so a player can run into debt, and is refused until that is paid.
    fn unless_in_debt(&self, leeway: u32) -> Result<()> {
        let owed = self.paid_at.lock().saturating_duration_since(Instant::now());
        match owed.checked_sub(limits::WORK.period * (limits::WORK.burst + leeway)) {
            Some(wait) if wait > Duration::ZERO => Err(Fault::TooManyRequests { wait: wait.as_secs() + 1 }.into()),
            _ => Ok(()),
        }
    }
}

/// A request that has been let in.
pub struct Admission {
    share: Arc<Share>,
    place: Option<OwnedSemaphorePermit>,
}

impl Admission {
    pub fn charge(&self, cost: Cost) {
        self.share.charge(cost.units());
    }

    /// For a stream, whose work goes on after its request.
    pub fn meter(&self) -> Meter {
        Meter(self.share.clone())
    }

    /// For a request that goes on to wait, rather than to work.
    pub fn step_aside(&mut self) {
        self.place = None;
    }
}

/// Charges a player for the work of one of their streams.
pub struct Meter(Arc<Share>);

impl Meter {
    /// Charges for work that has been done, and waits for as long as that puts the player in debt.
    pub async fn pay(&self, cost: Cost<'_>) {
        if cost.units() > 0 {
            self.0.charge(cost.units());
            let clear_at = self.0.paid_at.lock().checked_sub(limits::WORK.period * limits::WORK.burst);
            tokio::time::sleep_until(clear_at.unwrap_or_else(Instant::now).into()).await;
        }
    }
}

#[derive(Default)]
pub struct Shares(Mutex<HashMap<Id, Arc<Share>>>);

impl Shares {
    /// A player's further requests wait here, behind their own, so no queue further in holds many of one player's.
    pub async fn admit(&self, player: Id) -> Result<Admission> {
        let fresh = || Share { paid_at: Instant::now().into(), running: Semaphore::new(limits::AT_ONCE).into() }.into();
        let share = self.0.lock().entry(player).or_insert_with(fresh).clone();
        share.unless_in_debt(0)?;
        share.charge(1);
        let place = share.running.clone().acquire_owned().await.ok();
        // Those before it may have cost much.
        share.unless_in_debt(1).map(|()| Admission { share, place })
    }

    /// Forgets the players who owe nothing.
    pub fn tidy(&self) {
        self.0.lock().retain(|_, share| Arc::strong_count(share) > 1 || *share.paid_at.lock() > Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::error::Problem;

    #[tokio::test]
    async fn further_requests_wait_behind_a_players_own_and_are_refused_if_those_cost_much() {
        let shares = Shares::default();
        let admit = |player| shares.admit(Id(player)).now_or_never().map(Result::unwrap);
        let mut running: Vec<_> = (0..limits::AT_ONCE).map(|_| admit(1).unwrap()).collect();
        assert!(admit(1).is_none() && admit(2).is_some());
        let mut waiting = Box::pin(shares.admit(Id(1)));
        assert!((&mut waiting).now_or_never().is_none());
        running[0].charge(Cost::SeatsRenamed(100_000));
        running[0].step_aside();
        assert_eq!(waiting.await.err().map(|error| Problem::from(error).status), Some(429));
    }

    #[tokio::test]
    async fn a_stream_that_reads_much_waits_and_counts_against_its_player() {
        let shares = Shares::default();
        let meter = shares.admit(Id(1)).await.unwrap().meter();
        assert!(meter.pay(Cost::VersionsRead(1)).now_or_never().is_some());
        assert!(meter.pay(Cost::VersionsRead(10_000_000)).now_or_never().is_none());
        assert!(shares.admit(Id(1)).await.is_err());
    }
}
