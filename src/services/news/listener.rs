//! A signed-in player's stream or long poll, as the hub knows it. It lasts only as long as their right to listen.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::News;
use super::hub::{Mail, Subscription, Waking};
use super::presence::Connection;
use crate::auth::{Authenticator, Grant};
use crate::common::error::Result;
use crate::store::Topic;

pub struct Listener {
    subscription: Subscription,
    authenticator: Arc<Authenticator>,
    grant: Grant,
    _connection: Connection,
}

impl News {
    pub(super) fn listen(&self, grant: Grant, waking: Waking) -> Result<Listener> {
        let player = grant.caller.player;
        let connection = self.presence.connect(player)?;
        let mut subscription = Subscription::new(self.hub.clone(), player, waking);
        subscription.listen_to(Topic::Account(player));
        if !self.authenticator.trusts(&grant) {
            self.hub.wake(Topic::Account(player));
        }
        subscription.check_open()?;
        Ok(Listener { subscription, authenticator: self.authenticator.clone(), grant, _connection: connection })
    }
}

impl Listener {
    /// Fails if the mailbox has been closed, or the player has since been signed out or suspended.
    pub async fn take(&mut self) -> Result<Mail> {
        self.check_open()?;
        let Some(mail) = self.take_mail() else { return Ok(Mail::default()) };
        self.authenticator.reconfirm(&mut self.grant).await.map(|()| mail)
    }
}

impl Deref for Listener {
    type Target = Subscription;

    fn deref(&self) -> &Subscription {
        &self.subscription
    }
}

impl DerefMut for Listener {
    fn deref_mut(&mut self) -> &mut Subscription {
        &mut self.subscription
    }
}
