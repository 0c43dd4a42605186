//! A seeded simulation of the whole server: its routes, its background work and a real database, with time sped up.
//!
//! Players and an operator do all that the API offers (`actions.rs`), while instances die and answers get lost
//! (`cluster.rs`, `client.rs`). Then everything is played to its end (`rest.rs`), and `promises/` judges the history.
//! `docs/simulation.md` says how to run it, and how to add to it.

mod actions;
mod choices;
mod client;
mod cluster;
mod database;
mod following;
mod history;
mod players;
mod promises;
mod rest;
mod stories;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

use actions::{ACTIONS, NOT_SIMULATED};
use history::{Breach, History};
use players::World;
use promises::PROMISES;
use tokio::task::LocalSet;

use crate::common::random;

/// The default number of seeds, which takes about a minute in an unoptimised build.
const SEEDS: u64 = 3;
/// From this many seeds on, every action must have succeeded at least once. Fewer are not enough, since each seed
/// leaves some actions out.
const SEEDS_FOR_EVERY_ACTION: u64 = 20;
const ACTIONS_FOR_EACH_SEED: usize = 2500;

async fn pause(millis: std::ops::Range<u64>) {
    tokio::time::sleep(Duration::from_millis(random::within(millis))).await;
}

fn one_in(chances: u64) -> bool {
    random::within(0..chances) == 0
}

fn pick<T: Clone>(choices: &[T]) -> Option<T> {
    (!choices.is_empty()).then(|| choices[random::within(0..choices.len())].clone())
}

/// The clock moves only when every task is waiting, so an hour takes no time, and a seed always gives the same order.
fn in_a_new_world<T>(seed: u64, run: impl AsyncFnOnce(Rc<World>) -> T) -> T {
    random::Seeded::new(seed).take_over_this_thread();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
    LocalSet::new().block_on(&runtime, async { run(World::new().await.into()).await })
}

fn simulate(seed: u64, actions: usize) -> History {
    in_a_new_world(seed, async |world| {
        world.act(actions).await;
        rest::play_to_the_end(&world).await
    })
}

fn variable(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.trim().parse().unwrap_or_else(|_| panic!("{name} takes a number")))
}

fn report(seed: u64, promise: &str, breach: &Breach, history: &History) -> String {
    let again = format!("TALON_SIMULATION_SEED={seed} cargo test --lib server_keeps");
    format!("Broken: {promise}\n  {}\n  To see it again: {again}\n{}", breach.what, history.story_of(&breach.subject))
}

#[test]
fn the_server_keeps_its_promises() {
    let first = variable("TALON_SIMULATION_SEED");
    let count = variable("TALON_SIMULATION_SEEDS").unwrap_or(if first.is_some() { 1 } else { SEEDS });
    let (mut broken, mut succeeded) = (BTreeMap::new(), BTreeSet::new());
    for seed in (first.unwrap_or(1)..).take(count as usize) {
        let history = simulate(seed, ACTIONS_FOR_EACH_SEED);
        println!("seed {seed}: {ACTIONS_FOR_EACH_SEED} actions, {}", history.summary());
        for (name, promise) in PROMISES {
            if let Err(breach) = promise(&history) {
                println!("  broken: {name}: {:.300}", breach.what);
                broken.entry(name).or_insert_with(|| report(seed, name, &breach, &history));
            }
        }
        succeeded.extend(history.exchanges.iter().filter(|it| it.is_success()).map(|it| it.request.operation));
    }
    assert!(broken.is_empty(), "\n{}", Vec::from_iter(broken.into_values()).join("\n"));
    let always_refused: Vec<_> = ACTIONS.iter().map(|it| it.operation).filter(|it| !succeeded.contains(it)).collect();
    assert!(
        count < SEEDS_FOR_EVERY_ACTION || always_refused.is_empty(),
        "these actions never succeeded: {always_refused:?}"
    );
}

#[test]
fn each_operation_is_an_action_or_has_a_reason_not_to_be() {
    let simulated = ACTIONS.iter().map(|action| action.operation);
    let mut listed: Vec<_> = simulated.chain(NOT_SIMULATED.iter().map(|(operation, _)| *operation)).collect();
    listed.sort_unstable();
    assert_eq!(listed, Vec::from_iter(client::OPERATIONS.keys()));
}

#[test]
fn a_seed_gives_the_same_history_again() {
    if database::postgres().is_none() {
        let [first, second] = [(); 2].map(|()| simulate(2, 500).exchanges);
        let difference = first.iter().zip(&second).find(|(one, other)| one != other);
        assert_eq!(
            difference.map(|(one, other)| [one, other].map(|it| (it.sent, it.answered, it.request.path()))),
            None
        );
        assert_eq!(first.len(), second.len());
    }
}
