//! How a feature takes part in changes to games, without the games knowing of it.

use futures_util::future::BoxFuture;
use talon_engine::table::{Change, Draft, Fact};

use super::Games;
use crate::error::Result;
use crate::metrics::Metrics;
use crate::store::Commit;

/// Something that follows from a change. `server/mod.rs` lists them all.
pub trait Consequence: Send + Sync {
    /// Runs when a draft starts or ends a game. It may read the database, and add to the draft and to its commit.
    fn prepare<'a>(
        &'a self,
        _games: &'a Games,
        _draft: &'a mut Draft,
        _commit: &'a mut Commit,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async { Ok(()) })
    }

    /// Adds rows that are to stand or fall with the change.
    fn write(&self, _change: &Change, _commit: &mut Commit) {}

    /// Runs once the change is durable, unless its caller has hung up. So it may only hasten what would happen anyway.
    fn committed(&self, _change: &Change) {}
}

impl Consequence for Metrics {
    fn committed(&self, change: &Change) {
        let count = |event| self.games.get_or_create(&[("event", event)]).inc();
        for fact in change.facts() {
            match fact {
                Fact::Moved { .. } => self.moves.inc(),
                Fact::Joined { .. } if change.game.version == 1 => count("created"),
                Fact::Started { .. } => count("started"),
                Fact::Finished { .. } => count("finished"),
                Fact::Aborted { .. } => count("aborted"),
                _ => continue,
            };
        }
    }
}
