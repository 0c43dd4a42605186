//! The upgrades from format 1 that do more than add a field. This describes bytes that exist, so it never changes.

use super::snapshot::nameless;
use super::{Occupant, Version};
use crate::games::{Kind, StoredOptions, with_rules};
use crate::id::Id;
use crate::rules::Rules;
use crate::rules::format_1::take_options;
use crate::stored::{Blob, Damage, append, take};

/// The first version of a nested value.
fn first_version(head: &impl serde::Serialize, tail: &[u8]) -> Blob {
    let mut bytes = vec![1];
    append(head, &mut bytes);
    Blob([&bytes, tail].concat())
}

type RestOfSetup = (usize, Option<usize>, Vec<Vec<u8>>, Option<u32>, [bool; 4]);

/// The setup stood inline, with its options by position.
pub(super) fn origin_with_nested_setup(mut old: &[u8]) -> Result<Vec<u8>, Damage> {
    let (kind, preset, options): (Kind, &str, &[u8]) = take(&mut old)?;
    let options = StoredOptions::new(
        kind,
        take_options(with_rules!(kind, R => R::FORMAT_1_OPTIONS), &mut options.get(1..).unwrap_or_default())?,
    );
    let rest_of_setup: RestOfSetup = take(&mut old)?;
    let mut new = Vec::new();
    append(&first_version(&(options, preset, rest_of_setup), &[]), &mut new);
    Ok([&new, old].concat())
}

type SnapshotHead = (Version, usize, Vec<Occupant>, Option<Id>);

/// A snapshot had names, and ended with a progress that had no version and no page.
pub(super) fn snapshot_without_names(mut old: &[u8]) -> Result<Vec<u8>, Damage> {
    const EMPTY_PAGE: [u8; 2] = [0, 0];
    let (version, seat, occupants, rematch): SnapshotHead = take(&mut old)?;
    let occupants: Vec<_> = occupants.iter().map(nameless).collect();
    let mut new = Vec::new();
    append(&(version, seat, occupants, rematch, first_version(&(), &[old, &EMPTY_PAGE].concat())), &mut new);
    Ok(new)
}

/// The names in a stored snapshot, if it is of format 1.
pub fn names_in_snapshot(stored: &[u8]) -> Option<Vec<(Id, String)>> {
    let (_, _, occupants, _): SnapshotHead = take(&mut stored.strip_prefix(&[1])?).ok()?;
    let name = |occupant| if let Occupant::Person { id, name } = occupant { Some((id, name)) } else { None };
    Some(occupants.into_iter().filter_map(name).collect())
}
