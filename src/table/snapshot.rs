//! What it takes to give a seat's view again once the game has moved on, in a fraction of the view's size.
//!
//! It holds no names, so that deleting an account need not look for them here.

use serde::{Deserialize, Serialize};

use super::{
    Game, Occupant, Page, Version, format_1,
    game::{Chair, Progress, Seating},
};
use crate::{
    games::Seat,
    id::Id,
    stored::{self, Stored, Upgrade},
};

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub version: Version,
    seat: Seat,
    occupants: Vec<Occupant>,
    rematch: Option<Id>,
    #[serde(with = "stored::nested")]
    progress: Progress,
}

impl Stored for Snapshot {
    const UPGRADES: &[Upgrade] = &[format_1::snapshot_without_names];
}

pub(super) fn nameless(occupant: &Occupant) -> Occupant {
    match *occupant {
        Occupant::Person { id, .. } => Occupant::Person { id, name: String::new() },
        ref other => other.clone(),
    }
}

impl Snapshot {
    pub fn of(game: &Game, seat: Seat) -> Self {
        Snapshot {
            version: game.version,
            seat,
            occupants: game.occupants().map(|(_, occupant)| nameless(occupant)).collect(),
            rematch: game.seating.rematch,
            progress: Progress { recent: Page::default(), ..game.progress.clone() },
        }
    }

    pub fn people(&self) -> impl Iterator<Item = Id> {
        self.occupants.iter().filter_map(|who| if let Occupant::Person { id, .. } = who { Some(*id) } else { None })
    }

    /// The game as it was, and the seat. It has no log and no deck, so it is good only for a view.
    /// `former` has the names that have changed since. Whoever has no name there or in `later` was erased.
    pub fn restore(self, later: &Game, former: &[(Id, String)]) -> (Game, Seat) {
        let name = |player| former.iter().find(|(id, _)| *id == player).map(|(_, name)| name.as_str());
        let named = |occupant| match occupant {
            Occupant::Person { id, .. } => match name(id).or(later.name_of(id)) {
                Some(name) => Occupant::Person { id, name: name.to_owned() },
                None => Occupant::Erased,
            },
            other => other,
        };
        let chairs = self.occupants.into_iter().map(|occupant| Chair { occupant: named(occupant), ..Chair::default() });
        let seating = Seating { chairs: chairs.collect(), rematch: self.rematch, ..Seating::default() };
        (Game::of_parts(later.id, self.version, later.origin.clone(), seating, self.progress), self.seat)
    }
}
