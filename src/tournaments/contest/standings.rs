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

/// How far someone came. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Knockout { round: Reverse<usize>, is_for_third: bool, behind: usize },
    Group { has_left: bool, place: usize },
}

impl Pairing {
    /// How many at the table count as ahead of an entrant. Nobody does of one who goes through, or who still may.
    fn ahead_of(&self, seed: Seed, through: usize) -> usize {
        let finishers = self.finishers();
        match finishers.iter().position(|other| *other == seed) {
            _ if self.outcomes().is_none() => 0,
            Some(place) if place < through => 0,
            Some(place) => place,
            None => finishers.len().max(through).max(1),
        }
    }
}

impl Contest {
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
                for seed in &pairing.seeds {
                    let behind = pairing.ahead_of(*seed, through);
                    reach[*seed] = Reach::Knockout { round: Reverse(number), is_for_third: *is_for_third, behind };
                }
            }
        }
        let mut in_order = reach.clone();
        in_order.sort_unstable();
        for standing in &mut standings {
            standing.place = 1 + in_order.partition_point(|other| *other < reach[standing.seed]);
        }
        standings.sort_by_key(|standing| standing.place);
        standings
    }
}
