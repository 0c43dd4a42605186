use rand::SeedableRng;

use crate::bots::arena::*;
use crate::bots::*;
use crate::games::conformance::{Inspect, play_at_random, tables};
use crate::games::{Kind, with_rules};
use crate::rules::Rules;

const NOVICE: Strategy = Strategy::Bot(Level::Novice);
const REGULAR: Strategy = Strategy::Bot(Level::Regular);
const EXPERT: Strategy = Strategy::Bot(Level::Expert);
const MASTER: Strategy = Strategy::Bot(Level::Master);
/// `HURRIED` leaves a search a few sampled deals, and `FRANTIC` leaves it no budget at all.
const HURRIED: Haste = 4;
const FRANTIC: Haste = Haste::MAX;

fn check_fair_play<R: Tactics + Inspect>() {
    let (dice, mut position) = (&mut Dice::seed_from_u64(7), 0u64);
    for table in tables::<R>(30, dice) {
        play_at_random::<R>(table, 150, dice, |game, facts, _, dice| {
            let Some(seat) = game.turn() else { return };
            let disguised: Vec<_> = facts.iter().map(|fact| R::disguised(fact, seat)).collect();
            let sights = [Sight::of(game, facts, seat), Sight::of(&game.rearranged(seat, dice), &disguised, seat)];
            position += 1;
            let is_searched = position.is_multiple_of(17);
            for strategy in [Strategy::Baseline, NOVICE, REGULAR]
                .into_iter()
                .chain([EXPERT, MASTER].into_iter().filter(|_| is_searched))
            {
                let [real, twin] =
                    sights.each_ref().map(|it| choose_in_haste(strategy, it, position, HURRIED).unwrap());
                assert_eq!(real, twin);
                assert!(sights[0].legal.contains(&real), "{strategy:?} chose {real:?} in {game:?}");
            }
            let haste = if position.is_multiple_of(101) {
                1
            } else if is_searched {
                HURRIED
            } else {
                FRANTIC
            };
            let [real, twin] = sights.each_ref().map(|sight| advise(sight, haste).unwrap());
            assert_eq!(real, twin);
            assert!(real.chances.iter().map(|(action, _)| action).eq(&sights[0].legal));
            let range = 0.0..=real.chance_of(real.best).min(1.0);
            assert!(real.chances.iter().all(|(_, chance)| range.contains(chance)), "{real:?} in {game:?}");
        });
    }
}

#[test]
fn decisions_and_advice_are_legal_and_the_same_wherever_the_hidden_cards_lie() {
    Kind::ALL.iter().for_each(|kind| with_rules!(*kind, R => check_fair_play::<R>()));
}

fn winners<R: Tactics>(options: R::Options, players: &[Strategy], seed: u64) -> Winners {
    let decide = |sight: &Sight<R>, seed| choose_in_haste(players[sight.seat], sight, seed, FRANTIC);
    play_match(options, players.len(), seed, decide).unwrap()
}

#[test]
fn tables_of_bots_finish_under_any_options() {
    for (levels, mixes) in [(&[NOVICE, REGULAR][..], 300), (&[EXPERT, MASTER], 30)] {
        for kind in Kind::ALL {
            with_rules!(*kind, R => for (seed, (options, seats)) in (0..).zip(tables::<R>(mixes, &mut Dice::seed_from_u64(8))) {
                let players: Vec<_> = levels.iter().copied().cycle().skip(seed as usize).take(seats).collect();
                assert!(!winners::<R>(options, &players, seed).0.is_empty(), "{options:?}");
            });
        }
    }
}

/// What `first` wins with `second` in every other seat, as a multiple of an even share.
fn edge<R: Tactics>(preset: &str, first: Strategy, second: Strategy, matches: usize) -> f64 {
    let seats = *R::SEATS.start();
    let share = |number: usize| {
        let players: Vec<_> = (0..seats).map(|seat| if seat == number % seats { first } else { second }).collect();
        winners::<R>(R::preset(preset, seats), &players, (number / seats) as u64).share_of(number % seats)
    };
    (0..matches).map(share).sum::<f64>() * seats as f64 / matches as f64
}

#[test]
fn even_a_master_with_no_time_beats_regular_under_every_preset() {
    for kind in Kind::ALL {
        with_rules!(*kind, R => for preset in R::PRESETS {
            assert!(edge::<R>(preset, MASTER, REGULAR, 300) > 1.0, "{kind:?}, {preset}");
        });
    }
}

fn check_calibration<R: Tactics>(matches: u64) {
    let mut calibration = Calibration::default();
    for seed in 0..matches {
        let mut calls = Vec::new();
        let follow_advice = |sight: &Sight<R>, _| {
            let advice = advise(sight, FRANTIC)?;
            calls.push((sight.seat, advice.chance_of(advice.best)));
            Some(advice.best)
        };
        let seats = *R::SEATS.start();
        let winners = play_match(R::preset(R::PRESETS[0], seats), seats, seed, follow_advice).unwrap();
        calls.into_iter().for_each(|(seat, chance)| calibration.add(chance, winners.share_of(seat)));
    }
    let bands: Vec<_> = calibration.bands().map(|band| (band.mean_called(), band.share_won())).collect();
    // With no search budget, a network still evaluates well. A bot without one has only a few roll-outs.
    let slack = if R::TRAINING.is_some() { 0.06 } else { 0.12 };
    assert!(bands.len() == 10 && bands.iter().all(|(called, won)| (called - won).abs() < slack), "{bands:?}");
}

#[test]
fn positions_are_won_about_as_often_as_the_coach_says() {
    Kind::ALL.iter().for_each(|kind| with_rules!(*kind, R => check_calibration::<R>(800)));
}

#[test]
fn regular_beats_novice_who_beats_random() {
    for kind in Kind::ALL {
        with_rules!(*kind, R => {
            // One seat of several has less say in the result.
            let least = if kind.fewest_seats() == 2 { [1.4, 1.9] } else { [1.1, 1.1] };
            assert!(edge::<R>(R::PRESETS[0], REGULAR, NOVICE, 1000) >= least[0], "{kind:?}");
            assert!(edge::<R>(R::PRESETS[0], NOVICE, Strategy::Random, 200) >= least[1], "{kind:?}");
        });
    }
}

#[test]
fn the_interval_is_wilsons() {
    let (low, high) = Tally { wins: 80.0, thinking: Vec::new() }.interval(100);
    assert_eq!(format!("{low:.3} {high:.3}"), "0.711 0.867");
}
