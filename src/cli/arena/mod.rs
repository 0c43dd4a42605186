//! `talon arena`.

mod program;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use parking_lot::Mutex;
use program::Program;
use serde_json::{Map, Value};
use talon_engine::bots::arena::{Calibration, Tally, play_match};
use talon_engine::bots::{Level, Sight, Strategy, Tactics, advise, choose};
use talon_engine::games::{Kind, read_options, with_rules};
use talon_engine::refusal::{Refusal, pick};

use super::progress_bar;

#[derive(Args)]
pub struct Arena {
    /// snapszer, snapszer-3, snapszer-4 or chinchon
    #[arg(value_parser = Kind::parse)]
    game: Kind,
    /// novice, regular, expert, master, baseline, random, or your own program
    #[arg(value_parser = Contestant::parse)]
    first: Contestant,
    /// Its opponent, in every other seat
    #[arg(value_parser = Contestant::parse)]
    second: Contestant,
    /// Each set of cards is played once from every seat
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    matches: u64,
    /// The same seed gives the same results
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[arg(long)]
    preset: Option<String>,
    /// Overrides of the preset, as a JSON object
    #[arg(long, default_value = "{}", value_parser = crate::common::json::read::<Map<String, Value>>)]
    options: Map<String, Value>,
    /// [default: the fewest that the game allows]
    #[arg(long)]
    seats: Option<usize>,
    /// Also ask the coach about every so many moves, and compare its chances with the results
    #[arg(long, value_name = "MOVES", value_parser = value_parser!(u64).range(1..))]
    coach_every: Option<u64>,
    /// [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// What starts the `program`, which reads and writes lines of JSON. Each thread has its own
    #[arg(last = true)]
    command: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Contestant {
    BuiltIn(Strategy),
    Program,
}

impl Contestant {
    fn name(self) -> &'static str {
        match self {
            Contestant::BuiltIn(Strategy::Random) => "random",
            Contestant::BuiltIn(Strategy::Baseline) => "baseline",
            Contestant::BuiltIn(Strategy::Bot(level)) => level.name(),
            Contestant::Program => "program",
        }
    }

    fn parse(text: &str) -> Result<Contestant, Refusal> {
        let built_in = Level::ALL.map(Strategy::Bot).into_iter().chain([Strategy::Baseline, Strategy::Random]);
        let all: Vec<_> = built_in.map(Contestant::BuiltIn).chain([Contestant::Program]).collect();
        pick("", text, &all, Contestant::name).map_err(Refusal::UnknownBot)
    }
}

impl Arena {
    pub fn run(self) -> Result<()> {
        let (tallies, calibration) = with_rules!(self.game, R => self.play::<R>()?);
        let called_off = self.matches - (tallies[0].wins + tallies[1].wins).round() as u64;
        println!("{:<9} {:>6} {:>7}  {:<15} {:>10} {:>10}", "bot", "wins", "share", "95% interval", "median", "mean");
        for (contestant, mut tally) in [self.first, self.second].into_iter().zip(tallies) {
            let (low, high) = tally.interval(self.matches);
            let share = 100.0 * tally.wins / self.matches as f64;
            let interval = format!("{:.1}% to {:.1}%", 100.0 * low, 100.0 * high);
            tally.thinking.sort_unstable();
            let median = tally.thinking.get(tally.thinking.len() / 2).copied().unwrap_or_default();
            let mean = tally.thinking.iter().sum::<Duration>() / tally.thinking.len().max(1) as u32;
            println!(
                "{:<9} {:>6.0} {share:>6.1}%  {interval:<15} {median:>10.1?} {mean:>10.1?}",
                contestant.name(),
                tally.wins
            );
        }
        println!("{} matches, {called_off} called off; times are for one decision", self.matches);
        if self.coach_every.is_some() {
            println!("\n{:>9} {:>7} {:>7}", "positions", "called", "won");
            for band in calibration.bands() {
                let (called, won) = (100.0 * band.mean_called(), 100.0 * band.share_won());
                println!("{:>9} {called:>6.1}% {won:>6.1}%", band.positions);
            }
        }
        Ok(())
    }

    fn play<R: Tactics>(&self) -> Result<([Tally; 2], Calibration)> {
        let seats = self.seats.unwrap_or(self.game.fewest_seats());
        let (_, options) = read_options::<R>(self.preset.as_deref(), &self.options, seats)?;
        let (bar, next) = (progress_bar(self.matches), AtomicU64::new(0));
        let (tallies, calibration) = (Mutex::<[Tally; 2]>::default(), Mutex::<Calibration>::default());
        let contestants = [self.first, self.second];
        let has_program = contestants.contains(&Contestant::Program);
        ensure!(has_program || self.command.is_empty(), "to seat that command, name `program` as one of the two bots");
        let play_on = || -> Result<()> {
            let program = has_program.then(|| Program::start(&self.command)).transpose()?;
            while let Some(number) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|number| *number < self.matches)
            {
                let (cards, first_seat) = (number / seats as u64, number as usize % seats);
                let (side, mut calls) = (|seat| usize::from(seat != first_seat), Vec::new());
                let mut fault = None;
                let decide = |sight: &Sight<R>, seed: u64| {
                    let started = Instant::now();
                    let action = match contestants[side(sight.seat)] {
                        Contestant::BuiltIn(strategy) => choose(strategy, sight, seed)?,
                        Contestant::Program => program.as_ref()?.choose(sight).map_err(|why| fault = Some(why)).ok()?,
                    };
                    let elapsed = started.elapsed();
                    tallies.lock()[side(sight.seat)].thinking.push(elapsed);
                    if self.coach_every.is_some_and(|moves| seed.wrapping_add(number).is_multiple_of(moves)) {
                        calls.push((sight.seat, advise(sight, 1)?.chance_of(action)));
                    }
                    Some(action)
                };
                let winners = play_match(options, seats, u64::from(self.seed) << 32 | cards, decide);
                let winners = winners.map_err(|refusal| fault.unwrap_or(refusal.into()))?;
                (0..seats).for_each(|seat| tallies.lock()[side(seat)].wins += winners.share_of(seat));
                for (seat, chance) in calls.into_iter().filter(|_| !winners.0.is_empty()) {
                    calibration.lock().add(chance, winners.share_of(seat));
                }
                bar.inc(1);
            }
            Ok(())
        };
        // One failure ends every thread's work.
        let work = || play_on().inspect_err(|_| next.store(self.matches, Ordering::Relaxed));
        let threads = self.threads.map_or_else(thread::available_parallelism, Ok)?.get();
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        bar.finish_and_clear();
        Ok((tallies.into_inner(), calibration.into_inner()))
    }
}
