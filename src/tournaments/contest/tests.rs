use std::collections::{HashMap, HashSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;

fn contest(format: Format, entrants: usize, seats: usize) -> Contest {
    let plan = Plan { format, seats, group_size: 6, qualifiers: 2, has_match_for_third: true };
    let entries = (0..entrants).map(|seed| Entry { player: Some(PlayerId(seed as i64)), withdrew_in: None }).collect();
    Contest { plan, entries, rounds: Vec::new() }
}

/// `places` gives those of each table that has a game.
fn play_round(contest: &mut Contest, mut places: impl FnMut(&[Seed]) -> Vec<Option<u8>>) -> bool {
    if contest.advance() {
        return false;
    }
    for pairing in contest.rounds.last_mut().unwrap().pairings.iter_mut().filter(|it| it.outcomes().is_none()) {
        let outcome = |place| Outcome { place, wins: u8::from(place == Some(1)) };
        pairing.state = PairingState::Decided(places(&pairing.seeds).into_iter().map(outcome).collect());
    }
    true
}

fn by_seed(seeds: &[Seed]) -> Vec<Option<u8>> {
    seeds.iter().map(|seed| Some(seeds.iter().filter(|other| *other <= seed).count() as u8)).collect()
}

fn by_lot(seeds: &[Seed], dice: &mut Xoshiro256PlusPlus) -> Vec<Option<u8>> {
    let mut places = by_seed(seeds);
    places.shuffle(dice);
    places
}

fn places(contest: &Contest) -> Vec<usize> {
    let mut standings = contest.standings();
    standings.sort_by_key(|standing| standing.seed);
    standings.iter().map(|standing| standing.place).collect()
}

#[test]
fn byes_go_to_the_top_seeds_one_each_and_favourites_finish_in_order() {
    for entrants in (3..=70).chain([513, 1000, 1024]) {
        let mut contest = contest(Format::Knockout, entrants, 2);
        while play_round(&mut contest, by_seed) {}
        let alone = contest.rounds.iter().flat_map(|round| &round.pairings).filter(|it| it.seeds.len() < 2);
        let mut byes: Vec<_> = alone.map(|pairing| pairing.seeds[0]).collect();
        byes.sort_unstable();
        assert_eq!(byes, Vec::from_iter(0..entrants.next_power_of_two() - entrants));
        let shared = |seed: Seed| if seed < 4 { seed + 1 } else { (seed + 1).next_power_of_two() / 2 + 1 };
        assert_eq!(places(&contest), Vec::from_iter((0..entrants).map(shared)));
        for rounds in contest.rounds.windows(2) {
            let feeders = rounds[0].pairings.chunks(2).map(|two| vec![two[0].seeds[0], two[1].seeds[0]]);
            assert!(feeders.zip(&rounds[1].pairings).all(|(winners, pairing)| winners == pairing.seeds));
        }
    }
}

#[test]
fn in_a_round_robin_everyone_meets_and_nobody_sits_at_two_tables() {
    for (players, seats) in (2..=20).chain([63, 64]).flat_map(|players| (2..=8).map(move |seats| (players, seats))) {
        let (rounds, mut met) = (groups::schedule(players, seats), HashMap::<_, usize>::new());
        for round in &rounds {
            let seated: HashSet<_> = round.concat().into_iter().collect();
            assert_eq!(
                (seated.len(), round.concat().len()),
                (players - players % 2 * usize::from(seats == 2), seated.len())
            );
            assert!(round.iter().all(|table| (2..=seats).contains(&table.len())));
            for (table, one) in round.iter().flat_map(|table| table.iter().map(move |one| (table, one))) {
                table
                    .iter()
                    .filter(|other| *other < one)
                    .for_each(|other| *met.entry((*one, *other)).or_default() += 1);
            }
        }
        assert_eq!(met.len(), players * (players - 1) / 2);
        assert!(
            if seats == 2 { met.values().all(|times| *times == 1) } else { rounds.len() < players },
            "{players} {seats}"
        );
    }
}

#[test]
fn groups_differ_by_one_at_most_and_no_two_of_one_group_meet_again_at_once() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for entrants in (0..400).map(|trial| 7 + trial % 60).chain([1024]) {
        let mut contest = contest(Format::Groups, entrants, 2);
        contest.plan.group_size = dice.random_range(3..=6);
        contest.plan.qualifiers = dice.random_range(1..contest.plan.group_size);
        while play_round(&mut contest, |seeds| by_lot(seeds, dice)) {}
        let (groups, Plan { group_size, qualifiers, .. }) = (contest.groups(), contest.plan);
        let sizes = || groups.iter().map(Vec::len);
        assert!(sizes().max().unwrap() <= group_size.min(sizes().min().unwrap() + 1));
        let of: HashMap<_, _> = contest.standings().into_iter().map(|it| (it.seed, it.group.unwrap())).collect();
        let first = contest.rounds.iter().find(|round| round.lines.is_some()).unwrap();
        assert_eq!(first.lines, Some(sizes().map(|size| size.min(qualifiers)).sum()));
        for pairing in &first.pairings {
            assert!(pairing.seeds.iter().all(|seed| of[seed].1 <= qualifiers));
            assert!(
                !matches!(pairing.seeds[..], [one, other] if of[&one].0 == of[&other].0),
                "{:?} {entrants}",
                contest.plan
            );
        }
    }
}

