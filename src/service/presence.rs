//! Who is connected, to this instance or to any other.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use parking_lot::Mutex;

use super::Base;
use crate::{
    clock::{Millis, SECOND},
    error::{Error, Outage, Result},
    id::Id,
    limits,
    store::{Notice, presence},
};

pub const GRACE: Millis = limits::GRACE_SECONDS * SECOND;
/// An instance reports at least this often, and is given up for dead after [`GRACE`] without.
const REPORT_PERIOD: Millis = 2 * SECOND;
const BATCH: usize = 1000;

pub struct Presence {
    base: Base,
    visits: Mutex<HashMap<Id, Visit>>,
    /// This instance's id in the database, and when it last reported.
    enrolment: Mutex<(i64, Millis)>,
    is_closed: AtomicBool,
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
pub struct Connection(Arc<Presence>, Id);

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.base.metrics.watches.dec();
        self.0.update(self.1, |visit| visit.connections -= 1);
    }
}

impl Presence {
    pub(super) fn new(base: Base) -> Arc<Presence> {
        Presence { base, visits: Mutex::default(), enrolment: Mutex::default(), is_closed: false.into() }.into()
    }

    fn update<T>(&self, player: Id, change: impl FnOnce(&mut Visit) -> T) -> T {
        let mut visits = self.visits.lock();
        let visit = visits.entry(player).or_default();
        visit.seen_at = self.base.clock.now();
        change(visit)
    }

    pub(super) fn close(&self) {
        self.is_closed.store(true, Ordering::SeqCst);
    }

    /// Its caller holds the lock of the list that it joins, so that a shutdown either refuses or dismisses it.
    pub fn connect(self: &Arc<Self>, player: Id) -> Result<Connection> {
        if self.is_closed.load(Ordering::SeqCst) {
            return Err(Outage::Shutdown.into());
        }
        self.update(player, |visit| {
            (visit.connections < limits::WATCHES).then(|| visit.connections += 1).ok_or(Error::TooManyWatches)
        })?;
        self.base.metrics.watches.inc();
        Ok(Connection(self.clone(), player))
    }

    /// For a player who shows that they are there by polling.
    pub fn touch(&self, player: Id) {
        self.update(player, |_| ());
    }

    pub fn is_here(&self, player: Id) -> bool {
        self.visits.lock().get(&player).is_some_and(|visit| !visit.is_over(self.base.clock.now()))
    }

    /// Those of `players` who are connected.
    pub async fn among(&self, players: impl IntoIterator<Item = Id>) -> Result<HashSet<Id>> {
        let (mut present, elsewhere): (HashSet<_>, HashSet<_>) = players.into_iter().partition(|it| self.is_here(*it));
        let elsewhere: Vec<_> = elsewhere.into_iter().map(|player| player.0).collect();
        for players in elsewhere.chunks(BATCH).map(<[i64]>::to_vec) {
            present
                .extend(self.base.store.read(move |conn| presence::among(conn, &players)).await?.into_iter().map(Id));
        }
        Ok(present)
    }

    /// Tells the database who has come and gone. Returns whether there is more to tell.
    pub(super) async fn report(self: Arc<Self>) -> Result<bool> {
        let (store, now, (instance, reported_at)) = (&self.base.store, self.base.clock.now(), *self.enrolment.lock());
        let (came, went) = self.unreported(now);
        let changed = [&came[..], &went[..]].concat();
        if changed.is_empty() && now - reported_at < REPORT_PERIOD {
            return Ok(false);
        }
        let arrivals = came.len();
        if !store.write(move |conn| presence::report(conn, instance, now, &came, &went)).await? {
            let instance = Id::fresh().0;
            store.write(move |conn| presence::enrol(conn, instance, now)).await?;
            *self.enrolment.lock() = (instance, now);
            self.visits.lock().values_mut().for_each(|visit| visit.is_reported = false);
            return Ok(true);
        }
        *self.enrolment.lock() = (instance, now);
        let mut visits = self.visits.lock();
        for (place, player) in changed.iter().enumerate() {
            visits.entry(Id(*player)).or_default().is_reported = place < arrivals;
            if visits[&Id(*player)].is_over(now) && place >= arrivals {
                visits.remove(&Id(*player));
            }
            store.tell_self(Notice::Presence(*player));
        }
        Ok(changed.len() == BATCH)
    }

    fn unreported(&self, now: Millis) -> (Vec<i64>, Vec<i64>) {
        let (mut came, mut went) = (Vec::new(), Vec::new());
        let visits = self.visits.lock();
        for (player, visit) in visits.iter().filter(|(_, visit)| !visit.is_reported || visit.is_over(now)).take(BATCH) {
            if visit.is_over(now) { &mut went } else { &mut came }.push(player.0);
        }
        (came, went)
    }

    /// Forgets the players of an instance that has died.
    pub(super) async fn bury_the_dead(self: Arc<Self>) -> Result<bool> {
        let (store, since) = (&self.base.store, self.base.clock.now() - GRACE);
        let Some(instance) = store.read(move |conn| presence::silent_since(conn, since)).await? else {
            return Ok(false);
        };
        let players = store.write(move |conn| presence::bury(conn, instance, BATCH as i64)).await?;
        players.into_iter().for_each(|player| store.tell_self(Notice::Presence(player)));
        Ok(true)
    }
}
