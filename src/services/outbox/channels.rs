//! Whether to queue webhooks and push messages. A setting in the database says so, since the instance that takes a move
//! may not be one that can deliver them.

use talon_engine::time::{Millis, SECOND};

use super::Outbox;
use crate::common::error::Result;
use crate::store::{Conn, Tx, settings};

/// For each channel, the time until which its messages are owed.
const SETTING: &str = "channels";
/// Messages are still queued for this long after the last instance that could deliver them has stopped.
const OWED_FOR: Millis = 7 * 86_400 * SECOND;

#[derive(Clone, Copy)]
pub enum Channel {
    Webhooks,
    Push,
}

const CHANNELS: [Channel; 2] = [Channel::Webhooks, Channel::Push];

impl Channel {
    fn owed_until(self, setting: &[u8]) -> Millis {
        setting.as_chunks().0.get(self as usize).copied().map_or(0, Millis::from_be_bytes)
    }

    fn flag(self) -> &'static str {
        ["--webhook-url", "--fcm-credentials"][self as usize]
    }
}

impl Outbox {
    pub(super) fn can_deliver(&self, channel: Channel) -> bool {
        match channel {
            Channel::Webhooks => self.webhooks.is_some(),
            Channel::Push => self.push.is_some(),
        }
    }

    pub(super) fn owes(&self, tx: &mut Tx, channel: Channel, now: Millis) -> Result<bool> {
        Ok(self.can_deliver(channel) || channel.owed_until(tx.setting(SETTING)?) > now)
    }

    /// Tells the other instances what this one delivers. Returns the flags that it lacks for what the others do.
    pub fn declare_channels(&self, conn: &mut Conn, now: Millis) -> Result<Vec<&'static str>> {
        let stored = settings::get_or(conn, SETTING, Vec::new())?;
        let until =
            |channel: Channel| if self.can_deliver(channel) { now + OWED_FOR } else { channel.owed_until(&stored) };
        settings::set(conn, SETTING, CHANNELS.map(|channel| until(channel).to_be_bytes()).as_flattened())?;
        let lacking = CHANNELS.into_iter().filter(|channel| !self.can_deliver(*channel) && until(*channel) > now);
        Ok(lacking.map(Channel::flag).collect())
    }
}
