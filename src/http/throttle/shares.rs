//! Each player's shares of an instance: a few requests at a time, and so much work a second.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::base::Actor;
use crate::error::{Fault, Result};
use crate::games::Reply;
use crate::limits;
use crate::limits::Rate;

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

/// A player has a share for each, so that nothing they read or are sent can cost them a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Moves,
    Streams,
    Exports,
    /// Of codes and tokens, from an address that has sent too many wrong ones.
    Guesses,
    Other,
}

struct Share {
    /// All that they have been charged is paid off by then.
    paid_at: Mutex<Instant>,
    running: Arc<Semaphore>,
}

impl Share {
    /// Returns when that is paid off.
    fn charge(&self, time: Duration) -> Instant {
        let mut paid_at = self.paid_at.lock();
        *paid_at = Instant::now().max(*paid_at) + time;
        *paid_at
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
        self.share.charge(limits::WORK.period * cost.units());
    }

    /// For a request that goes on to wait, rather than to work.
    pub fn step_aside(&mut self) {
        self.place = None;
    }
}

/// Charges a player for the work of one of their streams.
pub struct Meter(Arc<Share>);

impl Meter {
    /// Charges for a chunk of that much text, and returns when the stream may send its next. Meanwhile its mailbox
    /// gathers the changes, so a stream that is held back gets fewer messages, and misses nothing.
    pub fn charge(&self, bytes: usize, is_compressed: bool) -> Instant {
        let units = (0.25 + bytes as f32 / 8192.0) * if is_compressed { 4.0 } else { 1.0 };
        let Rate { burst, period } = limits::SENDING;
        self.0.charge(period.mul_f32(units)).checked_sub(period * burst).unwrap_or_else(Instant::now)
    }
}

#[derive(Default)]
pub struct Shares(Mutex<HashMap<(Actor, Purpose), Arc<Share>>>);

impl Shares {
    fn share(&self, player: Actor, purpose: Purpose) -> Arc<Share> {
        let fresh = || Share { paid_at: Instant::now().into(), running: Semaphore::new(limits::AT_ONCE).into() }.into();
        self.0.lock().entry((player, purpose)).or_insert_with(fresh).clone()
    }

    pub fn meter(&self, player: Actor) -> Meter {
        Meter(self.share(player, Purpose::Streams))
    }

    /// A player's further requests wait here, behind their own, so no queue further in holds many of one player's.
    pub async fn admit(&self, player: Actor, purpose: Purpose) -> Result<Admission> {
        let share = self.share(player, purpose);
        share.unless_in_debt(0)?;
        share.charge(limits::WORK.period);
        let place = share.running.clone().acquire_owned().await.ok();
        // Those before it may have cost much.
        share.unless_in_debt(1).map(|()| Admission { share, place })
    }

    /// Forgets the players who owe nothing.
    pub fn tidy(&self) {
        let mut shares = self.0.lock();
        shares.retain(|_, share| Arc::strong_count(share) > 1 || *share.paid_at.lock() > Instant::now());
        shares.shrink_to_fit();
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
        let admit = |player| shares.admit(Actor::Stranger(player), Purpose::Other).now_or_never().map(Result::unwrap);
        let mut running: Vec<_> = (0..limits::AT_ONCE).map(|_| admit(1).unwrap()).collect();
        assert!(admit(1).is_none() && admit(2).is_some());
        let mut waiting = Box::pin(shares.admit(Actor::Stranger(1), Purpose::Other));
        assert!((&mut waiting).now_or_never().is_none());
        running[0].charge(Cost::Listed(1_000_000));
        running[0].step_aside();
        assert_eq!(waiting.await.err().map(|error| Problem::from(error).status), Some(429));
    }

    #[tokio::test]
    async fn a_players_streams_share_one_allowance_and_neither_they_nor_reading_cost_a_move() {
        let shares = Shares::default();
        let [first, second, anothers] = [1, 1, 2].map(|player| shares.meter(Actor::Stranger(player)));
        assert!(first.charge(3000, true) <= Instant::now());
        first.charge(100_000_000, false);
        assert!(second.charge(1, false) > Instant::now() && anothers.charge(1, false) <= Instant::now());
        shares.admit(Actor::Stranger(1), Purpose::Other).await.unwrap().charge(Cost::VersionsRead(10_000_000));
        assert!(
            shares.admit(Actor::Stranger(1), Purpose::Other).await.is_err()
                && shares.admit(Actor::Stranger(1), Purpose::Moves).await.is_ok()
        );
    }
}
