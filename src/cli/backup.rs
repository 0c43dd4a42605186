//! `talon backup`.

use std::path::PathBuf;

use clap::Args;

use super::Database;
use crate::store::maintenance;

#[derive(Args)]
pub struct Backup {
    #[command(flatten)]
    database: Database,
    /// The file to create
    file: PathBuf,
}

impl Backup {
    pub fn run(self) -> anyhow::Result<()> {
        maintenance::back_up(&self.database.location()?, &self.file)?;
        println!("Backed up to {}", self.file.display());
        Ok(())
    }
}
