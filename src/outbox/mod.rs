//! What is sent to other servers: webhooks and push messages. Each is a job, which is written along with its cause.

pub mod push;
mod webhooks;

use std::time::Duration;

pub use push::{Note, Occasion, TurnPushes};
use push::{Push, pushes_for};
use serde::Serialize;
use talon_engine::id::{MessageId, PlayerId};
use talon_engine::table::Change;
use talon_engine::time::Millis;
use webhooks::webhooks_for;
pub use webhooks::{ChallengeMessage, WebhookMessage, Webhooks};

use crate::error::{Outage, Result};
use crate::games::Consequence;
use crate::jobs::{Outcome, RETRY_SECONDS};
use crate::metrics::Results;
use crate::news::News;
use crate::store::Tx;

const TIMEOUT: Duration = Duration::from_secs(10);

/// How an attempt went.
pub enum Delivery {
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

#[derive(Default)]
pub struct Outbox {
    webhooks: Option<Webhooks>,
    push: Option<Push>,
    /// For each of the two.
    most_in_flight: usize,
}

impl Outbox {
    pub fn new(webhooks: Option<Webhooks>, push: Option<Push>, most_in_flight: usize) -> Outbox {
        let channels = usize::from(webhooks.is_some()) + usize::from(push.is_some());
        Outbox { webhooks, push, most_in_flight: most_in_flight.div_ceil(channels.max(1)) }
    }

    pub fn room_for_webhooks(&self) -> usize {
        self.webhooks.as_ref().map_or(0, |_| self.most_in_flight)
    }

    pub fn room_for_pushes(&self) -> usize {
        self.push.as_ref().map_or(0, |_| self.most_in_flight)
    }

    /// Unless webhooks are off.
    pub fn webhook(&self, tx: &mut Tx, message: &impl Serialize, now: Millis) {
        if self.webhooks.is_some() {
            tx.enqueue(webhooks::job_of(message), now);
        }
    }

    /// Unless push is off.
    pub fn push(&self, tx: &mut Tx, note: &Note, player: PlayerId, now: Millis) {
        if self.push.is_some() {
            tx.enqueue(note.job(player), now);
        }
    }

    pub async fn deliver_webhook(&self, news: &News, id: MessageId, body: &str, attempts: usize) -> Result<Outcome> {
        let delivery = self.webhooks.as_ref().ok_or(Outage::Shutdown)?.attempt(id, body, news).await;
        settle(delivery, id, attempts, &news.games.base.metrics.webhooks, news)
    }

    pub async fn deliver_push(
        &self,
        news: &News,
        (id, player): (MessageId, PlayerId),
        note: &str,
        attempts: usize,
    ) -> Result<Outcome> {
        let delivery = self.push.as_ref().ok_or(Outage::Shutdown)?.attempt(player, note, attempts, news).await;
        settle(delivery, id, attempts, &news.games.base.metrics.pushes, news)
    }
}

/// Counts the attempt. Unlike other jobs, a message is given up once it has had each retry.
fn settle(
    delivery: Result<Delivery>,
    id: MessageId,
    attempts: usize,
    counter: &Results,
    news: &News,
) -> Result<Outcome> {
    let delivery = match delivery {
        Err(error) if error.is_unavailable() => return Err(error),
        Err(error) if error.is_refusal() => Delivery::Skipped,
        other => other.unwrap_or_else(|error| Delivery::Failed(error.loggable(), 0)),
    };
    let (result, outcome) = match delivery {
        Delivery::Delivered => ("delivered", Outcome::Done),
        Delivery::Skipped => ("skipped", Outcome::Done),
        Delivery::Split => ("split", Outcome::Done),
        Delivery::Postponed(span) => ("postponed", Outcome::Again(news.games.base.clock.now() + span)),
        Delivery::Failed(cause, least_seconds) if attempts < RETRY_SECONDS.len() => {
            ("retried", Outcome::Failed { cause, least_seconds })
        }
        Delivery::Failed(cause, _) | Delivery::Refused(cause) => {
            tracing::warn!(id = format!("msg_{id}"), cause, "a message was not delivered, and is dropped");
            ("dropped", Outcome::Done)
        }
    };
    counter.get_or_create(&[("result", result)]).inc();
    Ok(outcome)
}

impl Consequence for Outbox {
    fn write(&self, tx: &mut Tx, change: &Change) -> Result<()> {
        let webhooks = self.webhooks.iter().flat_map(|_| webhooks_for(change));
        let pushes = self.push.iter().flat_map(|_| pushes_for(change));
        webhooks.chain(pushes).for_each(|job| tx.enqueue(job, change.game.progress.updated_at));
        Ok(())
    }
}
