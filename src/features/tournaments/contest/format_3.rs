//! Reads contests of format 3, which did not record who had turned up. It describes stored bytes, so it must never
//! change.

use talon_engine::stored::{Damage, append, take};

use super::Round;

type Plan = (u32, usize, usize, usize, bool);
/// A player, and how many rounds had begun when they withdrew.
type Entrant = (Option<i64>, Option<usize>);

/// Everyone counts as having played, and a walkover as no matches won, which is how its places were given.
pub fn contest_with_attendance(mut old: &[u8]) -> Result<Vec<u8>, Damage> {
    let (plan, entries, rounds): (Plan, Vec<Entrant>, Vec<Round>) = take(&mut old)?;
    let group_rounds = rounds.iter().filter(|round| round.lines.is_none()).count();
    let entry = |(player, withdrew_in): Entrant| {
        let has_left_group = withdrew_in.is_some_and(|round| round <= group_rounds);
        let is_absent = false;
        let has_played = true;
        (player, withdrew_in, has_left_group, is_absent, has_played)
    };
    let wins_needed = 0_u8;
    let swiss_rounds = 0_usize;
    let removed = Vec::<i64>::new();
    let has_format_3_places = true;
    let entries = Vec::from_iter(entries.into_iter().map(entry));
    let mut new = Vec::new();
    append(&(plan, entries, rounds, wins_needed, swiss_rounds, removed, has_format_3_places), &mut new);
    Ok(new)
}