#[test]
fn those_who_are_level_on_wins_are_told_apart_by_each_tie_break_in_turn() {
    // Each result is a winner, a loser, and the matches that the loser won.
    let order = |entrants, results: &[(Seed, Seed, u8)]| {
        let mut contest = contest(Format::RoundRobin, entrants, 2);
        let pairing = |&(winner, loser, wins): &(Seed, Seed, u8)| Pairing {
            seeds: vec![winner, loser],
            state: PairingState::Decided(vec![Outcome { place: Some(1), wins: 2 }, Outcome { place: Some(2), wins }]),
            ..Pairing::default()
        };
        contest.rounds.push(Round { lines: None, pairings: results.iter().map(pairing).collect() });
        contest.standings().iter().map(|standing| standing.seed).collect::<Vec<_>>()
    };
    let head_to_head = [(1, 0, 1), (0, 2, 0), (0, 3, 0), (1, 2, 1), (3, 1, 0), (2, 3, 0)];
    assert_eq!(order(4, &head_to_head), [1, 0, 2, 3]);
    assert_eq!(order(3, &[(0, 1, 1), (1, 2, 1), (2, 0, 0)]), [2, 1, 0], "three in a ring, by matches");
    assert_eq!(order(5, &[(0, 4, 0), (1, 3, 0), (3, 2, 0), (3, 4, 0)])[1..3], [1, 0], "by whom they beat");
    assert_eq!(order(3, &[(1, 0, 0), (2, 1, 0), (0, 2, 0)]), [0, 1, 2], "by seed");
}

#[test]
fn the_best_places_go_through_from_larger_tables() {
    let mut contest = contest(Format::Knockout, 15, 4);
    while play_round(&mut contest, by_seed) {}
    let sizes = |round: &Round| round.pairings.iter().map(|pairing| pairing.seeds.len()).collect::<Vec<_>>();
    assert_eq!(contest.rounds.iter().map(sizes).collect::<Vec<_>>(), [vec![3, 4, 4, 4], vec![4, 4], vec![4]]);
    assert_eq!(places(&contest), [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13, 13, 13]);
}

#[test]
fn it_finishes_whoever_withdraws_or_stays_away() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for trial in 0..900 {
        let format = [Format::Knockout, Format::RoundRobin, Format::Groups][trial % 3];
        let (entrants, seats) = (dice.random_range(3..=30), [2, 2, 2, 3, 4, 8][dice.random_range(..6_usize)]);
        let (mut contest, trouble) = (contest(format, entrants, seats), dice.random_range(0.0..0.4));
        let table = |seeds: &[Seed], dice: &mut Xoshiro256PlusPlus| match dice.random_bool(trouble) {
            true => vec![[None, Some(1)][dice.random_range(..2_usize)]; seeds.len()],
            false => by_lot(seeds, dice),
        };
        while play_round(&mut contest, |seeds| table(seeds, dice)) {
            (0..entrants).filter(|_| dice.random_bool(trouble / 2.0)).for_each(|seed| contest.withdraw(seed));
            assert!(contest.rounds.len() < 50);
        }
        for (number, round) in contest.rounds.iter().enumerate() {
            let seated: Vec<_> = round.pairings.iter().flat_map(|pairing| pairing.seeds.clone()).collect();
            assert_eq!(seated.iter().collect::<HashSet<_>>().len(), seated.len());
            assert!(round.pairings.iter().all(|pairing| pairing.seeds.len() <= seats));
            let earlier =
                contest.rounds[..number].iter().filter(|round| round.lines.is_some()).flat_map(|it| &it.pairings);
            let has_forfeited =
                |pairing: &Pairing, seed| pairing.seeds.contains(seed) && !pairing.finishers().contains(seed);
            assert!(!earlier.clone().any(|pairing| seated.iter().any(|seed| has_forfeited(pairing, seed))));
        }
        let standings = contest.standings();
        assert!(
            standings.len() == entrants && standings.iter().zip(1..).all(|(standing, most)| standing.place <= most)
        );
        assert_eq!(Contest::decode(&contest.encode()), Ok(contest));
    }
}
