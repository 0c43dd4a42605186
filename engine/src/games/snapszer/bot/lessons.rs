//! Self-play: every legal move of each position is rolled out in the real deal, which gives its training target.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::clues::Clues;
use super::judge::Judge;
use super::position::{Position, SHAPE};
use super::stakes::Stakes;
use crate::bots::network::Network;
use crate::bots::training::{Lesson, Target, TrainingPlan};
use crate::bots::{Dice, blurred_best};
use crate::games::snapszer::{Deal, Move, Options, Snapszer, TALON};
use crate::rules::Rules;

/// Exploration: self-play adds up to `BLUR` of noise to each worth. For the share `WHIMS` of its moves, it adds enough
/// to pick almost any.
const BLUR: f32 = 0.08;
const WHIMS: f64 = 0.05;

/// Picks the options to train on: mostly the default rules, sometimes another preset, and now and then a mix of two.
fn some_options(dice: &mut Dice) -> Options {
    let mut preset = || Options::preset(Snapszer::PRESETS.choose(dice).copied().unwrap_or_default());
    let (one, other) = (preset(), preset());
    match dice.random_range(0..10) {
        0..5 => Options::default(),
        5..9 => one,
        _ => Options {
            must_head: other.must_head,
            failed_close: other.failed_close,
            exchange_min_talon: dice.random_range(1..=9),
            ..one
        },
    }
}

pub const TRAINING: TrainingPlan = TrainingPlan { shape: SHAPE, lessons: 220_000_000, self_play };

fn self_play(network: &Network, dice: &mut Dice, lessons: &mut Vec<Lesson>) {
    let options = some_options(dice);
    let needs = [(); 2].map(|()| dice.random_range(1..=9).min(if dice.random_bool(0.9) { 7 } else { 9 }));
    let mut judge = Judge::new(network, options, Stakes::new(needs));
    let mut deck = Snapszer::pack(&options);
    deck.shuffle(dice);
    let deal = Deal::new(&options, 0, &std::array::from_fn(|place| deck[place]));
    let mut position = Position { deal, clues: Clues::new(options, deal.trump) };
    while usize::from(position.deal.drawn) < TALON {
        let worths = judge.worths(&position);
        if worths.len() > 1 {
            let (inputs, order) = position.describe(&options, &judge.stakes);
            let target = |&(action, _): &(Move, f32)| Target {
                output: order.output(action),
                worth: judge.play_out(position, &[action], 0.0),
                weight: match action {
                    Move::Snapszer => 0.1,
                    Move::Close | Move::LayDown => 0.3,
                    _ => 1.0,
                },
            };
            lessons.push(Lesson { inputs, targets: worths.iter().map(target).collect() });
        }
        let blur = if dice.random_bool(WHIMS) { 1.0 } else { BLUR };
        if position.advance(&options, blurred_best(worths, blur, dice)).is_some() {
            break;
        }
    }
}
