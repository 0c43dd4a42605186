//! The upgrades from format 1 that do more than add a field. This describes bytes that exist, so it never changes.

use crate::games::{Kind, StoredOptions, with_rules};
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
