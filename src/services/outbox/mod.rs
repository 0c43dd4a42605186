//! What is sent to other servers: webhooks and push messages. Each is a job, which is written along with its cause.

mod backlog;
mod channels;
pub mod push;
pub mod webhooks;

use std::time::Duration;

pub use backlog::bound_backlog;
use channels::Channel;
use push::Push;
pub use push::{GamePushes, Note, Occasion};
use serde::Serialize;
use talon_engine::id::{MessageId, PlayerId};
use talon_engine::time::Millis;
use webhooks::webhooks_for;
pub use webhooks::{ChallengeMessage, WebhookMessage, Webhooks};

use crate::base::jobs::{JobResult, RETRY_SECONDS};
use crate::base::metrics::Results;
use crate::common::error::{Outage, Result};
use crate::games::{Change, Consequence};
use crate::services::news::News;
use crate::store::Tx;
use crate::store::schema::FailedWebhookRow;

const TIMEOUT: Duration = Duration::from_secs(10);

/// How an attempt went.
pub enum Delivery {
    Delivered,
    /// There was no need for it after all.
    Skipped,
    /// Several messages have taken its place.
    Split,
    /// Try again after this long, when it will be clear whether the message is needed.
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
    /// The limit for webhooks, and separately for push messages.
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
    pub fn webhook(&self, tx: &mut Tx, message: &impl Serialize, now: Millis) -> Result<()> {
        if self.owes(tx, Channel::Webhooks, now)? {
            tx.enqueue(webhooks::job_of(message), now);
        }
        Ok(())
    }

    /// Unless push is off.
    pub fn push(&self, tx: &mut Tx, note: &Note, player: PlayerId, now: Millis) -> Result<()> {
        if self.owes(tx, Channel::Push, now)? {
            tx.enqueue(note.job(player), now);
        }
        Ok(())
    }

    pub async fn deliver_webhook(
        &self,
        news: &News,
        id: MessageId,
        body: String,
        attempts: usize,
    ) -> Result<JobResult> {
        let base = &news.games.base;
        let delivery = self.webhooks.as_ref().ok_or(Outage::Shutdown)?.attempt(id, &body, news).await;
        match failure_as_delivery(delivery)? {
            Delivery::Failed(cause, _) if attempts >= RETRY_SECONDS.len() => {
                tracing::warn!(
                    id = format!("msg_{id}"),
                    cause,
                    "a webhook has used up its tries, and is kept for the operator"
                );
                let row = FailedWebhookRow { id, failed_at: base.clock.now(), cause, body };
                base.store.write(move |tx| webhooks::failed::keep(tx, &row)).await?;
                base.metrics.webhooks.get_or_create(&[("result", "failed")]).inc();
                Ok(JobResult::Done)
            }
            delivery => Ok(settle(delivery, id, attempts, &base.metrics.webhooks, news)),
        }
    }

    pub async fn deliver_push(
        &self,
        news: &News,
        (id, player): (MessageId, PlayerId),
        note: &str,
        attempts: usize,
    ) -> Result<JobResult> {
        let delivery = self.push.as_ref().ok_or(Outage::Shutdown)?.attempt(player, note, attempts, news).await;
        Ok(settle(failure_as_delivery(delivery)?, id, attempts, &news.games.base.metrics.pushes, news))
    }
}

/// An outage of this server's own is no attempt, and stays an error.
fn failure_as_delivery(delivery: Result<Delivery>) -> Result<Delivery> {
    match delivery {
        Err(error) if error.is_refusal() => Ok(Delivery::Skipped),
        Err(error) if !error.is_unavailable() => Ok(Delivery::Failed(error.loggable(), 0)),
        other => other,
    }
}

/// Counts the attempt. Unlike other jobs, a message is given up once it has had each retry.
fn settle(delivery: Delivery, id: MessageId, attempts: usize, counter: &Results, news: &News) -> JobResult {
    let (result, outcome) = match delivery {
        Delivery::Delivered => ("delivered", JobResult::Done),
        Delivery::Skipped => ("skipped", JobResult::Done),
        Delivery::Split => ("split", JobResult::Done),
        Delivery::Postponed(span) => ("postponed", JobResult::Again(news.games.base.clock.now() + span)),
        Delivery::Failed(cause, least_seconds) if attempts < RETRY_SECONDS.len() => {
            ("retried", JobResult::Failed { cause, least_seconds })
        }
        Delivery::Failed(cause, _) | Delivery::Refused(cause) => {
            tracing::warn!(id = format!("msg_{id}"), cause, "a message was not delivered, and is dropped");
            ("dropped", JobResult::Done)
        }
    };
    counter.get_or_create(&[("result", result)]).inc();
    outcome
}

impl Consequence for Outbox {
    fn write(&self, tx: &mut Tx, change: &Change) -> Result<()> {
        let now = change.game.progress.updated_at;
        if self.owes(tx, Channel::Webhooks, now)? {
            webhooks_for(change).into_iter().for_each(|job| tx.enqueue(job, now));
        }
        Ok(())
    }
}
