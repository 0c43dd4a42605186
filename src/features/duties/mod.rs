//! What the server does by itself in a game: bots' turns, timeouts and expiry.

mod outages;
mod referee;

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use talon_engine::id::GameId;
use talon_engine::table::{Duty, Version};
use talon_engine::time::{Millis, SECOND};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use crate::base::jobs::JobResult;
use crate::common::error::{Error, Result};
use crate::games::{BOT_LEASE, Change, Consequence, Games, StoredGame};

/// Beyond this, due games wait in the database.
pub const MOST_DUTIES_AT_ONCE: usize = 4096;

/// Passes on the games that a commit has made due, so that a bot's reply need not wait for its job.
pub struct DueGameSender(pub UnboundedSender<StoredGame>);

impl Consequence for DueGameSender {
    fn committed(&self, Change { game, .. }: &Change) {
        if game.duty(game.progress.updated_at).is_some() {
            self.0.send(game.clone()).ok();
        }
    }
}

pub struct Duties {
    games: Arc<Games>,
    under_way: Mutex<HashSet<(GameId, Version)>>,
    last_beat: Mutex<Millis>,
}

/// Keeps this instance from doing the same duty twice at once.
struct DutyGuard<'a>(&'a Duties, (GameId, Version));

impl Drop for DutyGuard<'_> {
    fn drop(&mut self) {
        self.0.under_way.lock().remove(&self.1);
    }
}

impl Duties {
    pub fn new(games: Arc<Games>) -> Duties {
        Duties { games, under_way: Mutex::default(), last_beat: Mutex::default() }
    }

    /// Takes up the games that this instance has just made due. If one fails, its job tries again and reports it.
    pub async fn run_due_games(self: Arc<Self>, mut due_games: UnboundedReceiver<StoredGame>) {
        while let Some(game) = due_games.recv().await {
            let duties = self.clone();
            tokio::spawn(async move { duties.do_duty(game).await.ok() });
        }
    }

    pub async fn run_job(&self, id: GameId) -> Result<JobResult> {
        match self.games.load_stored(id).await {
            Err(Error::NoSuchGame) => Ok(JobResult::Done),
            game => self.do_duty(game?).await,
        }
    }

    /// Storing the duty's change also reschedules or removes its job.
    async fn do_duty(&self, game: StoredGame) -> Result<JobResult> {
        let (now, key) = (self.games.base.clock.now(), (game.id, game.version));
        let Some(duty) = game.duty(now) else { return Ok(game.due_at().map_or(JobResult::Done, JobResult::Later)) };
        if self.under_way.lock().len() < MOST_DUTIES_AT_ONCE && self.under_way.lock().insert(key) {
            let _guard = DutyGuard(self, key);
            if let Duty::TimeOut(_) = duty {
                // So that an outage is on record before anyone is timed out by it.
                self.beat().await?;
            }
            referee::carry_out_duty(&self.games, game, duty).await?;
        }
        Ok(JobResult::Later(now + BOT_LEASE))
    }

    /// Notes, about once a second, that an instance is serving.
    pub async fn beat(&self) -> Result<()> {
        let (clock, now) = (self.games.base.clock.clone(), self.games.base.clock.now());
        if now.abs_diff(*self.last_beat.lock()) >= SECOND as u64 {
            self.games.base.store.write(move |tx| outages::beat(tx, clock.now())).await?;
            *self.last_beat.lock() = now;
        }
        Ok(())
    }
}
