use std::collections::{HashMap, HashSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;

fn contest(format: Format, entrants: usize, seats: usize) -> Contest {
    let plan = Plan { format, seats, group_size: 6, qualifiers: 2, has_match_for_third: true };
    let entries = (0..entrants).map(|seed| Entrant::of(PlayerId(seed as i64))).collect();
    Contest { entries, ..Contest::new(plan, 1, 5) }
}

/// `places` gives those of each table that has a game.
fn play_round(contest: &mut Contest, mut places: impl FnMut(&[Seed]) -> Vec<Option<u8>>) -> bool {
    if contest.advance() {
        return false;
    }
    for index in contest.ready() {
        let places = places(&contest.pairing(index).seeds);
        decide(contest, index, &places);
    }
    true
}

/// Whoever has no place has not come.
fn decide(contest: &mut Contest, index: PairingIndex, places: &[Option<u8>]) {
    let mut outcomes = Vec::new();
    for (seed, place) in contest.pairing(index).seeds.clone().into_iter().zip(places) {
        let entry = &mut contest.entries[seed];
        let place = place.filter(|_| entry.is_there());
        (entry.has_played, entry.is_absent) = (entry.has_played || place.is_some(), place.is_none());
        outcomes.push(EntrantResult { place, wins: u8::from(place == Some(1)) });
    }
    contest.pairing_mut(index).state = PairingState::Decided(outcomes);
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
            state: PairingState::Decided(vec![
                EntrantResult { place: Some(1), wins: 2 },
                EntrantResult { place: Some(2), wins },
            ]),
            ..Pairing::default()
        };
        contest.entries.iter_mut().for_each(|entry| entry.has_played = true);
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
        let format = [Format::Knockout, Format::RoundRobin, Format::Groups, Format::Swiss][trial % 4];
        let (entrants, seats) = (dice.random_range(3..=30), [2, 2, 2, 3, 4, 8][dice.random_range(..6_usize)]);
        let (mut contest, trouble) = (contest(format, entrants, seats), dice.random_range(0.0..0.4));
        let table = |seeds: &[Seed], dice: &mut Xoshiro256PlusPlus| match dice.random_bool(trouble) {
            true => vec![[None, Some(1)][dice.random_range(..2_usize)]; seeds.len()],
            false => by_lot(seeds, dice),
        };
        while play_round(&mut contest, |seeds| table(seeds, dice)) {
            (0..entrants).filter(|_| dice.random_bool(trouble / 2.0)).for_each(|seed| contest.withdraw(seed));
            contest.entries.iter_mut().for_each(|entry| entry.is_absent &= dice.random_bool(0.7));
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
        let (never_came, places) = (contest.never_came(), places(&contest));
        let is_in_order = |(standing, most): (&Standing, usize)| standing.place <= most || !never_came.contains(&false);
        assert!(standings.len() == entrants && standings.iter().zip(1..).all(is_in_order));
        let lowest_to_play =
            (0..entrants).filter(|seed| contest.entries[*seed].has_played).map(|seed| places[seed]).max();
        assert!((0..entrants).all(|seed| !never_came[seed] || places[seed] > lowest_to_play.unwrap_or(1)));
        assert!((0..entrants).all(|seed| never_came[seed] != contest.entries[seed].has_played));
        assert_eq!(Contest::decode(&contest.encode()), Ok(contest));
    }
}

#[test]
fn a_walkover_or_a_forfeit_changes_no_tie_break_from_what_a_full_win_gives() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    for trial in 0..200 {
        let mut played = contest([Format::RoundRobin, Format::Swiss][trial % 2], dice.random_range(3..=9), 2);
        while play_round(&mut played, |seeds| by_lot(seeds, dice)) {}
        played.wins_needed = 2;
        let mut cut_short = played.clone();
        for (round, place) in (0..played.rounds.len()).flat_map(|round| (0..5).map(move |place| (round, place))) {
            let Some(outcomes) = played.rounds[round].pairings.get(place).and_then(Pairing::outcomes) else { continue };
            let each = |winner: EntrantResult, loser: EntrantResult| {
                PairingState::Decided(
                    outcomes.iter().map(|it| if it.place == Some(1) { winner } else { loser }).collect(),
                )
            };
            let losers = [EntrantResult::default(), EntrantResult { place: Some(2), wins: 1 }];
            let full = each(EntrantResult { place: Some(1), wins: 2 }, EntrantResult { place: Some(2), wins: 0 });
            let short = each(
                EntrantResult { place: Some(1), wins: dice.random_range(0..2) },
                losers[dice.random_range(..2_usize)],
            );
            played.pairing_mut((round, place)).state = full;
            cut_short.pairing_mut((round, place)).state = short;
        }
        assert_eq!(played.group_records(), cut_short.group_records());
    }
}

#[test]
fn level_players_share_a_place_and_the_better_seed_goes_on() {
    let after = |entrants, results: &[&[u8]]| {
        let (mut contest, mut results) = (contest(Format::Knockout, entrants, 3), results.iter());
        while play_round(&mut contest, |_| results.next().unwrap().iter().copied().map(Some).collect()) {}
        (places(&contest), places(&Contest { has_format_3_places: true, ..contest }))
    };
    assert_eq!(after(3, &[&[1, 3, 1]]), (vec![1, 3, 1], vec![1, 3, 2]));
    // The tables are 0, 3 and 4, and 1, 2 and 5.
    assert_eq!(after(6, &[&[3, 1, 1], &[1, 1, 1], &[1, 2]]).0, [6, 2, 3, 1, 3, 3]);
}

