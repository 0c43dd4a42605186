//! What it takes to give a seat's view again once the game has moved on, in a fraction of the view's size.
//!
//! It holds no names, so that deleting an account need not look for them here.

use serde::{Deserialize, Serialize};

use super::game::{Chair, Progress, Seating};
use super::replay::replay;
use super::{Entry, Fact, Game, LogPage, Occupant, Status, Version, format_1};
use crate::error::{Error, Result};
use crate::games::with_rules;
use crate::id::Id;
use crate::rules::{Seat, Unheard};
use crate::stored::{
    CachedBlob, Stored, Upgrade, {self},
};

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

    /// As it was after the last entry of `log`, which starts at version 1 and goes at least to the start of play.
    pub fn after_move(later: &Game, log: &[(Version, Entry)]) -> Result<Snapshot> {
        let (version, entry) = log.last().ok_or_else(|| Error::damaged("its log has gaps"))?;
        let mover = |fact: &Fact| if let Fact::Moved { seat, .. } = fact { Some(*seat) } else { None };
        let mut snapshot =
            Snapshot { version: *version, rematch: None, ..Snapshot::of(later, entry.facts.iter().find_map(mover)) };
        let progress = &mut snapshot.progress;
        progress.updated_at = entry.at;
        // After its last move, a game stays as it is.
        if !entry.facts.iter().any(|fact| matches!(fact, Fact::Finished { .. } | Fact::Aborted { .. })) {
            (progress.status, progress.abort_reason) = (Status::Active, None);
            progress.rating_changes.clear();
            progress.state = with_rules!(later.kind(), R => CachedBlob::of(replay::<R>(later, log, &mut Unheard)?));
            for fact in log.iter().flat_map(|(_, entry)| entry.facts.iter()) {
                if let Fact::Turn { seat, deadline } = *fact {
                    (progress.turn, progress.deadline) = (Some(seat), deadline);
                }
            }
        }
        Ok(snapshot)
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
        let seating = Seating { chairs: chairs.collect(), rematch: self.rematch, offer, ..Seating::default() };
        (
            Game::of_parts(later.id, self.version, later.origin.clone(), seating, self.progress),
            Some(self.seat).filter(|seat| *seat != NO_SEAT),
        )
    }
}
