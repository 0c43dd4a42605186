//! A Swiss: each round seats those who stand alike, and who have not yet met.

use std::collections::HashSet;

use super::{Contest, Pairing, Round, Seed, snake};

pub const MOST_SWISS_ROUNDS: usize = 15;
/// In a larger field, everyone has at least half of it still to meet, so some swap always parts two who have met.
const SMALL_FIELD: usize = 2 * MOST_SWISS_ROUNDS + 2;
/// For each depth of looking ahead in a small field.
const SEARCH_STEPS: usize = 100_000;

/// Who has shared a table, both ways round. Someone who has had a bye has met themselves.
struct Meetings(HashSet<(Seed, Seed)>);

impl Meetings {
    fn have_met(&self, one: Seed, other: Seed) -> bool {
        self.0.contains(&(one, other))
    }

    /// How many at the table, other than the one in `seat`, that entrant has met.
    fn repeats(&self, seed: Seed, table: &[Seed], seat: usize) -> usize {
        table.iter().enumerate().filter(|(place, other)| *place != seat && self.have_met(seed, **other)).count()
    }
}

impl Contest {
    /// `None` after the last, or if two would have to meet again at a table of two.
    pub(super) fn next_swiss_round(&self) -> Option<Round> {
        let rounds_left = self.swiss_rounds.checked_sub(self.rounds.len()).filter(|left| *left > 0)?;
        let mut field = Some(self.field()).filter(|field| field.len() > 1)?;
        let meetings = self.meetings();
        let tables = if self.plan.seats > 2 {
            seat_in_order(&field, self.plan.seats, &meetings)
        } else if field.len() <= SMALL_FIELD {
            pair_looking_ahead(&field, &meetings, rounds_left)?
        } else {
            let lowest_with_no_bye = field.iter().rposition(|seed| !meetings.have_met(*seed, *seed));
            let bye = lowest_with_no_bye.filter(|_| field.len() % 2 == 1).map(|place| vec![field.remove(place)]);
            seat_in_order(&field, 2, &meetings).into_iter().chain(bye).collect()
        };
        let pairing = |seeds| Pairing { seeds, group: Some(0), ..Pairing::default() };
        Some(Round { lines: None, pairings: tables.into_iter().map(pairing).collect() })
    }

    /// Those who are there, by points. Among equals, neighbours come from different parts of the seeding, so that the
    /// favourites do not meet at once.
    fn field(&self) -> Vec<Seed> {
        let records = self.group_records();
        let mut present = Vec::from_iter((0..self.entries.len()).filter(|seed| self.entries[*seed].is_there()));
        present.sort_by_key(|seed| -records[*seed].points);
        let mut field = Vec::new();
        for level in present.chunk_by(|one, other| records[*one].points == records[*other].points) {
            let tables = level.len().div_ceil(self.plan.seats);
            field.extend((0..tables).flat_map(|table| level.iter().skip(table).step_by(tables)));
        }
        field
    }

    fn meetings(&self) -> Meetings {
        let mut met = HashSet::new();
        for Pairing { seeds, .. } in self.rounds.iter().flat_map(|round| &round.pairings) {
            let pairs = seeds.iter().flat_map(|one| seeds.iter().map(move |other| (*one, *other)));
            met.extend(pairs.filter(|(one, other)| one != other || seeds.len() == 1));
        }
        Meetings(met)
    }
}

