//! The bracket. It has numbered lines, the best first, and whoever goes through from a table takes its best line.

use std::cmp::Reverse;

use super::{Contest, Format, Pairing, Plan, Round, Seed, snake};

/// The lines at each table. With two seats there is a power of two of tables, so the byes all fall in the first round,
/// to the best lines. Neighbouring tables then feed the same one in the next.
fn tables(lines: usize, seats: usize) -> Vec<Vec<usize>> {
    if seats > 2 {
        return snake(lines, lines.div_ceil(seats));
    }
    let dealt = snake(lines, lines.div_ceil(2).next_power_of_two());
    let mut order = vec![0];
    while order.len() < dealt.len() {
        order = order.iter().flat_map(|table| [*table, 2 * order.len() - 1 - table]).collect();
    }
    order.into_iter().map(|table| dealt[table].clone()).collect()
}

/// How many go through from each table: half a full one, but never all of the smallest. From the final, nobody does.
pub fn going_through(lines: usize, seats: usize) -> usize {
    if lines <= seats { 0 } else { (seats / 2).min(lines / lines.div_ceil(seats) - 1).max(1) }
}

impl Pairing {
    /// Those who have not forfeited, the best first. Of two who are level, that is the better seed.
    pub(super) fn finishers(&self) -> Vec<Seed> {
        let outcomes = self.seeds.iter().zip(self.outcomes().unwrap_or_default());
        let mut placed: Vec<_> = outcomes.filter_map(|(seed, outcome)| Some((outcome.place?, *seed))).collect();
        placed.sort_unstable();
        placed.into_iter().map(|(_, seed)| seed).collect()
    }
}

/// A line is empty if nobody came through to it.
fn round_of(lines: &[Option<Seed>], seats: usize) -> Round {
    let pairing = |table: Vec<usize>| Pairing {
        seeds: table.into_iter().filter_map(|line| lines[line]).collect(),
        ..Pairing::default()
    };
    Round { lines: Some(lines.len()), pairings: tables(lines.len(), seats).into_iter().map(pairing).collect() }
}

pub fn round_after(round: &Round, Plan { seats, has_match_for_third, .. }: Plan) -> Option<Round> {
    let count = round.lines.filter(|lines| *lines > seats)?;
    let (tables, through) = (tables(count, seats), going_through(count, seats));
    let (mut lines, mut beaten) = (vec![None; tables.len() * through], Vec::new());
    for (table, pairing) in tables.iter().zip(&round.pairings) {
        let mut finishers = pairing.finishers().into_iter();
        table[..through].iter().for_each(|line| lines[*line] = finishers.next());
        beaten.extend(finishers);
    }
    let mut next = round_of(&lines, seats);
    if has_match_for_third && seats == 2 && lines.len() == 2 && beaten.len() == 2 {
        next.pairings.push(Pairing { seeds: beaten, is_for_third: true, ..Pairing::default() });
    }
    Some(next)
}

#[derive(Clone, Copy)]
struct Qualifier {
    seed: Seed,
    group: usize,
    place: usize,
}

/// Swaps the lines of those who took the same place in their groups, so that nobody meets one of their own group in the
/// first round and, where that can be helped, in the second.
fn keep_groups_apart(lines: &mut [Qualifier], seats: usize) {
    let mut table_of = vec![0; lines.len()];
    for (number, table) in tables(lines.len(), seats).into_iter().enumerate() {
        table.into_iter().for_each(|line| table_of[line] = number);
    }
    // The tables of each group's qualifiers, by their place.
    let mut tables_by_group = vec![Vec::new(); lines.iter().map(|it| it.group + 1).max().unwrap_or(0)];
    lines.iter().zip(&table_of).for_each(|(qualifier, table)| tables_by_group[qualifier.group].push(*table));
    let clashes = |tables_by_group: &[Vec<usize>], who: Qualifier, table: usize| -> usize {
        let mates = tables_by_group[who.group].iter().enumerate().filter(|(place, _)| *place != who.place);
        mates
            .map(|(_, other)| if *other == table { 100 } else { usize::from(seats == 2 && other / 2 == table / 2) })
            .sum()
    };
    // Each swap lessens the clashes, so this ends.
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for line in (0..lines.len()).rev() {
            let (own, here) = (lines[line], table_of[line]);
            let helps = |other: &usize| {
                let (theirs, there) = (lines[*other], table_of[*other]);
                theirs.place == own.place
                    && clashes(&tables_by_group, own, there) + clashes(&tables_by_group, theirs, here)
                        < clashes(&tables_by_group, own, here) + clashes(&tables_by_group, theirs, there)
            };
            if clashes(&tables_by_group, own, here) > 0
                && let Some(other) = (0..lines.len()).filter(helps).min_by_key(|other| other.abs_diff(line))
            {
                (tables_by_group[own.group][own.place], tables_by_group[lines[other].group][own.place]) =
                    (table_of[other], here);
                lines.swap(line, other);
                has_improved = true;
            }
        }
    }
}

impl Contest {
    pub(super) fn first_knockout_round(&self) -> Option<Round> {
        let lines: Vec<_> = match self.plan.format {
            Format::RoundRobin | Format::Swiss => return None,
            Format::Knockout => (0..self.entries.len()).map(Some).collect(),
            Format::Groups => self.qualifiers().into_iter().map(|qualifier| Some(qualifier.seed)).collect(),
        };
        (lines.len() > 1).then(|| round_of(&lines, self.plan.seats))
    }

    /// The groups' winners, then their runners-up, and so on, of those who are still there. Groups differ in size, so those with the same place are
    /// ordered by their points for each game.
    fn qualifiers(&self) -> Vec<Qualifier> {
        let (records, mut games) = (self.group_records(), vec![0; self.entries.len()]);
        self.rounds
            .iter()
            .flat_map(|round| &round.pairings)
            .flat_map(|it| &it.seeds)
            .for_each(|seed| games[*seed] += 1);
        let mut lines = Vec::new();
        for (group, table) in self.group_tables(&records).into_iter().enumerate() {
            let best = table.into_iter().filter(|seed| self.entries[*seed].is_there()).take(self.plan.qualifiers);
            lines.extend(best.enumerate().map(|(place, seed)| Qualifier { seed, group, place }));
        }
        lines.sort_by_key(|it| (it.place, Reverse(records[it.seed].points / games[it.seed].max(1)), it.seed));
        keep_groups_apart(&mut lines, self.plan.seats);
        lines
    }
}
