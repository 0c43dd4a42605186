//! `talon train`.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use talon_engine::bots::Tactics;
use talon_engine::bots::training::{TrainingPlan, train};
use talon_engine::games::{Kind, with_rules};

use super::progress_bar;

#[derive(Args)]
pub struct Train {
    /// snapszer or chinchon
    #[arg(value_parser = Kind::parse)]
    game: Kind,
    /// A new file. To play by it, put it in place of engine/src/games/<GAME>/bot/weights.bin and build again
    output: PathBuf,
    /// Positions to learn from [default: as many as the built-in weights had]
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    lessons: Option<u64>,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let plan = with_rules!(self.game, R => R::TRAINING);
        let plan = plan.with_context(|| format!("the bots of {} have no network", self.game.name()))?;
        // Opened first, so that a wrong path does not waste the training.
        let cannot_write = || format!("cannot write {}", self.output.display());
        let mut file = File::create_new(&self.output).with_context(cannot_write)?;
        let lessons = self.lessons.unwrap_or(plan.lessons);
        let bar = progress_bar(lessons);
        let network = train(TrainingPlan { lessons, ..plan }, self.seed, |done| bar.set_position(done));
        bar.finish_and_clear();
        file.write_all(&network.write()).with_context(cannot_write)
    }
}
