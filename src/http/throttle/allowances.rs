//! Each player's rate limits: a few requests at a time, and so many units of work a second.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::base::Actor;
use crate::common::error::{RequestError, Result};
use crate::common::limits;
use crate::common::limits::Rate;
use crate::games::Reply;

/// What a request costs on top of the one unit that every request does. A unit is about a move's work.
#[derive(Clone, Copy)]
pub enum Cost<'a> {
    BodyBytes(usize),
    BytesSent(usize),
    VersionsRead(i64),
    Listed(usize),
    RanksFound,
    /// It wakes every stream at the player's tables, and changes each of their tournaments.
    Renamed {
        tournaments: usize,
    },
    Challenged(usize),
    Hint,
    QrCode,
    Review,
    Export,
    SignIn,
    TournamentHeld,
    /// Its entrants and rounds are read and written whole.
    TournamentChanged {
        entrants: i64,
    },
    /// A start or a cancellation also opens or ends a game for every two of them.
    TournamentGamesChanged {
        entrants: i64,
    },
    OtherServerAsked,
    /// The bots' replies that a change may set off, and the replay that answers a repeat.
    Change(&'a Reply),
}

impl Cost<'_> {
    fn units(self) -> u32 {
        (match self {
            Cost::BodyBytes(bytes) => bytes / 512,
            Cost::VersionsRead(versions) => versions.max(0) as usize / 40,
            Cost::BytesSent(bytes) => bytes / 16_384,
            Cost::TournamentChanged { entrants } => entrants as usize / 16,
            Cost::TournamentGamesChanged { entrants } => entrants as usize / 4,
            Cost::Listed(items) => items / 4,
            Cost::RanksFound => 5,
            Cost::Renamed { tournaments } => 20 + tournaments / 4,
            Cost::Challenged(players) => 20 * players,
            Cost::Hint | Cost::QrCode => 20,
            Cost::Review | Cost::Export | Cost::SignIn | Cost::TournamentHeld | Cost::OtherServerAsked => 100,
            Cost::Change(reply) => reply.game.bots().count() + reply.replayed as usize / 20,
        }) as u32
    }
}

/// A player has a separate allowance for each purpose, so that heavy reading cannot get their moves refused.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Moves,
    Streams,
    Exports,
    /// Of codes and tokens, from an address that has sent too many wrong ones.
    Guesses,
    Other,
}

struct Allowance {
    /// When their allowance will have paid off everything charged to it so far.
    paid_at: Mutex<Instant>,
    running: Arc<Semaphore>,
}

impl Allowance {
    /// Adds `time` to what the player owes, and returns the instant at which all of it is paid off.
    fn charge(&self, time: Duration) -> Instant {
        let mut paid_at = self.paid_at.lock();
        *paid_at = Instant::now().max(*paid_at) + time;
        *paid_at
    }

    /// A cost is often known only afterwards, so a player can run into debt, and is refused until that is paid.
    fn require_within_rate_limit(&self, leeway: u32) -> Result<()> {
        let owed = self.paid_at.lock().saturating_duration_since(Instant::now());
        match owed.checked_sub(limits::WORK_RATE.period * (limits::WORK_RATE.burst + leeway)) {
            Some(wait) if wait > Duration::ZERO => {
                Err(RequestError::TooManyRequests { wait: wait.as_secs() + 1 }.into())
            }
            _ => Ok(()),
        }
    }
}

/// A request that has been let in.
pub struct Admission {
    allowance: Arc<Allowance>,
    place: Option<OwnedSemaphorePermit>,
}

impl Admission {
    pub fn charge(&self, cost: Cost) {
        self.allowance.charge(limits::WORK_RATE.period * cost.units());
    }

    /// Lets the player's next request start, while this one only waits, as a long poll does.
    pub fn release_slot(&mut self) {
        self.place = None;
    }
}

/// Charges a player for the work of one of their streams.
pub struct Meter(Arc<Allowance>);

impl Meter {
    /// Charges for a chunk of that much text, and returns when the stream may send its next. Meanwhile its mailbox
    /// gathers the changes, so a stream that is held back gets fewer messages, and misses nothing.
    pub fn charge(&self, bytes: usize, is_compressed: bool) -> Instant {
        let units = (0.25 + bytes as f32 / 8192.0) * if is_compressed { 4.0 } else { 1.0 };
        let Rate { burst, period } = limits::STREAM_RATE;
        self.0.charge(period.mul_f32(units)).checked_sub(period * burst).unwrap_or_else(Instant::now)
    }
}

#[derive(Default)]
pub struct Allowances(Mutex<HashMap<(Actor, Purpose), Arc<Allowance>>>);

impl Allowances {
    fn allowance(&self, player: Actor, purpose: Purpose) -> Arc<Allowance> {
        let fresh = || {
            Allowance { paid_at: Instant::now().into(), running: Semaphore::new(limits::REQUESTS_AT_ONCE).into() }
                .into()
        };
        self.0.lock().entry((player, purpose)).or_insert_with(fresh).clone()
    }

    pub fn meter(&self, player: Actor) -> Meter {
        Meter(self.allowance(player, Purpose::Streams))
    }

    /// A player's extra requests wait here, behind their own earlier ones, so that one player cannot fill the server's
    /// shared queues.
    pub async fn admit(&self, player: Actor, purpose: Purpose) -> Result<Admission> {
        let allowance = self.allowance(player, purpose);
        allowance.require_within_rate_limit(0)?;
        allowance.charge(limits::WORK_RATE.period);
        let place = allowance.running.clone().acquire_owned().await.ok();
        // Those before it may have cost much.
        allowance.require_within_rate_limit(1).map(|()| Admission { allowance, place })
    }

    /// Forgets the players who owe nothing.
    pub fn tidy(&self) {
        let mut allowances = self.0.lock();
        allowances
            .retain(|_, allowance| Arc::strong_count(allowance) > 1 || *allowance.paid_at.lock() > Instant::now());
        allowances.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::common::error::Problem;

    #[tokio::test]
    async fn further_requests_wait_behind_a_players_own_and_are_refused_if_those_cost_much() {
        let allowances = Allowances::default();
        let admit =
            |player| allowances.admit(Actor::Stranger(player), Purpose::Other).now_or_never().map(Result::unwrap);
        let mut running: Vec<_> = (0..limits::REQUESTS_AT_ONCE).map(|_| admit(1).unwrap()).collect();
        assert!(admit(1).is_none() && admit(2).is_some());
        let mut waiting = Box::pin(allowances.admit(Actor::Stranger(1), Purpose::Other));
        assert!((&mut waiting).now_or_never().is_none());
        running[0].charge(Cost::Listed(1_000_000));
        running[0].release_slot();
        assert_eq!(waiting.await.err().map(|error| Problem::from(error).status), Some(429));
    }

    #[tokio::test]
    async fn a_players_streams_share_one_allowance_and_neither_they_nor_reading_cost_a_move() {
        let allowances = Allowances::default();
        let [first, second, anothers] = [1, 1, 2].map(|player| allowances.meter(Actor::Stranger(player)));
        assert!(first.charge(3000, true) <= Instant::now());
        first.charge(100_000_000, false);
        assert!(second.charge(1, false) > Instant::now() && anothers.charge(1, false) <= Instant::now());
        allowances.admit(Actor::Stranger(1), Purpose::Other).await.unwrap().charge(Cost::VersionsRead(10_000_000));
        assert!(
            allowances.admit(Actor::Stranger(1), Purpose::Other).await.is_err()
                && allowances.admit(Actor::Stranger(1), Purpose::Moves).await.is_ok()
        );
    }
}
