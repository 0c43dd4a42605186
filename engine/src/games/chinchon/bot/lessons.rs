//! Self-play of whole matches, with TD(λ): each estimate is trained towards the seat's later estimates and the round's
//! result.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::judge::Judge;
use super::situation::{Guess, SHAPE};
use super::stakes::Stakes;
use crate::bots::network::Network;
use crate::bots::training::{Lesson, Target, TrainingPlan};
use crate::bots::{Dice, Sight, best, blurred_best};
use crate::cards::Chance;
use crate::games::chinchon::{Chinchon, Fact, Move, Options, Phase};
use crate::rules::Rules;

/// Moves for each seat after which a round is given up, and its match with it.
const LONGEST_ROUND: usize = 60;
/// A match is cut off after this many rounds, because under some house rules good players' totals hardly grow.
const LONGEST_MATCH: usize = 20;

/// Exploration: self-play adds up to `BLUR` of noise to each worth. For the share `WHIMS` of its moves, it adds enough
/// to pick almost any.
const BLUR: f32 = 0.04;
const WHIMS: f64 = 0.02;
/// How much of one move's correction is passed back to the move before: the λ of TD(λ).
const HINDSIGHT: f32 = 0.5;

/// Picks a table to train on: mostly two players by the default rules, sometimes another preset or more seats, and now
/// and then house rules.
fn some_table(dice: &mut Dice) -> (Options, usize) {
    let seats = if dice.random_bool(0.9) { 2 } else { *[3, 3, 4, 4, 4, 4, 5, 6, 8].choose(dice).unwrap_or(&4) };
    let name = Chinchon::PRESETS.choose(dice).filter(|_| dice.random_bool(0.3));
    let preset = Options::preset(name.copied().unwrap_or_default(), seats);
    if dice.random_bool(0.94) {
        return (preset, seats);
    }
    let other = Options::preset(Chinchon::PRESETS.choose(dice).copied().unwrap_or_default(), seats);
    let house = Options {
        packs: dice.random_range(preset.packs..=2),
        jokers: dice.random_range(0..=2),
        wild_points: dice.random_range(0..=60),
        close_max_cards: dice.random_range(0..=7),
        close_max_points: *[0, 3, 5, 7, 10, 20, 40, 100].choose(dice).unwrap_or(&5),
        clean_close_bonus: dice.random_range(0..=2) * 12,
        lay_off: dice.random(),
        chinchon: other.chinchon,
        chinchon_full_hands: dice.random(),
        out_at: dice.random_range(20..=200),
        ..preset
    };
    (house, seats)
}

/// One of a seat's moves.
struct Step {
    guess: Option<Guess>,
    worth: f32,
    /// The worth of the network's best move, which may not be the move that was tried.
    best_worth: f32,
}

/// Turns one seat's moves into lessons, working backwards from the round's `result`. That is `None` if the round was
/// given up.
fn learn(steps: Vec<Step>, result: Option<f32>, lessons: &mut Vec<Lesson>) {
    let mut later = result;
    for step in steps.into_iter().rev() {
        let target = later.unwrap_or(step.worth);
        if let Some(Guess { inputs, output, prior, .. }) = step.guess {
            let target = Target { output, worth: target - prior, weight: 1.0 };
            lessons.push(Lesson { inputs, targets: [target].into_iter().collect() });
        }
        later = Some(step.best_worth + HINDSIGHT * (target - step.worth));
    }
}

pub const TRAINING: TrainingPlan = TrainingPlan { shape: SHAPE, lessons: 140_000_000, self_play };

fn self_play(network: &Network, dice: &mut Dice, lessons: &mut Vec<Lesson>) {
    let (options, seats) = some_table(dice);
    let chance = Chance { key: dice.random(), stacked: &[] };
    let mut facts = Vec::new();
    let mut game = Chinchon::start(options, seats, 0, &chance, &mut facts);
    (0..LONGEST_MATCH).try_for_each(|_| play_round(&mut game, &mut facts, &chance, network, dice, lessons));
}

/// `None` if the match is over, or the round had to be given up.
fn play_round(
    game: &mut Chinchon,
    facts: &mut Vec<Fact>,
    chance: &Chance,
    network: &Network,
    dice: &mut Dice,
    lessons: &mut Vec<Lesson>,
) -> Option<()> {
    let seats = 0..game.scores().len();
    let openings: Vec<_> = seats.clone().map(|seat| Sight::of(game, &[], seat)).collect();
    let mut steps: Vec<Vec<Step>> = seats.clone().map(|_| Vec::new()).collect();
    let mut totals = None;
    for _ in 0..LONGEST_ROUND * seats.len() {
        let sight = Sight::of(game, facts, game.turn()?);
        let mut guesses: Vec<_> = Judge::new(network, &sight).guesses().collect();
        let worths = || guesses.iter().map(|(_, worth, _)| *worth).enumerate();
        let blur = if dice.random_bool(WHIMS) { 1.5 } else { BLUR };
        let best_worth = best(worths()).1;
        let tried = blurred_best(worths(), blur, dice);
        let (action, worth, guess) = guesses.swap_remove(tried);
        steps[sight.seat].push(Step { guess, worth, best_worth });
        let earlier = facts.len();
        game.apply(sight.seat, action, chance, facts).ok()?;
        let scored = |fact: &Fact| if let Fact::Scored { totals, .. } = fact { Some(totals.clone()) } else { None };
        totals = facts[earlier..].iter().find_map(scored);
        if totals.is_some() {
            facts.drain(..earlier);
            break;
        }
    }
    let added = totals.map(|totals| seats.map(|seat| totals[seat] - openings[0].view.scores[seat]).collect::<Vec<_>>());
    for (opening, steps) in openings.iter().zip(steps).filter(|(_, steps)| !steps.is_empty()) {
        let result = added.as_ref().map(|added| Stakes::of(opening).worth_of_result(added, game.winner()));
        learn(steps, result, lessons);
    }
    while let Some(seat) = game.turn().filter(|seat| game.view(*seat).phase == Phase::Reentry) {
        game.apply(seat, Move::Reenter, chance, facts).ok()?;
    }
    added.map(drop)
}
