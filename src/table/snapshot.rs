//! What it takes to give a seat's view again once the game has moved on, in a fraction of the view's size.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    Game, Occupant, Page, Version,
    game::{Chair, Progress, Seating},
    stored,
};
use crate::{games::Seat, id::Id, problem::Result};

#[derive(Serialize, Deserialize)]
pub struct Snapshot<'a> {
    version: Version,
    seat: Seat,
    occupants: Vec<Cow<'a, Occupant>>,
    rematch: Option<Id>,
    progress: Cow<'a, Progress>,
}

impl<'a> Snapshot<'a> {
    pub fn of(game: &'a Game, seat: Seat) -> Self {
        Snapshot {
            version: game.version,
            seat,
            occupants: game.occupants().map(|(_, occupant)| Cow::Borrowed(occupant)).collect(),
            rematch: game.seating.rematch,
            progress: Cow::Borrowed(&game.progress),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        stored::encode(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        stored::decode(bytes)
    }

    /// With a deleted account's seat erased.
    pub fn without(mut self, player: Id) -> Self {
        for occupant in &mut self.occupants {
            if matches!(**occupant, Occupant::Person { id, .. } if id == player) {
                *occupant = Cow::Owned(Occupant::Erased);
            }
        }
        self
    }

    /// The game as it was, and the seat. It has no log and no deck, so it is good only for a view.
    pub fn restore(self, later: &Game) -> (Game, Seat) {
        let chair = |occupant: Cow<Occupant>| Chair { occupant: occupant.into_owned(), ..Chair::default() };
        let chairs = self.occupants.into_iter().map(chair).collect();
        let seating = Seating { chairs, rematch: self.rematch, ..Seating::default() };
        let (progress, log) = (self.progress.into_owned(), Page::starting_at(self.version + 1));
        (Game::of_parts(later.id, self.version, later.origin.clone(), seating, progress, log), self.seat)
    }
}
