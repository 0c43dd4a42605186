//! Keeps this instance's copy of the operator's switches up to date, and tells every open app of a change.

use std::sync::Arc;

use super::News;
use crate::base::{SWITCHES, Switches};
use crate::common::error::Result;
use crate::store::settings;

impl News {
    pub async fn read_switches(self: &Arc<Self>) -> Result<Switches> {
        let base = &self.games.base;
        let _one_at_a_time = self.reading_switches.lock().await;
        let stored = base.store.read(|conn| settings::find(conn, SWITCHES)).await?;
        let switches = Switches::decode(&stored.unwrap_or_default());
        if std::mem::replace(&mut *base.switches.write(), switches.clone()) != switches {
            self.hub.wake_every_player();
        }
        Ok(switches)
    }
}
