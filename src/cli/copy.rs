//! `talon copy`.

use clap::Args;

use crate::store::{Location, maintenance};

#[derive(Args)]
pub struct Copy {
    /// The SQLite file
    #[arg(long, value_name = "FILE")]
    from: String,
    /// A database with no players
    #[arg(long, value_name = "URL", env = "TALON_DATABASE", hide_env_values = true)]
    to: String,
}

impl Copy {
    pub fn run(self) -> anyhow::Result<()> {
        let games = maintenance::copy(&Location::parse(&self.from)?, &Location::parse(&self.to)?)?;
        println!("Copied {games} games, with their players and tokens");
        Ok(())
    }
}
