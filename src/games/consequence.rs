//! How a feature takes part in changes to games, without the games knowing of it.

use talon_engine::table::{Draft, Fact};

use super::{Change, Games};
use crate::base::metrics::Metrics;
use crate::common::error::Result;
use crate::store::Tx;

/// A feature's hook into every change of a game. `server/mod.rs` lists them all.
pub trait Consequence: Send + Sync {
    /// Runs before drafts are sealed, with their players locked. It may change them, and add drafts of other games.
    /// It does not run for the ordinary moves that `moves.rs` stores in batches.
    fn prepare(&self, _games: &Games, _tx: &mut Tx, _drafts: &mut Vec<Draft>) -> Result<()> {
        Ok(())
    }

    /// Writes the feature's own rows, in the same transaction as the change.
    fn write(&self, _tx: &mut Tx, _change: &Change) -> Result<()> {
        Ok(())
    }

    /// Runs after the commit. It is skipped if the instance dies, so it may only speed up work that a job would do
    /// anyway.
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
