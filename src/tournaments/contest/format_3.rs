//! Up to format 3, a contest did not know who had turned up. This describes bytes that exist, so it never changes.

use talon_engine::stored::{Damage, append, take};

use super::Round;

type Plan = (u32, usize, usize, usize, bool);
/// A player, and how many rounds had begun when they withdrew.
type Entry = (Option<i64>, Option<usize>);

/// Everyone counts as having played, and a walkover as no matches won, which is how its places were given.
pub fn contest_with_attendance(mut old: &[u8]) -> Result<Vec<u8>, Damage> {
    let (plan, entries, rounds): (Plan, Vec<Entry>, Vec<Round>) = take(&mut old)?;
    let group_rounds = rounds.iter().filter(|round| round.lines.is_none()).count();
    let entry = |(player, withdrew_in): Entry| {
        let (has_left_group, is_absent, has_played) =
            (withdrew_in.is_some_and(|round| round <= group_rounds), false, true);
        (player, withdrew_in, has_left_group, is_absent, has_played)
    };
    let (wins_needed, swiss_rounds, removed, has_format_3_places) = (0_u8, 0_usize, Vec::<i64>::new(), true);
    let (entries, mut new) = (Vec::from_iter(entries.into_iter().map(entry)), Vec::new());
    append(&(plan, entries, rounds, wins_needed, swiss_rounds, removed, has_format_3_places), &mut new);
    Ok(new)
}
