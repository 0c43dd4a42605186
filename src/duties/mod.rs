//! Sees that what the server owes games gets done: bots' turns, timeouts and expiry.

mod outages;
mod queries;
mod referee;

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use queries::Slot;
use talon_engine::id::Id;
use talon_engine::table::{Change, Version};
use talon_engine::time::{Millis, SECOND};
use tokio::spawn;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use crate::base::Base;
use crate::error::Result;
use crate::games::{Consequence, Games, game_of};
use crate::store::Conn;
use crate::store::schema::GameRow;

const BATCH: usize = 128;
/// How long a claim on a due game keeps other instances off it.
const LEASE: Millis = 5 * SECOND;
/// How long a game that could not be attended to is left alone.
const FAILURE_PAUSE: Millis = 30 * SECOND;
/// Beyond this, due games wait in the database.
const MOST_ATTENDED: usize = 4096;

/// A game, and the version at which the server owes it something.
pub type DueGame = (Id, Version);

/// Passes on the games that a commit has made due, so that a bot's reply need not wait for the next sweep.
pub struct DutyBell(pub UnboundedSender<DueGame>);

impl Consequence for DutyBell {
    fn committed(&self, Change { game, .. }: &Change) {
        if game.duty(game.progress.updated_at).is_some() {
            self.0.send((game.id, game.version)).ok();
        }
    }
}

pub struct Duties {
    base: Base,
    games: Arc<Games>,
    attended: Mutex<HashSet<DueGame>>,
    last_beat: Mutex<Millis>,
}

/// A lease on a game that is due, or the true deadline of one whose stored deadline was early.
fn slot_for(row: &GameRow, now: Millis) -> Slot {
    match game_of(row) {
        Ok(game) if game.duty(now).is_none() => Slot { id: row.id, due_at: game.due_at(), leased_until: None },
        _ => Slot { id: row.id, due_at: row.due_at, leased_until: Some(now + LEASE) },
    }
}

impl Duties {
    pub fn new(games: Arc<Games>) -> Duties {
        Duties { base: games.base.clone(), games, attended: Mutex::default(), last_beat: Mutex::default() }
    }

    /// Takes up the games that this instance has just made due.
    pub async fn answer(self: Arc<Self>, mut bell: UnboundedReceiver<DueGame>) {
        while let Some(due) = bell.recv().await {
            spawn(self.clone().attend(due));
        }
    }

    /// Takes up the games that have fallen due, or whose instance has failed them. Returns whether there may be more.
    pub async fn sweep(self: Arc<Self>) -> Result<bool> {
        // First, so that an outage is on record before anyone is timed out by it.
        self.beat().await?;
        let (claimed, has_more) = self.claim().await?;
        claimed.into_iter().for_each(|due| drop(spawn(self.clone().attend(due))));
        Ok(has_more)
    }

    pub async fn beat(&self) -> Result<()> {
        let (clock, now) = (self.base.clock.clone(), self.base.clock.now());
        if now.abs_diff(*self.last_beat.lock()) >= SECOND as u64 {
            self.base.store.write(move |conn| outages::beat(conn, clock.now())).await?;
            *self.last_beat.lock() = now;
        }
        Ok(())
    }

    pub async fn claim(&self) -> Result<(Vec<DueGame>, bool)> {
        let (store, now) = (&self.base.store, self.base.clock.now());
        if self.attended.lock().len() >= MOST_ATTENDED
            || !store.read(move |conn| queries::is_any_due(conn, now)).await?
        {
            return Ok((Vec::new(), false));
        }
        let claim = move |conn: &mut Conn| {
            let rows = queries::lock_due(conn, now, BATCH as i64)?;
            let slots: Vec<_> = rows.iter().map(|row| slot_for(row, now)).collect();
            queries::set_all(conn, &slots)?;
            let leased = rows.iter().zip(&slots).filter(|(_, slot)| slot.leased_until.is_some());
            Ok((leased.map(|(row, _)| (Id(row.id), row.version)).collect(), rows.len() == BATCH))
        };
        Ok(store.write(claim).await?)
    }

    pub async fn attend(self: Arc<Self>, due @ (id, version): DueGame) {
        if self.attended.lock().len() >= MOST_ATTENDED || !self.attended.lock().insert(due) {
            return;
        }
        let games = self.games.clone();
        // A task of its own, so that a panic ends only that. After an outage, the lease runs out by itself.
        let cause = match spawn(async move { referee::attend(&games, id, version).await }).await {
            Ok(outcome) => outcome.err().filter(|error| !error.is_unavailable()).map(|error| error.loggable()),
            Err(panic) => Some(panic.to_string()),
        };
        if let Some(cause) = cause {
            tracing::error!(game = %id, cause, "cannot attend to this game, and will try again shortly");
            let until = self.base.clock.now() + FAILURE_PAUSE;
            self.base.store.write(move |conn| queries::set_aside(conn, id.0, version, until)).await.ok();
        }
        self.attended.lock().remove(&due);
    }
}
