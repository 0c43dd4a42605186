//! Takes one channel's messages from the database as they fall due, and keeps count of the attempts.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use talon_engine::id::Id;
use talon_engine::time::{Millis, SECOND};
use tokio::sync::{Notify, Semaphore};

use super::push::Push;
use super::queries;
use super::webhooks::Webhooks;
use crate::error::Result;
use crate::news::News;
use crate::store::Conn;
use crate::store::schema::OutboxRow;

pub const TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than an attempt takes. One that outlasts it is merely repeated.
const LEASE: Millis = 20 * SECOND;
/// The seconds to wait after each failure; then the message is dropped.
const BACK_OFF: [i64; 10] = [1, 5, 30, 120, 600, 1800, 3600, 7200, 18_000, 36_000];
const BATCH: usize = 128;
/// Between rounds, so that many messages share each write.
const ROUND_PAUSE: Duration = Duration::from_millis(20);
const IDLE_PAUSE: Duration = Duration::from_millis(500);

pub enum Channel {
    Webhooks(Box<Webhooks>),
    Push(Box<Push>),
}

/// How an attempt went.
pub enum Outcome {
    Delivered,
    /// There was no need for it after all.
    Skipped,
    /// Several messages have taken its place.
    Split,
    /// It is too soon to tell, for so long.
    Postponed(Millis),
    /// Why, and the seconds to wait at least.
    Failed(String, i64),
    /// It would be no use to try again.
    Refused(String),
}

pub struct Courier {
    pub channel: Channel,
    stirred: Notify,
    in_flight: Arc<Semaphore>,
    /// Attempts that have ended, and when to try each again if at all.
    ended: Mutex<Vec<(i64, Option<Millis>)>>,
}

impl Courier {
    pub fn new(channel: Channel, most_in_flight: usize) -> Arc<Courier> {
        let in_flight = Semaphore::new(most_in_flight).into();
        Courier { channel, stirred: Notify::new(), in_flight, ended: Mutex::default() }.into()
    }

    pub fn wake(&self) {
        self.stirred.notify_one();
    }

    /// Notes the attempts that have ended, and starts as many as there is room for. Each holds only its own place, so
    /// that a slow one holds up no other.
    pub async fn deliver_due(self: Arc<Self>, news: Arc<News>) -> Result<bool> {
        let (base, is_push) = (&news.games.base, matches!(self.channel, Channel::Push(_)));
        let (ended, now) = (std::mem::take(&mut *self.ended.lock()), base.clock.now());
        let room = self.in_flight.available_permits().min(BATCH);
        if ended.is_empty()
            && (room == 0 || !base.store.read(move |conn| queries::is_any_due(conn, is_push, now)).await?)
        {
            tokio::time::timeout(IDLE_PAUSE, self.stirred.notified()).await.ok();
            return Ok(true);
        }
        // If this fails, the claims lapse and the messages go out again.
        let round = move |conn: &mut Conn| {
            queries::settle(conn, &ended).and_then(|()| queries::claim(conn, is_push, now, room, now + LEASE))
        };
        let claimed = base.store.write(round).await?;
        let is_behind = claimed.len() == BATCH;
        for row in claimed {
            let (courier, news, place) = (self.clone(), news.clone(), self.in_flight.clone().try_acquire_owned());
            tokio::spawn(async move {
                let outcome = courier.attempt(row, &news).await;
                courier.ended.lock().push(outcome);
                drop(place);
                courier.wake();
            });
        }
        if !is_behind {
            tokio::time::sleep(ROUND_PAUSE).await;
        }
        Ok(true)
    }

    /// Returns the message's id, and when to try again if at all.
    async fn attempt(&self, row: OutboxRow, news: &News) -> (i64, Option<Millis>) {
        let metrics = &news.games.base.metrics;
        let (what, counter, outcome) = match &self.channel {
            Channel::Webhooks(webhooks) => ("webhook", &metrics.webhooks, webhooks.attempt(&row, news).await),
            Channel::Push(push) => ("push message", &metrics.pushes, push.attempt(&row, news).await),
        };
        let outcome = outcome.unwrap_or_else(|error| Outcome::Failed(error.loggable(), 0));
        let (result, pause) = match (&outcome, BACK_OFF.get(row.attempts as usize)) {
            (Outcome::Delivered, _) => ("delivered", None),
            (Outcome::Skipped, _) => ("skipped", None),
            (Outcome::Split, _) => ("split", None),
            (Outcome::Postponed(span), _) => ("postponed", Some(*span)),
            // The jitter keeps the retries of one outage from arriving together.
            (Outcome::Failed(_, least), Some(seconds)) => {
                ("retried", Some(seconds.max(least) * rand::random_range(SECOND..SECOND * 5 / 4)))
            }
            (Outcome::Failed(..) | Outcome::Refused(_), _) => ("dropped", None),
        };
        counter.get_or_create(&[("result", result)]).inc();
        if let Outcome::Failed(failure, _) | Outcome::Refused(failure) = outcome {
            tracing::warn!(id = format!("msg_{}", Id(row.id)), failure, result, "a {what} was not delivered");
        }
        (row.id, pause.map(|span| news.games.base.clock.now() + span))
    }
}
