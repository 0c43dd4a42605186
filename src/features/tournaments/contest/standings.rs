//! The order of all the entrants.

use std::cmp::Reverse;

use super::knockout::going_through;
use super::{Contest, GroupRecord, Pairing, Seed};

pub struct Standing {
    pub seed: Seed,
    /// From 1. Those who went out at the same stage share it.
    pub place: usize,
    /// Their group, their place in it from 1, and how they came by that.
    pub group: Option<(usize, usize, GroupRecord)>,
}

/// How far an entrant got. The smallest value is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Knockout { round: Reverse<usize>, is_for_third: bool, behind: usize },
    Group { has_left: bool, place: usize },
    NeverCame,
}

impl Contest {
    /// How many at the table rank ahead of the entrant in that seat. It is 0 for an entrant who goes through, or still
    /// may.
    fn ahead_of(&self, pairing: &Pairing, seat: usize, through: usize) -> usize {
        let Some(outcomes) = pairing.outcomes() else { return 0 };
        let (finishers, own) = (pairing.finishers(), outcomes[seat]);
        let ahead = outcomes.iter().filter(|other| other.beats(own)).count();
        match finishers.iter().position(|other| *other == pairing.seeds[seat]) {
            // Whoever has forfeited is behind all who have not, and never counts as going through.
            None => finishers.len().max(through).max(1),
            Some(_) if self.has_format_3_places => {
                let position = ahead + outcomes[..seat].iter().filter(|other| other.place == own.place).count();
                if position < through { 0 } else { position }
            }
            Some(position) if position < through => 0,
            Some(_) => ahead.max(through),
        }
    }

    /// By seed: whether they have played in no game, although it is over or they have had their chance.
    pub fn never_came(&self) -> Vec<bool> {
        let is_over = self.undecided().next().is_none();
        let mut has_had_chance = Vec::from_iter(self.entries.iter().map(|entry| is_over || !entry.is_there()));
        for pairing in self.rounds.iter().flat_map(|round| &round.pairings) {
            for (seed, outcome) in pairing.seeds.iter().zip(pairing.outcomes().unwrap_or_default()) {
                has_had_chance[*seed] |= outcome.place.is_none();
            }
        }
        self.entries.iter().zip(has_had_chance).map(|(entry, had_chance)| had_chance && !entry.has_played).collect()
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings: Vec<_> =
            (0..self.entries.len()).map(|seed| Standing { seed, place: 1, group: None }).collect();
        if self.rounds.is_empty() {
            return standings;
        }
        let (records, mut reach) =
            (self.group_records(), vec![Reach::Group { has_left: false, place: 0 }; standings.len()]);
        for (group, table) in self.group_tables(&records).into_iter().enumerate() {
            for (seed, place) in table.into_iter().zip(1..) {
                standings[seed].group = Some((group, place, records[seed]));
                reach[seed] = Reach::Group { has_left: !records[seed].has_stayed, place };
            }
        }
        for (number, round) in self.rounds.iter().enumerate() {
            let Some(through) = round.lines.map(|lines| going_through(lines, self.plan.seats)) else { continue };
            for pairing @ Pairing { is_for_third, .. } in &round.pairings {
                for (seat, seed) in pairing.seeds.iter().enumerate() {
                    let behind = self.ahead_of(pairing, seat, through);
                    reach[*seed] = Reach::Knockout { round: Reverse(number), is_for_third: *is_for_third, behind };
                }
            }
        }
        for (reach, _) in reach.iter_mut().zip(&records).filter(|(_, record)| !record.has_turned_up) {
            *reach = Reach::NeverCame;
        }
        let mut in_order = reach.clone();
        in_order.sort_unstable();
        for standing in &mut standings {
            let ahead = in_order.partition_point(|other| *other < reach[standing.seed]);
            // If nobody came, nobody wins.
            standing.place = if in_order[0] == Reach::NeverCame { in_order.len() } else { 1 + ahead };
        }
        standings.sort_by_key(|standing| standing.place);
        standings
    }
}
