//! `talon copy`.

use clap::Args;

use crate::store::{Location, maintenance};

#[derive(Args)]
pub struct Copy {
    /// The SQLite file. Stop its server first, or later moves stay behind
    #[arg(long, value_name = "FILE")]
    from: String,
    /// A database with no players
    #[arg(long, value_name = "URL", env = "TALON_DATABASE", hide_env_values = true)]
    to: String,
}

impl Copy {
    pub fn run(self) -> anyhow::Result<()> {
        let mut source = maintenance::open_existing(&Location::parse(&self.from)?)?;
        let games = maintenance::copy(&mut source, &mut maintenance::open(&Location::parse(&self.to)?)?)?;
        println!("Copied {games} games, with their players and tokens");
        Ok(())
    }
}
