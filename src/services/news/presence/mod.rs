//! Who is connected, to this instance or to any other.

use queries::Registration;

use crate::store::Signal;

pub(super) mod queries;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parking_lot::Mutex;
use talon_engine::id::PlayerId;
use talon_engine::time::{Millis, SECOND};

use crate::base::Base;
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::store::{Conn, Topic};

pub const GRACE: Millis = limits::GRACE_SECONDS * SECOND;
/// An instance reports at least this often, and is given up for dead after [`GRACE`] without.
const REPORT_PERIOD: Millis = 2 * SECOND;
const BATCH: usize = 1000;

pub struct Presence {
    base: Base,
    visits: Mutex<BTreeMap<PlayerId, Visit>>,
    registration: Mutex<Option<Registration>>,
}

#[derive(Default)]
struct Visit {
    /// Streams and long polls.
    connections: usize,
    seen_at: Millis,
    is_reported: bool,
}

impl Visit {
    fn is_over(&self, now: Millis) -> bool {
        self.connections == 0 && now - self.seen_at >= GRACE
    }
}

/// A stream or a long poll.
pub struct Connection(Arc<Presence>, PlayerId);

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.base.metrics.watches.dec();
        self.0.update(self.1, |visit| visit.connections -= 1);
    }
}

impl Presence {
    pub fn new(base: Base) -> Arc<Presence> {
        Presence { base, visits: Mutex::default(), registration: Mutex::default() }.into()
    }

    fn update<T>(&self, player: PlayerId, change: impl FnOnce(&mut Visit) -> T) -> T {
        let mut visits = self.visits.lock();
        let visit = visits.entry(player).or_default();
        visit.seen_at = self.base.clock.now();
        change(visit)
    }

    pub fn connect(self: &Arc<Self>, player: PlayerId) -> Result<Connection> {
        self.update(player, |visit| {
            (visit.connections < limits::STREAMS_AT_ONCE).then(|| visit.connections += 1).ok_or(Error::TooManyWatches)
        })?;
        self.base.metrics.watches.inc();
        Ok(Connection(self.clone(), player))
    }

    /// For a player who shows that they are there by polling.
    pub fn touch(&self, player: PlayerId) {
        self.update(player, |_| ());
    }

    /// Whether they are connected to this instance.
    pub fn is_here(&self, player: PlayerId) -> bool {
        self.visits.lock().get(&player).is_some_and(|visit| !visit.is_over(self.base.clock.now()))
    }

    /// Those of `players` who are connected.
    pub async fn among(self: &Arc<Self>, players: Vec<PlayerId>) -> Result<BTreeSet<PlayerId>> {
        if players.iter().all(|player| self.is_here(*player)) {
            return Ok(BTreeSet::from_iter(players));
        }
        let presence = self.clone();
        self.base.store.read(move |conn| presence.read_among(conn, &players)).await
    }

    pub fn read_among(&self, conn: &mut Conn, players: &[PlayerId]) -> Result<BTreeSet<PlayerId>> {
        let (mut present, elsewhere): (Vec<_>, Vec<_>) = players.iter().copied().partition(|it| self.is_here(*it));
        for players in elsewhere.chunks(BATCH) {
            present.extend(queries::among(conn, players)?);
        }
        Ok(BTreeSet::from_iter(present))
    }

    /// Writes who has connected and disconnected, which also reveals whether the database has gone back in time.
    /// Returns whether there is more to write.
    pub async fn report(self: Arc<Self>) -> Result<bool> {
        let (store, now) = (&self.base.store, self.base.clock.now());
        let Some(last) = self.registration.lock().clone() else {
            self.set_registration(store.write(move |tx| queries::register(tx, now)).await?);
            return Ok(true);
        };
        let (came, went) = self.unreported(now);
        let changed = [&came[..], &went[..]].concat();
        if changed.is_empty() && now - last.row.seen_at < REPORT_PERIOD {
            return Ok(false);
        }
        let arrivals = came.len();
        let report = store.write(move |tx| {
            came.iter().chain(&went).for_each(|player| tx.announce(Topic::Presence(*player)));
            let is_as_left = queries::report(tx, &last, now, &came, &went)?;
            // It registers again in the same transaction, or the database could go back unnoticed in between.
            (!is_as_left).then(|| queries::register(tx, now)).transpose()
        });
        if let Some(new_registration) = report.await? {
            self.set_registration(new_registration);
            store.tell_self(Signal::Rewound);
            return Ok(true);
        }
        self.registration.lock().iter_mut().for_each(|last| last.row.seen_at = now);
        let mut visits = self.visits.lock();
        for (place, player) in changed.iter().enumerate() {
            visits.entry(*player).or_default().is_reported = place < arrivals;
            if visits[player].is_over(now) && place >= arrivals {
                visits.remove(player);
            }
        }
        Ok(changed.len() == BATCH)
    }

    fn set_registration(&self, registration: Registration) {
        *self.registration.lock() = Some(registration);
        self.visits.lock().values_mut().for_each(|visit| visit.is_reported = false);
    }

    fn unreported(&self, now: Millis) -> (Vec<PlayerId>, Vec<PlayerId>) {
        let (mut came, mut went) = (Vec::new(), Vec::new());
        let visits = self.visits.lock();
        for (player, visit) in visits.iter().filter(|(_, visit)| !visit.is_reported || visit.is_over(now)).take(BATCH) {
            if visit.is_over(now) { &mut went } else { &mut came }.push(*player);
        }
        (came, went)
    }

    /// Forgets the players of an instance that has died.
    pub async fn remove_dead_instances(self: Arc<Self>) -> Result<bool> {
        let (store, since) = (&self.base.store, self.base.clock.now() - GRACE);
        let Some(instance) = store.read(move |conn| queries::silent_since(conn, since)).await? else {
            return Ok(false);
        };
        let players = store.read(move |conn| queries::players_at(conn, instance, BATCH)).await?;
        let removal = store.write(move |tx| {
            players.iter().for_each(|player| tx.announce(Topic::Presence(*player)));
            queries::remove_dead_instance(tx, instance, &players)
        });
        removal.await?;
        Ok(true)
    }
}
