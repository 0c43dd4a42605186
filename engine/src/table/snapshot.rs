//! What it takes to give a seat's view again once the game has moved on, in a fraction of the view's size.
//!
//! It holds no names, so that deleting an account need not look for them here.

use serde::{Deserialize, Serialize};

use super::game::{Chair, Progress, Seating};
use super::{Entry, Fact, Game, LogPage, Occupant, Version, format_1};
use crate::error::Result;
use crate::id::Id;
use crate::rules::Seat;
use crate::stored::{self, Stored, Upgrade};

/// Stored for a caller who has no seat, such as one who declined a challenge.
const NO_SEAT: Seat = 255;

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
    pub fn of(game: &Game, seat: Option<Seat>) -> Self {
        Snapshot {
            version: game.version,
            seat: seat.unwrap_or(NO_SEAT),
            occupants: game.occupants().map(|(_, occupant)| nameless(occupant)).collect(),
            rematch: game.seating.rematch,
            progress: Progress { recent: LogPage::default(), ..game.progress.clone() },
        }
    }

    /// The mover's, as it was at the version that their move made. `log` is the whole log.
    pub fn after_move(later: &Game, log: &[(Version, Entry)], version: Version) -> Result<Snapshot> {
        let then = later.as_at(log, version)?;
        let mover = |fact: &Fact| if let Fact::Moved { seat, .. } = fact { Some(*seat) } else { None };
        Ok(Snapshot::of(&then, log[version as usize - 1].1.facts.iter().find_map(mover)))
    }

    pub fn people(&self) -> impl Iterator<Item = Id> {
        self.occupants.iter().filter_map(|who| if let Occupant::Person { id, .. } = who { Some(*id) } else { None })
    }

    /// The game as it was, and the seat. It has no log and no deck, so it is good only for a view.
    /// `former` has the names that have changed since. Whoever has no name there or in `later` was erased.
    pub fn restore(self, later: &Game, former: &[(Id, String)]) -> (Game, Option<Seat>) {
        let name = |player| former.iter().find(|(id, _)| *id == player).map(|(_, name)| name.as_str());
        let named = |occupant| match occupant {
            Occupant::Person { id, .. } => match name(id).or(later.name_of(id)) {
                Some(name) => Occupant::Person { id, name: name.to_owned() },
                None => Occupant::Erased,
            },
            other => other,
        };
        let chairs = self.occupants.into_iter().map(|occupant| Chair { occupant: named(occupant), ..Chair::default() });
        let offer = later.offer().map(|offer| offer.as_at(self.version));
        let (rematch, badges) = (self.rematch, later.seating.badges.clone());
        let seating = Seating { chairs: chairs.collect(), rematch, offer, badges, ..Seating::default() };
        (
            Game::of_parts(later.id, self.version, later.origin.clone(), seating, self.progress),
            Some(self.seat).filter(|seat| *seat != NO_SEAT),
        )
    }
}
