//! What is sent to other servers: webhooks and push messages. Each is written along with its cause, and tried until it
//! is delivered.

mod courier;
pub mod push;
mod queries;
mod webhooks;

use std::sync::Arc;

use courier::{Channel, Courier};
pub use push::{Note, Occasion, TurnPushes};
use push::{Push, pushes_for};
pub use queries::post;
use serde::Serialize;
use talon_engine::id::Id;
use talon_engine::table::Change;
use talon_engine::time::Millis;
use webhooks::webhooks_for;
pub use webhooks::{ChallengeMessage, WebhookMessage, Webhooks};

use crate::games::Consequence;
use crate::store::Commit;
use crate::store::schema::OutboxRow;

/// Each channel has a courier of its own, so that a slow one holds up no other.
#[derive(Default)]
pub struct Outbox {
    pub couriers: Vec<Arc<Courier>>,
}

impl Outbox {
    pub fn new(webhooks: Option<Webhooks>, push: Option<Push>, most_in_flight: usize) -> Outbox {
        let channels = [webhooks.map(|it| Channel::Webhooks(it.into())), push.map(|it| Channel::Push(it.into()))];
        let share = most_in_flight.div_ceil(channels.iter().flatten().count().max(1));
        Outbox { couriers: channels.into_iter().flatten().map(|channel| Courier::new(channel, share)).collect() }
    }

    fn webhook_courier(&self) -> Option<&Arc<Courier>> {
        self.couriers.iter().find(|courier| matches!(courier.channel, Channel::Webhooks(_)))
    }

    fn push_courier(&self) -> Option<&Arc<Courier>> {
        self.couriers.iter().find(|courier| matches!(courier.channel, Channel::Push(_)))
    }

    /// The row that posts `message`, unless webhooks are off.
    pub fn webhook(&self, message: &impl Serialize, now: Millis) -> Option<OutboxRow> {
        self.webhook_courier().map(|_| webhooks::row_of(message, now))
    }

    /// The row that pushes `note`, unless push is off.
    pub fn push(&self, note: &Note, player: Id, now: Millis) -> Option<OutboxRow> {
        self.push_courier().map(|_| note.row(player, now))
    }
}

impl Consequence for Outbox {
    fn write(&self, change: &Change, commit: &mut Commit) {
        commit.outbox.extend(self.couriers.iter().flat_map(|courier| match courier.channel {
            Channel::Webhooks(_) => webhooks_for(change),
            Channel::Push(_) => pushes_for(change),
        }));
    }

    fn committed(&self, change: &Change) {
        if change.is_rare() {
            self.couriers.iter().for_each(|courier| courier.wake());
        } else if let Some(courier) = self.webhook_courier().filter(|_| change.passes_turn_to().is_some()) {
            courier.wake();
        }
    }
}
