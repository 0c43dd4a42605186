//! The command line: one file for each subcommand.

use talon_engine::text::printable;

use crate::server::openapi;
use crate::store::Location;

mod address;
mod arena;
mod audit;
mod backup;
mod bench;
mod copy;
mod health;
mod housekeeping;
mod identity;
mod logging;
mod outbox;
mod restore;
mod serve;
mod train;
mod verify;

use std::env;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

/// A referee for Snapszer and Chinchón. With no subcommand, it serves.
#[derive(Parser)]
#[command(name = "talon", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Box<serve::Serve>),
    /// Check a game's record, and tell how the game went
    Verify(verify::Verify),
    /// Play two bots against each other
    Arena(arena::Arena),
    /// Learn the bots' weights again, by self-play
    Train(train::Train),
    /// Load a server with real matches, and measure it
    Bench(bench::Bench),
    /// Copy a SQLite database, even while it is in use, to a new file
    Backup(backup::Backup),
    /// Put a backup in the place of a SQLite database
    Restore(restore::Restore),
    /// Move everything from a SQLite database into an empty PostgreSQL one
    Copy(copy::Copy),
    /// Replay every stored game, and compare it with its stored state
    Audit(audit::Audit),
    /// Succeed if the local server is ready, for container health checks
    Health(health::Health),
    /// Print the OpenAPI document
    Openapi {
        /// The form for mobile code generators
        #[arg(long)]
        mobile: bool,
    },
}

#[derive(Args)]
struct Database {
    /// A SQLite file, or a PostgreSQL URL or key=value string [default: $DATABASE_URL, else talon.db]
    #[arg(long, env = "TALON_DATABASE", hide_env_values = true, value_name = "FILE|URL")]
    database: Option<String>,
}

impl Database {
    fn location(&self) -> anyhow::Result<Location> {
        let mut given = [self.database.clone(), env::var("DATABASE_URL").ok()].into_iter().flatten();
        Location::parse(&given.find(|text| !text.is_empty()).unwrap_or("talon.db".to_owned()))
    }
}

/// Drawn on standard error, and only on a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}").expect("the template is valid");
    ProgressBar::new(length).with_style(style)
}

/// Many systems start a process with room for only a thousand connections. Returns the limit that then holds.
fn raise_file_limit() -> usize {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).ok();
        if let Some(files) = getrlimit(Resource::Nofile).current {
            return files.try_into().unwrap_or(usize::MAX);
        }
    }
    1 << 20
}

/// Runs the `talon` program with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve.into())) {
        Command::Serve(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Arena(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Backup(command) => command.run(),
        Command::Restore(command) => command.run(),
        Command::Copy(command) => command.run(),
        Command::Audit(command) => command.run(),
        Command::Health(command) => command.run(),
        Command::Openapi { mobile } => {
            let document = if mobile { openapi::for_mobile } else { openapi::with_examples }(openapi::document());
            std::io::Write::write_all(&mut std::io::stdout(), openapi::text(&document).as_bytes()).map_err(Into::into)
        }
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<std::io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) {
        eprintln!("talon: {}", printable(&format!("{error:#}")));
    }
    ExitCode::FAILURE
}
