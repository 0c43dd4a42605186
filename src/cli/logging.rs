//! Logs, on standard error.

use std::io::{
    Write, {self},
};
use std::thread;
use std::time::Duration;

use clap::{Args, ValueEnum};
use parking_lot::Mutex;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

const FLUSH_PERIOD: Duration = Duration::from_millis(50);
/// If nothing reads the log, lines past this are dropped rather than stalling the games.
const MOST_PENDING: usize = 8 << 20;

static PENDING: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Args)]
pub struct Logging {
    /// `json` writes one object on each line
    #[arg(long, env = "TALON_LOG_FORMAT", default_value = "text")]
    log_format: Format,
    /// `warn` leaves out the line for each request
    #[arg(long, env = "TALON_LOG_LEVEL", default_value = "info", value_name = "off|error|warn|info")]
    log_level: LevelFilter,
}

/// Gathers lines, so that a request pays for no system call to be logged.
struct Gatherer;

impl Write for Gatherer {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut pending = PENDING.lock();
        if pending.len() < MOST_PENDING {
            pending.extend_from_slice(line);
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_out() {
    let mut stderr = io::stderr().lock();
    let lines = std::mem::take(&mut *PENDING.lock());
    stderr.write_all(&lines).ok();
}

/// Writes out the last lines when dropped.
pub struct Logs;

impl Drop for Logs {
    fn drop(&mut self) {
        write_out();
    }
}

impl Logging {
    pub fn start(&self) -> Logs {
        // At their debug levels, libraries log queries' values, and so hidden cards.
        // actix-http calls a client's garbled request an error, which it is not for the operator.
        let levels = Targets::new()
            .with_target("actix_http", LevelFilter::OFF)
            .with_target("talon", self.log_level)
            .with_default(self.log_level.min(LevelFilter::WARN));
        let registry = tracing_subscriber::registry().with(levels);
        let layer = fmt::layer().with_writer(|| Gatherer).with_target(false);
        match self.log_format {
            Format::Text => registry.with(layer).init(),
            Format::Json => registry.with(layer.json().flatten_event(true)).init(),
        }
        thread::spawn(|| {
            loop {
                thread::sleep(FLUSH_PERIOD);
                write_out();
            }
        });
        Logs
    }
}
