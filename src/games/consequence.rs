//! How a feature takes part in changes to games, without the games knowing of it.

use talon_engine::table::{Change, Draft, Fact};

use super::Games;
use crate::error::Result;
use crate::metrics::Metrics;
use crate::store::Tx;

/// Something that follows from a change. `server/mod.rs` lists them all.
pub trait Consequence: Send + Sync {
    /// Runs before drafts are sealed, other than ordinary moves. It may add to them, and add more. Their players are locked.
    fn prepare(&self, _games: &Games, _tx: &mut Tx, _drafts: &mut Vec<Draft>) -> Result<()> {
        Ok(())
    }

    /// Writes what is to stand or fall with the change.
    fn write(&self, _tx: &mut Tx, _change: &Change) -> Result<()> {
        Ok(())
    }

    /// Runs once the change is durable, unless the instance dies. So it may only hasten what would happen anyway.
    fn committed(&self, _change: &Change) {}
}

impl Consequence for Metrics {
    fn committed(&self, change: &Change) {
        let count = |event| self.games.get_or_create(&[("event", event)]).inc();
        if change.before.version == 0 {
            count("created");
        }
        for fact in change.facts() {
            match fact {
                Fact::Moved { .. } => self.moves.inc(),
                Fact::Started { .. } => count("started"),
                Fact::Finished { .. } => count("finished"),
                Fact::Aborted { .. } => count("aborted"),
                _ => continue,
            };
        }
    }
}
