//! A game's whole past, in a form that is cheap to step through.

use std::sync::Arc;

use super::replay::{opening, play_on};
use super::{Entry, Game, Names, Version};
use crate::error::Result;
use crate::games::with_rules;
use crate::rules::{DiscardEvents, Seat};
use crate::stored::CachedBlob;

/// No step has to replay more versions than this.
const VERSIONS_BETWEEN_CHECKPOINTS: usize = 32;

/// The state of play after so many versions.
pub(super) type Checkpoint = (usize, CachedBlob);

pub struct Timeline {
    game: Arc<Game>,
    log: Vec<(Version, Entry)>,
    checkpoints: Vec<Checkpoint>,
}

impl Timeline {
    /// Replays the game once. `log` is its whole log.
    pub fn new(game: Arc<Game>, log: Vec<(Version, Entry)>) -> Result<Timeline> {
        let mut checkpoints = Vec::new();
        if game.has_started() {
            with_rules!(game.kind(), R => {
                let mut state = opening::<R>(&game, &log, &mut DiscardEvents)?;
                for (number, entries) in log.chunks_exact(VERSIONS_BETWEEN_CHECKPOINTS).enumerate() {
                    play_on(&game, &mut state, entries, &mut DiscardEvents)?;
                    checkpoints.push(((number + 1) * VERSIONS_BETWEEN_CHECKPOINTS, CachedBlob::of(state.clone())));
                }
            });
        }
        Ok(Timeline { game, log, checkpoints })
    }

    pub fn versions(&self) -> usize {
        self.log.len()
    }

    /// Like [`Game::as_at`].
    pub fn game_at(&self, version: Version) -> Result<Game> {
        self.game.rebuild(&self.log, version, &self.checkpoints)
    }

    /// Like [`Game::replay`], but of one version.
    pub fn replay_at(&self, version: Version, seat: Seat, names: &Names) -> Result<Vec<u8>> {
        self.game.write_replay(&self.log, &self.checkpoints, seat, Some(version), names)
    }
}
