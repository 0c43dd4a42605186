//! Round robins: who meets whom, and the order that comes of it.

use std::cmp::Reverse;

use super::{Contest, Format, Outcome, Pairing, Round, Seed, snake};

/// For coming before everyone else at a table. It divides evenly by any number of opponents.
pub const FULL_POINT: i32 = 420;

/// The tables of each round, until each of that many players has met every other.
pub fn schedule(players: usize, seats: usize) -> Vec<Vec<Vec<usize>>> {
    if seats == 2 { circle(players) } else { least_met(players, seats) }
}

/// One place stays put while the others turn. With an odd number, whoever faces it sits out.
fn circle(players: usize) -> Vec<Vec<Vec<usize>>> {
    let turning = players.next_multiple_of(2) - 1;
    let round = |round: usize| {
        let across = |step| if step == 0 { turning } else { (round + turning - step) % turning };
        let tables = (0..=turning / 2).map(|step| ((round + step) % turning, across(step)));
        tables.filter(|(_, other)| *other < players).map(|(one, other)| vec![one.min(other), one.max(other)]).collect()
    };
    (0..turning).map(round).collect()
}

/// Everyone plays in every round. Each table is filled with whoever has met those at it least.
fn least_met(players: usize, seats: usize) -> Vec<Vec<Vec<usize>>> {
    let mut met: Vec<Vec<_>> =
        (0..players).map(|one| (0..players).map(|other| usize::from(one == other)).collect()).collect();
    let mut rounds = Vec::new();
    while met.iter().flatten().any(|times| *times == 0) {
        let mut free: Vec<_> = (0..players).collect();
        // Whoever has most people still to meet sits down first, so each round brings some new pair together.
        free.sort_by_key(|player| Reverse(met[*player].iter().filter(|times| **times == 0).count()));
        let mut tables = snake(players, players.div_ceil(seats));
        for table in &mut tables {
            for seat in 0..table.len() {
                let familiarity = |place: &usize| {
                    let times = table[..seat].iter().map(|other| met[free[*place]][*other]);
                    (times.clone().filter(|times| *times > 0).count(), times.sum::<usize>())
                };
                table[seat] = free.remove((0..free.len()).min_by_key(familiarity).unwrap_or(0));
            }
            table.sort_unstable();
            table.iter().for_each(|one| table.iter().for_each(|other| met[*one][*other] += 1));
        }
        rounds.push(tables);
    }
    rounds
}

/// How an entrant has done in their group. The fields are in the order in which they decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupRecord {
    pub has_stayed: bool,
    pub points: i32,
    /// The points taken from those who are level on points.
    pub head_to_head: i32,
    /// Matches won, less matches lost.
    pub match_difference: i32,
    /// The points of those whom they have beaten.
    pub opponents_points: i32,
}

/// An entrant at a table, and how they did there.
type Side = (Seed, Outcome);

impl Contest {
    pub(super) fn groups(&self) -> Vec<Vec<Seed>> {
        let count = self.entries.len();
        match self.plan.format {
            Format::Knockout => Vec::new(),
            Format::RoundRobin => snake(count, 1),
            Format::Groups => snake(count, count.div_ceil(self.plan.group_size)),
        }
    }

    pub(super) fn next_group_round(&self) -> Option<Round> {
        let mut pairings = Vec::new();
        for (group, members) in self.groups().into_iter().enumerate() {
            let tables =
                schedule(members.len(), self.plan.seats).into_iter().nth(self.rounds.len()).unwrap_or_default();
            let seeds = tables.into_iter().map(|table| table.into_iter().map(|place| members[place]).collect());
            pairings.extend(seeds.map(|seeds| Pairing { seeds, group: Some(group), ..Pairing::default() }));
        }
        (!pairings.is_empty()).then_some(Round { lines: None, pairings })
    }

    fn group_rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter().filter(|round| round.lines.is_none())
    }

    /// Each two who have sat at one table in a group, both ways round, and what coming first of the two is worth.
    fn duels(&self) -> Vec<(Side, Side, i32)> {
        let mut duels = Vec::new();
        for pairing in self.group_rounds().flat_map(|round| &round.pairings) {
            let table = pairing.seeds.iter().copied().zip(pairing.outcomes().unwrap_or_default().iter().copied());
            for one in table.clone() {
                let others = table.clone().filter(|other| other.0 != one.0);
                duels.extend(others.map(|other| (one, other, FULL_POINT / (pairing.seeds.len() as i32 - 1))));
            }
        }
        duels
    }

    /// By seed.
    pub(super) fn group_records(&self) -> Vec<GroupRecord> {
        let (rounds, duels) = (self.group_rounds().count(), self.duels());
        let has_stayed = self.entries.iter().map(|entry| entry.withdrew_in.is_none_or(|round| round > rounds));
        let mut records: Vec<_> =
            has_stayed.map(|has_stayed| GroupRecord { has_stayed, ..Default::default() }).collect();
        for ((seed, own), (_, other), _) in &duels {
            records[*seed].match_difference += i32::from(own.wins) - i32::from(other.wins);
        }
        let won = || duels.iter().filter(|((_, own), (_, other), _)| own.beats(*other));
        won().for_each(|((winner, _), _, worth)| records[*winner].points += worth);
        for ((winner, _), (loser, _), worth) in won() {
            let (losers_points, record) = (records[*loser].points, &mut records[*winner]);
            record.head_to_head += if record.points == losers_points { *worth } else { 0 };
            record.opponents_points += losers_points;
        }
        records
    }

    /// Each group, the best first. Where nothing else tells two apart, the seed does.
    pub(super) fn group_tables(&self, records: &[GroupRecord]) -> Vec<Vec<Seed>> {
        let mut groups = self.groups();
        groups.iter_mut().for_each(|group| group.sort_by_key(|seed| (Reverse(records[*seed]), *seed)));
        groups
    }
}
