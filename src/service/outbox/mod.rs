//! What is sent to other servers: webhooks and push messages. Each is written along with its cause, and tried until it
//! is delivered.

mod courier;
mod fcm;
mod message;
mod push;
mod webhooks;

use std::sync::Arc;

use courier::{Channel, Courier};
pub use fcm::Fcm;
pub use message::{ChallengeMessage, Message};
pub use push::Push;
pub use webhooks::Webhooks;

use crate::{store::schema::OutboxRow, table::Draft};

/// Each channel has a courier of its own, so that a slow one holds up no other.
#[derive(Default)]
pub struct Outbox {
    webhooks: Option<Arc<Courier>>,
    push: Option<Arc<Courier>>,
}

impl Outbox {
    pub fn new(webhooks: Option<Webhooks>, push: Option<Push>, most_in_flight: usize) -> Outbox {
        let share = if webhooks.is_some() && push.is_some() { most_in_flight.div_ceil(2) } else { most_in_flight };
        Outbox {
            webhooks: webhooks.map(|webhooks| Courier::new(Channel::Webhooks(webhooks.into()), share)),
            push: push.map(|push| Courier::new(Channel::Push(push.into()), share)),
        }
    }

    pub(super) fn has_webhooks(&self) -> bool {
        self.webhooks.is_some()
    }

    pub(super) fn couriers(&self) -> impl Iterator<Item = Arc<Courier>> {
        self.webhooks.iter().chain(&self.push).cloned()
    }

    pub(super) fn wake(&self) {
        self.couriers().for_each(|courier| courier.wake());
    }

    /// The messages that a sealed draft calls for.
    pub(super) fn rows_for(&self, draft: &Draft) -> Vec<OutboxRow> {
        let mut rows = Vec::new();
        for draft in [draft].into_iter().chain(&draft.companions).filter(|draft| !draft.facts.is_empty()) {
            rows.extend(self.webhooks.iter().flat_map(|_| message::rows_for(draft)));
            rows.extend(self.push.iter().flat_map(|_| push::rows_for(draft)));
        }
        rows
    }
}
