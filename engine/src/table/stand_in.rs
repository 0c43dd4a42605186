//! In some games a leaver's cards must still be played. They keep their seat, for the result, and a bot plays it.

use super::{Draft, Fact, Game, Occupant, Version};
use crate::bots::Level;
use crate::error::Result;
use crate::games::AnyView;
use crate::refusal::Refusal;
use crate::rules::{Rules, Seat, Viewer};

/// Good enough not to let a partner down.
const STAND_IN: Level = Level::Expert;

impl Game {
    /// The version in which a bot took the seat over, if one has.
    fn taken_over_at(&self, seat: Seat) -> Option<Version> {
        self.progress.stand_ins.iter().find(|(taken, _)| *taken == seat).map(|(_, version)| *version)
    }

    /// The bot that makes this seat's moves, whether it was seated or stands in.
    pub(super) fn bot_at(&self, seat: Seat) -> Option<Level> {
        match self.seating.chairs.get(seat)?.occupant {
            Occupant::Bot(level) => Some(level),
            _ => self.taken_over_at(seat).map(|_| STAND_IN),
        }
    }

    pub(super) fn require_still_playing(&self, seat: Seat) -> Result<()> {
        self.require_active()?;
        self.taken_over_at(seat).map_or(Ok(()), |_| Err(Refusal::AlreadyOut.into()))
    }

    /// The stand-in's cards are not the leaver's to see.
    pub(super) fn viewer_at(&self, viewer: Viewer, version: Version) -> Viewer {
        let left = viewer.seat().and_then(|seat| self.taken_over_at(seat));
        if left.is_some_and(|left| left <= version) { Viewer::Watcher } else { viewer }
    }

    /// Play must have started.
    pub(super) fn state_seen_from<R: Rules<View: Into<AnyView>>>(&self, seat: Seat) -> Result<AnyView> {
        let state = self.state::<R>()?;
        Ok(if self.taken_over_at(seat).is_some() { state.leavers_view(seat) } else { state.view(seat) }.into())
    }
}

impl Draft {
    pub(super) fn hand_over(&mut self, seat: Seat) {
        self.game.progress.stand_ins.push((seat, self.game.version + 1));
        self.facts.push(Fact::BotTookOver { seat });
    }
}
