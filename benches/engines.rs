//! The engines alone, in nanoseconds for each call: `cargo bench --bench engines`.

use std::hint::black_box;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use talon_engine::cards::Chance;
use talon_engine::cards::latin::Card;
use talon_engine::games::chinchon::{
    Solver, {self},
};
use talon_engine::games::snapszer::{Move, Snapszer};
use talon_engine::rules::{DiscardEvents, Rules};

const SAMPLES: usize = 20_000;

/// Nanoseconds for each call, in the best of nine passes.
fn time<T>(mut work: impl FnMut(usize) -> T) -> f64 {
    let pass = |_| {
        let started = Instant::now();
        (0..SAMPLES).for_each(|sample| drop(black_box(work(black_box(sample)))));
        started.elapsed().as_secs_f64() * 1e9 / SAMPLES as f64
    };
    (0..9).map(pass).fold(f64::MAX, f64::min)
}

/// Sorted, as the engine keeps them.
fn hands(options: &chinchon::Options, dice: &mut Xoshiro256PlusPlus) -> Vec<[Card; 7]> {
    let mut pack: Vec<_> = options.cards().collect();
    let deal = |_| {
        pack.shuffle(dice);
        pack[..7].sort();
        std::array::from_fn(|place| pack[place])
    };
    (0..SAMPLES).map(deal).collect()
}

fn loose_points(options: &chinchon::Options, hand: [Card; 7]) -> i32 {
    let solver = Solver::new(options, &hand);
    solver.cheapest(solver.whole).points
}

/// Plays the current deal out at random, which includes shuffling and dealing the next. Returns the number of moves.
fn play_deal(game: &mut Snapszer, chance: &Chance, cards_only: bool, dice: &mut Xoshiro256PlusPlus) -> u32 {
    let (deal, mut moves) = (game.deal_number(), 0);
    while let Some(seat) = game.turn().filter(|_| game.deal_number() == deal) {
        let legal = game.legal_moves(seat);
        let is_ordinary = |action: &&Move| {
            !cards_only || matches!(action, Move::Play { .. } | Move::Marriage { .. } | Move::Exchange | Move::Pass)
        };
        let action = legal[dice.random_range(..legal.iter().take_while(is_ordinary).count())];
        game.apply(seat, action, chance, &mut DiscardEvents).expect("a listed move is legal");
        moves += 1;
    }
    moves
}

fn main() {
    let (dice, chance) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), Chance { key: [1; 32], stacked: &[] });
    let plain = chinchon::Options::preset("french-52", 2);
    let wild = chinchon::Options { packs: 2, jokers: 2, wild_card: plain.pack.parse("2-clubs"), ..plain };
    let (plain_hands, wild_hands) = (hands(&plain, dice), hands(&wild, dice));
    let options = Snapszer::preset("hungarian", 2);
    let (mut deck, start) = (Snapszer::pack(&options), |key| {
        Snapszer::start(options, 2, 0, &Chance { key, stacked: &[] }, &mut DiscardEvents)
    });
    let fresh: Vec<_> = (0..SAMPLES).map(|_| start(dice.random())).collect();
    let results = json!({
        "solve_ns": time(|sample| loose_points(&plain, plain_hands[sample])),
        "solve_wild_ns": time(|sample| loose_points(&wild, wild_hands[sample])),
        "shuffle_ns": time(|sample| chance.deck(sample as u32 + 1, black_box(&mut deck))),
        "deal_ns": time(|sample| play_deal(&mut fresh[sample].clone(), &chance, false, dice)),
        "long_deal_ns": time(|sample| play_deal(&mut fresh[sample].clone(), &chance, true, dice)),
    });
    println!("{results}");
}
