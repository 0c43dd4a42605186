//! Round robins: who meets whom, and the order that comes of it. A Swiss is ordered as one group.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Contest, EntrantResult, Format, Pairing, PairingState, Round, Seed, snake};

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
    pub has_turned_up: bool,
    pub has_stayed: bool,
    pub points: i32,
    /// Only in a Swiss: the points of all whom they have met.
    pub buchholz: i32,
    /// The points taken from those who are level on points.
    pub head_to_head: i32,
    /// Matches won, less matches lost.
    pub match_difference: i32,
    /// The points of those whom they have beaten.
    pub opponents_points: i32,
}

/// An entrant at a table, and how they did there.
type Participant = (Seed, EntrantResult);

impl Contest {
    pub(super) fn groups(&self) -> Vec<Vec<Seed>> {
        let count = self.entries.len();
        match self.plan.format {
            Format::Knockout => Vec::new(),
            Format::RoundRobin | Format::Swiss => snake(count, 1),
            Format::Groups => snake(count, count.div_ceil(self.plan.group_size)),
        }
    }

    /// Every round of the round robins, whether or not it has begun.
    pub(super) fn round_robin_rounds(&self) -> Vec<Round> {
        let (mut rounds, mut by_size) = (Vec::new(), HashMap::new());
        let groups = if self.plan.format == Format::Swiss { Vec::new() } else { self.groups() };
        for (group, members) in groups.into_iter().enumerate() {
            let schedule = by_size.entry(members.len()).or_insert_with(|| schedule(members.len(), self.plan.seats));
            rounds.resize(rounds.len().max(schedule.len()), Round { lines: None, pairings: Vec::new() });
            for (round, tables) in rounds.iter_mut().zip(schedule) {
                let seeds = tables.iter().map(|table| table.iter().map(|place| members[*place]).collect());
                round.pairings.extend(seeds.map(|seeds| Pairing { seeds, group: Some(group), ..Pairing::default() }));
            }
        }
        rounds
    }

    pub(super) fn has_group_games_to_begin(&self, seed: Seed) -> bool {
        let all = self.round_robin_rounds();
        let as_they_stand = self.rounds.iter().take(all.len()).chain(all.iter().skip(self.rounds.len()));
        let mut pairings = as_they_stand.flat_map(|round| &round.pairings);
        pairings.any(|pairing| pairing.state == PairingState::NeedsGame && pairing.seeds.contains(&seed))
    }

    fn group_rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter().filter(|round| round.lines.is_none())
    }

    /// Every pair who have shared a table in a group, in both orders, with the points for finishing ahead of the other.
    /// In a Swiss, a bye counts as a walkover against an opponent with the same record.
    fn duels(&self) -> Vec<(Participant, Participant, i32)> {
        let mut duels = Vec::new();
        for pairing in self.group_rounds().flat_map(|round| &round.pairings) {
            let table = pairing.seeds.iter().copied().zip(pairing.outcomes().unwrap_or_default().iter().copied());
            for one in table.clone() {
                let others = table.clone().filter(|other| other.0 != one.0);
                duels.extend(others.map(|other| (one, other, FULL_POINT / (pairing.seeds.len() as i32 - 1))));
                duels.extend((pairing.seeds.len() == 1).then_some((
                    one,
                    (one.0, EntrantResult::default()),
                    FULL_POINT,
                )));
            }
        }
        duels
    }

    /// A win that was not played to its end counts as the fullest that there is.
    fn match_difference(&self, own: EntrantResult, other: EntrantResult) -> i32 {
        let is_cut_short = |winner: EntrantResult, loser| {
            winner.place == Some(1) && winner.beats(loser) && winner.wins < self.wins_needed
        };
        match (is_cut_short(own, other), is_cut_short(other, own)) {
            (true, _) => i32::from(self.wins_needed),
            (_, true) => -i32::from(self.wins_needed),
            _ => i32::from(own.wins) - i32::from(other.wins),
        }
    }

    /// By seed.
    pub(super) fn group_records(&self) -> Vec<GroupRecord> {
        let (duels, mut records) = (self.duels(), Vec::new());
        for (entry, never_came) in self.entries.iter().zip(self.never_came()) {
            records.push(GroupRecord {
                has_turned_up: !never_came,
                has_stayed: !entry.has_left_group,
                ..Default::default()
            });
        }
        let won = || duels.iter().filter(|((_, own), (_, other), _)| own.beats(*other));
        won().for_each(|((winner, _), _, worth)| records[*winner].points += worth);
        for &((seed, own), (opponent, other), worth) in &duels {
            let their_points = records[opponent].points;
            // Being drawn against someone who never came is no worse than a bye.
            let strength = if records[opponent].has_turned_up { their_points } else { records[seed].points };
            let record = &mut records[seed];
            record.match_difference += self.match_difference(own, other);
            record.buchholz += if self.plan.format == Format::Swiss { strength * worth / FULL_POINT } else { 0 };
            if own.beats(other) {
                record.head_to_head += if record.points == their_points && opponent != seed { worth } else { 0 };
                record.opponents_points += their_points;
            }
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