#[test]
fn only_whoever_withdraws_with_games_to_begin_comes_last_in_their_group() {
    for (rounds_played, place) in [(0, 4), (1, 4), (2, 4), (3, 1)] {
        let mut contest = contest(Format::RoundRobin, 4, 2);
        for _ in 0..rounds_played {
            contest.advance();
            let ready = contest.ready();
            // The other table is still playing its last game.
            for index in ready
                .iter()
                .filter(|index| index.0 < 2 || contest.pairing(**index).seeds.contains(&0))
                .collect::<Vec<_>>()
            {
                decide(&mut contest, *index, &[Some(1), Some(2)]);
            }
        }
        contest.withdraw(0);
        while play_round(&mut contest, by_seed) {}
        assert_eq!(places(&contest)[0], place);
    }
}

#[test]
fn a_groups_game_starts_when_its_own_players_are_free_and_nobody_waits_for_the_absent() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    for _ in 0..200 {
        let mut contest = contest(Format::Groups, dice.random_range(4..=20), dice.random_range(2..=3));
        let mut in_play = Vec::new();
        while !contest.advance() {
            for index in contest.ready() {
                contest.pairing_mut(index).state = PairingState::Playing;
                in_play.push((index, contest.present_at(contest.pairing(index))));
            }
            let seated: Vec<_> = in_play.iter().flat_map(|(_, seeds)| seeds).collect();
            assert_eq!(seated.len(), HashSet::<_>::from_iter(&seated).len());
            // Of each player's games to come, the first is held up only by someone who is there and has an earlier one.
            let mut to_come = contest.round_robin_rounds();
            to_come.splice(..contest.rounds.len().min(to_come.len()), contest.rounds.clone());
            let mut has_earlier = HashSet::new();
            for pairing in to_come
                .iter()
                .take(contest.rounds.len() + 1)
                .flat_map(|it| &it.pairings)
                .filter(|it| it.outcomes().is_none())
            {
                let present = contest.present_at(pairing);
                let is_held_up = present.is_empty() || present.iter().any(|seed| has_earlier.contains(seed));
                assert!(pairing.state == PairingState::Playing || is_held_up);
                has_earlier.extend(pairing.seeds.iter().copied());
            }
            let (index, _) = in_play.swap_remove(dice.random_range(..in_play.len()));
            let places = by_lot(&contest.pairing(index).seeds, dice);
            decide(
                &mut contest,
                index,
                &Vec::from_iter(places.into_iter().map(|it| it.filter(|_| dice.random_bool(0.95)))),
            );
        }
    }
}

#[test]
fn a_swiss_has_everyone_in_every_round_with_no_pairing_twice_and_one_bye_each_at_most() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(5);
    for (entrants, rounds) in
        (3..=40).chain([101, 1024]).flat_map(|entrants| [3, 5, 9, 15].map(|rounds| (entrants, rounds)))
    {
        let mut contest = Contest { swiss_rounds: rounds, ..contest(Format::Swiss, entrants, 2) };
        let has_latecomer = entrants > 2 * rounds && dice.random_bool(0.5);
        while play_round(&mut contest, |seeds| if rounds == 9 { by_seed(seeds) } else { by_lot(seeds, dice) }) {
            contest.entries.extend((has_latecomer && contest.rounds.len() == 2).then(Entrant::default));
        }
        assert_eq!(contest.rounds.len(), rounds.min(entrants.next_multiple_of(2) - 1), "{entrants}");
        let mut tables = HashSet::new();
        for (number, round) in contest.rounds.iter().enumerate() {
            let mut seated: Vec<_> = round.pairings.iter().flat_map(|pairing| pairing.seeds.clone()).collect();
            seated.sort_unstable();
            assert_eq!(seated, Vec::from_iter(0..entrants + usize::from(has_latecomer && number >= 2)));
            for Pairing { seeds, .. } in &round.pairings {
                assert!(tables.insert((seeds.iter().min(), seeds.iter().max())), "{entrants} {rounds} {seeds:?}");
            }
        }
    }
}

#[test]
fn a_swiss_brings_its_leaders_together_and_repeats_nobody_at_larger_tables_of_a_large_field() {
    let mut contest = Contest { swiss_rounds: 6, ..self::contest(Format::Swiss, 64, 2) };
    while play_round(&mut contest, by_seed) {}
    assert_eq!(
        [&contest.rounds[0], &contest.rounds[5]].map(|round| round.pairings[0].seeds.clone()),
        [[0, 32], [0, 1]]
    );
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(6);
    for (entrants, seats) in [(30, 3), (61, 4), (1024, 8)] {
        let (mut contest, mut met) = (self::contest(Format::Swiss, entrants, seats), HashSet::new());
        while play_round(&mut contest, |seeds| by_lot(seeds, dice)) {}
        for Pairing { seeds, .. } in contest.rounds.iter().flat_map(|round| &round.pairings) {
            assert!((seats - 1..=seats).contains(&seeds.len()));
            assert!(seeds.iter().all(|one| seeds.iter().all(|other| one >= other || met.insert((*one, *other)))));
        }
    }
}