/// Fills the tables from the top. Then whoever would meet someone again swaps with the nearest entrant who lessens that.
/// It looks down the field first, so that the leaders' tables stay as they are.
fn seat_in_order(field: &[Seed], seats: usize, meetings: &Meetings) -> Vec<Vec<Seed>> {
    let mut rest = field.iter().copied();
    let mut tables = snake(field.len(), field.len().div_ceil(seats));
    tables.iter_mut().for_each(|table| *table = rest.by_ref().take(table.len()).collect());
    let chairs =
        Vec::from_iter((0..tables.len()).flat_map(|table| (0..tables[table].len()).map(move |seat| (table, seat))));
    // Each swap lessens the repeats, so this ends.
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for (place, &(here, seat)) in chairs.iter().enumerate() {
            let own = tables[here][seat];
            let own_repeats = meetings.repeats(own, &tables[here], seat);
            let helps = |&&(there, their_seat): &&(usize, usize)| {
                let other = tables[there][their_seat];
                there != here
                    && meetings.repeats(own, &tables[there], their_seat) + meetings.repeats(other, &tables[here], seat)
                        < own_repeats + meetings.repeats(other, &tables[there], their_seat)
            };
            let others = chairs[place..].iter().chain(chairs[..place].iter().rev());
            if let Some(&(there, their_seat)) = others.take_while(|_| own_repeats > 0).find(helps) {
                tables[here][seat] = std::mem::replace(&mut tables[there][their_seat], own);
                has_improved = true;
            }
        }
    }
    tables
}

/// In a small field, one round's pairs can leave none for a later round. So it looks as many rounds ahead as it can.
fn pair_looking_ahead(field: &[Seed], meetings: &Meetings, rounds_left: usize) -> Option<Vec<Vec<Seed>>> {
    // With an odd number, the place after the last stands for the bye.
    let size = field.len().next_multiple_of(2);
    let have_met =
        |one: usize, other: usize| meetings.have_met(field[one], field[if other < field.len() { other } else { one }]);
    let unmet_by = |one: usize| {
        (0..size).filter(|other| *other != one && !have_met(one.min(*other), one.max(*other))).map(|it| 1 << it).sum()
    };
    let unmet: Vec<u64> = (0..size).map(unmet_by).collect();
    let most_rounds = unmet.iter().map(|others| others.count_ones() as usize).min()?.min(rounds_left);
    let everyone = (1 << size) - 1;
    let bye = (size > field.len()).then_some(field.len());
    let pairs = (1..=most_rounds).rev().find_map(|rounds| {
        let mut search = Search { unmet: unmet.clone(), everyone, bye, pairs: Vec::new(), steps_left: SEARCH_STEPS };
        search.pair(everyone, rounds).then_some(search.pairs)
    })?;
    let table = |pair: &[usize; 2]| Vec::from_iter(pair.iter().filter_map(|place| field.get(*place).copied()));
    let mut tables = Vec::from_iter(pairs[..size / 2].iter().map(table));
    tables.sort_by_key(|table| table.len() == 1);
    Some(tables)
}

/// Entrants go by their places in the field, and sets of them are bits.
struct Search {
    unmet: Vec<u64>,
    everyone: u64,
    bye: Option<usize>,
    /// This round's, and then those of the later ones.
    pairs: Vec<[usize; 2]>,
    steps_left: usize,
}

impl Search {
    /// Pairs the rest of this round, and the rounds after it. The bye goes to the lowest, and otherwise each takes the nearest.
    fn pair(&mut self, unpaired: u64, rounds: usize) -> bool {
        if unpaired == 0 {
            return rounds == 1 || self.pair(self.everyone, rounds - 1);
        }
        let mut waiting = (0..self.unmet.len()).filter(|place| unpaired & (1 << place) != 0);
        if self.steps_left == 0 || waiting.any(|place| self.unmet[place] & unpaired == 0) {
            return false;
        }
        self.steps_left -= 1;
        let bye = self.bye.filter(|_| unpaired == self.everyone);
        let one = bye.unwrap_or(unpaired.trailing_zeros() as usize);
        let mut choices = self.unmet[one] & unpaired;
        while choices != 0 {
            let other = if bye.is_some() { choices.ilog2() } else { choices.trailing_zeros() } as usize;
            choices ^= 1 << other;
            self.toggle(one, other);
            self.pairs.push([one, other]);
            if self.pair(unpaired ^ (1 << one) ^ (1 << other), rounds) {
                return true;
            }
            self.pairs.pop();
            self.toggle(one, other);
        }
        false
    }

    fn toggle(&mut self, one: usize, other: usize) {
        self.unmet[one] ^= 1 << other;
        self.unmet[other] ^= 1 << one;
    }
}
