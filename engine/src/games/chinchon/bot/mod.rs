//! Chinchón bots.

mod board;
mod habits;
mod judge;
mod lessons;
mod memory;
mod prospects;
mod situation;
mod stakes;

use std::sync::LazyLock;

use judge::Judge;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::bots::network::Network;
use crate::bots::training::TrainingPlan;
use crate::bots::{Advice, Dice, Haste, Sight, Tactics, blurred_best};
use crate::games::chinchon::{Chinchon, Ending, Event, Hand, Move, Phase, Pile, Solver};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(situation::SHAPE, include_bytes!("weights.bin")));

/// How often the novice overlooks a useful discard, or throws away any loose card.
const NOVICE_LAPSES: f64 = 0.3;
/// The expert cannot tell apart worths that are this close: about two points.
const EXPERT_BLUR: f32 = 0.1;
/// Turns in one round after which a bot suspects that the cards it waits for are in other hands.
const TURNS_TO_STALEMATE: usize = 40;

/// The move that every bot makes whenever it is legal: showing a Chinchón, or re-entering.
fn always_best_move(sight: &Sight<Chinchon>) -> Option<Move> {
    sight.legal.iter().copied().find(|action| matches!(action, Move::Chinchon | Move::Reenter))
}

/// Makes [`always_best_move`] if there is one, and otherwise asks `draw` or `discard`, as the phase requires.
fn decide(
    sight: &Sight<Chinchon>,
    dice: &mut Dice,
    draw: impl FnOnce(&mut Dice) -> Pile,
    discard: impl FnOnce(&mut Dice) -> Move,
) -> Move {
    always_best_move(sight).unwrap_or_else(|| {
        if sight.view.phase == Phase::Draw { Move::Draw { from: draw(dice) } } else { discard(dice) }
    })
}

/// In a round that drags on, closes when it can and now and then breaks up its hand, so that rounds end.
fn break_stalemate_or(sight: &Sight<Chinchon>, dice: &mut Dice, usual: impl FnOnce(&mut Dice) -> Move) -> Move {
    let is_my_discard = |event: &&Event| matches!(event, Event::CardDiscarded { seat, .. } if *seat == sight.seat);
    if sight.events.iter().filter(is_my_discard).count() < TURNS_TO_STALEMATE {
        return usual(dice);
    }
    let at_random = sight.legal.choose(dice).copied().filter(|_| dice.random_bool(0.1));
    let discard = |_: &mut Dice| cheapest_close(sight).or(at_random).unwrap_or_else(|| by_habit(sight));
    decide(sight, dice, |_| Pile::Stock, discard)
}

/// The loose points that remain after discarding each card of `hand`.
fn points_without(sight: &Sight<Chinchon>, hand: &Hand) -> impl Iterator<Item = (usize, i32)> {
    let solver = Solver::new(&sight.options, hand);
    (0..hand.len()).map(move |place| (place, solver.cheapest(solver.whole & !(1 << place)).points))
}

fn cheapest_close(sight: &Sight<Chinchon>) -> Option<Move> {
    let Sight { view, options, seat, legal, .. } = sight;
    let (solver, total) = (Solver::new(options, &view.hand), view.scores[*seat]);
    let close = |(place, &card): (usize, &_)| {
        let close = Some(Move::Close { card }).filter(|close| legal.contains(close))?;
        Some((close, Ending::close(options, &solver, solver.whole & !(1 << place), total)?.added(options, total)))
    };
    view.hand.iter().enumerate().filter_map(close).min_by_key(|(_, added)| *added).map(|(close, _)| close)
}

fn by_habit(sight: &Sight<Chinchon>) -> Move {
    let hand = &sight.view.hand;
    Move::Discard { card: hand[habits::Appraisal::of(&sight.options, hand).best_discard(0).place] }
}

fn pile_by_habit(sight: &Sight<Chinchon>) -> Pile {
    let wanted = sight.view.discard_top.is_some_and(|top| habits::wants(&sight.options, &sight.view.hand, top));
    if wanted { Pile::Discard } else { Pile::Stock }
}

impl Tactics for Chinchon {
    const RATINGS: [i32; 4] = [1060, 1500, 1590, 1620];
    const TRAINING: Option<TrainingPlan> = Some(lessons::TRAINING);

    /// The usual reference player: it minimises its loose points, and closes at the first chance.
    fn baseline(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        let view = &sight.view;
        let draw = |_: &mut Dice| {
            let mut hand = view.hand.clone();
            hand.extend(view.discard_top);
            hand.sort();
            let lowers = points_without(sight, &hand).any(|(_, points)| points < view.loose_points);
            if lowers { Pile::Discard } else { Pile::Stock }
        };
        let discard = |_: &mut Dice| {
            let fewest = points_without(sight, &view.hand).min_by_key(|(_, points)| *points);
            cheapest_close(sight).unwrap_or(Move::Discard { card: view.hand[fewest.map_or(0, |(place, _)| place)] })
        };
        decide(sight, dice, draw, discard)
    }

    fn novice(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        let loose: Hand = sight.view.loose.iter().copied().filter(|card| !sight.options.is_wild(*card)).collect();
        match (Self::regular(sight, dice), loose.choose(dice)) {
            (Move::Draw { .. }, _) if dice.random_bool(NOVICE_LAPSES) => Move::Draw { from: Pile::Stock },
            (Move::Discard { .. }, Some(&card)) if dice.random_bool(2.0 * NOVICE_LAPSES) => Move::Discard { card },
            (sound, _) => sound,
        }
    }

    fn regular(sight: &Sight<Self>, dice: &mut Dice) -> Move {
        let discard = |_: &mut Dice| cheapest_close(sight).unwrap_or_else(|| by_habit(sight));
        break_stalemate_or(sight, dice, |dice| decide(sight, dice, |_| pile_by_habit(sight), discard))
    }

    fn expert(sight: &Sight<Self>, dice: &mut Dice, _: Haste) -> Move {
        break_stalemate_or(sight, dice, |dice| {
            let weigh = || blurred_best(Judge::new(&NETWORK, sight).worths(), EXPERT_BLUR, dice);
            always_best_move(sight).unwrap_or_else(weigh)
        })
    }

    fn master(sight: &Sight<Self>, dice: &mut Dice, haste: Haste) -> Move {
        break_stalemate_or(sight, dice, |dice| Self::advise(sight, dice, haste).best)
    }

    fn advise(sight: &Sight<Self>, _: &mut Dice, _: Haste) -> Advice<Move> {
        if sight.view.phase == Phase::Reentry {
            let chances = [(Move::Reenter, stakes::chance_after(sight, |_| 0) as f32), (Move::StayOut, 0.0)];
            return Advice::new(chances.into_iter().collect(), std::convert::identity);
        }
        let judge = Judge::new(&NETWORK, sight);
        let advice = Advice::new(judge.worths(), |worth| judge.chance(worth));
        match always_best_move(sight).map(|plain| (plain, advice.chance_of(plain))) {
            Some((plain, chance)) => advice.insisting_on(plain, chance),
            None => advice,
        }
    }
}
