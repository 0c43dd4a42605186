use rand::SeedableRng;

use super::{arena::*, *};
use crate::games::{
    Kind, Unheard,
    conformance::{Inspect, play_at_random, tables},
    snapszer::{Deal, Move, Options, Snapszer},
    with_rules,
};

const NOVICE: Strategy = Strategy::Bot(Level::Novice);
const REGULAR: Strategy = Strategy::Bot(Level::Regular);
const EXPERT: Strategy = Strategy::Bot(Level::Expert);

fn check_fair_play<R: Tactics + Inspect>() {
    let (dice, mut position) = (&mut Dice::seed_from_u64(7), 0u64);
    for table in tables::<R>(30, dice) {
        play_at_random::<R>(table, 150, dice, |game, facts, _, dice| {
            let Some(seat) = game.turn() else { return };
            let disguised: Vec<_> = facts.iter().map(|fact| R::disguised(fact, seat)).collect();
            let sights = [Sight::of(game, facts, seat), Sight::of(&game.rearranged(seat, dice), &disguised, seat)];
            position += 1;
            for strategy in
                [Strategy::Baseline, NOVICE, REGULAR].into_iter().chain(position.is_multiple_of(29).then_some(EXPERT))
            {
                let [real, twin] = sights.each_ref().map(|sight| choose(strategy, sight, position).unwrap());
                assert_eq!(real, twin);
                assert!(sights[0].legal.contains(&real), "{strategy:?} chose {real:?} in {game:?}");
            }
        });
    }
}

#[test]
fn decisions_are_legal_and_the_same_wherever_the_hidden_cards_lie() {
    Kind::ALL.iter().for_each(|kind| with_rules!(*kind, R => check_fair_play::<R>()));
}

#[test]
fn tables_of_bots_finish_under_any_options() {
    for kind in Kind::ALL {
        with_rules!(*kind, R => for (seed, (options, seats)) in (0..).zip(tables::<R>(300, &mut Dice::seed_from_u64(8))) {
            let players: Vec<_> = [NOVICE, REGULAR].into_iter().cycle().skip(seed as usize).take(seats).collect();
            assert!(play_match::<R>(options, &players, seed, |_, decide| decide()).unwrap().is_some(), "{options:?}");
        });
    }
}

fn wins<R: Tactics>(first: Strategy, second: Strategy, matches: u64) -> u64 {
    let won = |number: &u64| {
        let seat = (number % 2) as usize;
        let players = if seat == 0 { [first, second] } else { [second, first] };
        play_match::<R>(R::preset(R::PRESETS[0], 2), &players, number / 2, |_, decide| decide()).unwrap() == Some(seat)
    };
    (0..matches).filter(won).count() as u64
}

#[test]
fn regular_beats_novice_who_beats_random() {
    for kind in Kind::ALL {
        with_rules!(*kind, R => {
            assert!(wins::<R>(REGULAR, NOVICE, 1000) >= 700, "{kind:?}");
            assert!(wins::<R>(NOVICE, Strategy::Random, 200) >= 190, "{kind:?}");
        });
    }
}

/// Plain minimax over every legal move: the game points for seat 0.
fn true_value(deal: &Deal, options: &Options, action: Move) -> i8 {
    let mut next = *deal;
    if let Some(outcome) = next.advance(options, deal.turn, action, &mut Unheard) {
        return outcome.game_points as i8 * if outcome.winner == 0 { 1 } else { -1 };
    }
    let values = next.legal_moves(options, next.turn).into_iter().map(|action| true_value(&next, options, action));
    if next.turn == 0 { values.max() } else { values.min() }.unwrap()
}

#[test]
fn the_snapszer_expert_is_perfect_once_the_talon_is_used_up() {
    let (dice, mut endgames) = (&mut Dice::seed_from_u64(9), 0);
    for (options, seats) in tables::<Snapszer>(40, dice) {
        let options = Options { auto_claim: true, ..options };
        play_at_random::<Snapszer>((options, seats), 200, dice, |game, facts, _, _| {
            let Some(seat) = game.turn().filter(|_| game.deal().drawn == 10) else { return };
            let value = |action| true_value(game.deal(), &options, action) * if seat == 0 { 1 } else { -1 };
            let chosen = choose(EXPERT, &Sight::of(game, facts, seat), 0).unwrap();
            assert_eq!(game.legal_moves(seat).into_iter().map(value).max(), Some(value(chosen)), "{game:?}");
            endgames += 1;
        });
    }
    assert!(endgames > 300);
}

#[test]
fn the_interval_is_wilsons() {
    let (low, high) = Tally { wins: 80, thinking: Vec::new() }.interval(100);
    assert_eq!(format!("{low:.3} {high:.3}"), "0.711 0.867");
}
