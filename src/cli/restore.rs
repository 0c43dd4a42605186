//! `talon restore`.

use std::path::PathBuf;

use clap::Args;

use super::Database;
use crate::store::maintenance;

#[derive(Args)]
pub struct Restore {
    #[command(flatten)]
    database: Database,
    /// The backup, which is checked first and left as it is
    file: PathBuf,
}

impl Restore {
    pub fn run(self) -> anyhow::Result<()> {
        let replaced = maintenance::restore(&self.file, &self.database.location()?)?;
        println!("Restored from {}", self.file.display());
        if let Some(file) = replaced {
            println!("The database that it replaces is now {}", file.display());
        }
        Ok(())
    }
}
