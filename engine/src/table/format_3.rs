//! Up to format 3, a seating held its players' names. This describes bytes that exist, so it never changes.

use super::game::Chair;
use super::{Occupant, Person};
use crate::bots::Level;
use crate::id::PlayerId;
use crate::stored::{Damage, append, take};
use crate::time::Millis;

#[derive(serde::Deserialize)]
enum NamedOccupant {
    Nobody,
    Person(PlayerId, String),
    Bot(Level),
    Erased,
}

/// With each seat's entropy.
type NamedChairs = Vec<(NamedOccupant, String)>;
type Wait = (i64, i64, Option<(i64, u32)>, Option<i64>);
type Offer = (i64, Vec<i64>, Vec<i64>, Option<i64>, Option<i64>, Option<(i64, u32)>);
/// A player, their avatar, their rating, and whether they are a program.
type Badge = (PlayerId, Option<String>, Option<i32>, bool);

pub(super) fn seating_without_names(mut old: &[u8]) -> Result<Vec<u8>, Damage> {
    let chairs: NamedChairs = take(&mut old)?;
    let unchanged: (Option<i64>, [u8; 32], Vec<Wait>, Option<Offer>) = take(&mut old)?;
    let badges: Vec<Badge> = take(&mut old)?;
    let person = |id| match badges.iter().find(|badge| badge.0 == id) {
        Some(&(_, _, rating, is_bot_account)) => Person { id, rating, is_bot_account },
        None => Person::unrated(id),
    };
    let chair = |(occupant, entropy)| {
        let occupant = match occupant {
            NamedOccupant::Nobody => Occupant::Nobody,
            NamedOccupant::Person(id, _) => Occupant::Person(person(id)),
            NamedOccupant::Bot(level) => Occupant::Bot(level),
            NamedOccupant::Erased => Occupant::Erased,
        };
        Chair { occupant, entropy }
    };
    let mut new = Vec::new();
    append(&(Vec::from_iter(chairs.into_iter().map(chair)), unchanged, None::<Millis>), &mut new);
    Ok(new)
}

/// An offline match has no accounts, so its names move from its seating to its end.
pub(super) fn saved_match_with_names(old: &[u8]) -> Result<Vec<u8>, Damage> {
    let (_id, _origin, seating): (i64, &[u8], &[u8]) = take(&mut &old[..])?;
    let chairs: NamedChairs = take(&mut seating.get(1..).unwrap_or_default())?;
    let name = |(occupant, _)| if let NamedOccupant::Person(_, name) = occupant { Some(name) } else { None };
    crate::stored::with_field(old, Vec::from_iter(chairs.into_iter().filter_map(name)))
}
