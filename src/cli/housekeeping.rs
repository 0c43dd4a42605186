//! The flags for the operator, moderation and retention.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use talon_engine::time::SECOND;

use crate::auth::NameFilter;
use crate::common::words::languages;
use crate::management::retention::Retention;

const SHORTEST_TOKEN: usize = 16;

#[derive(Args)]
pub struct Housekeeping {
    /// Turns on /v1/admin, as its bearer token; 16 bytes or more
    #[arg(long, env = "TALON_ADMIN_TOKEN", hide_env_values = true)]
    admin_token: Option<String>,
    /// Turns on /metrics, as its bearer token; 16 bytes or more. The admin token opens it too
    #[arg(long, env = "TALON_METRICS_TOKEN", hide_env_values = true)]
    metrics_token: Option<String>,
    /// Words that no name may have, one on each line
    #[arg(long, env = "TALON_BARRED_WORDS", value_name = "FILE")]
    barred_words: Option<PathBuf>,
    /// Delete a game this long after its end [default: never]
    #[arg(long, env = "TALON_KEEP_GAMES_DAYS", value_name = "DAYS", value_parser = value_parser!(u16).range(1..))]
    keep_games_days: Option<u16>,
    /// Delete a tournament this long after its end [default: as for games]
    #[arg(long, env = "TALON_KEEP_TOURNAMENTS_DAYS", value_name = "DAYS", value_parser = value_parser!(u16).range(1..))]
    keep_tournaments_days: Option<u16>,
    /// Delete a guest who has been away this long [default: never]
    #[arg(long, env = "TALON_KEEP_GUESTS_DAYS", value_name = "DAYS", value_parser = value_parser!(u16).range(1..))]
    keep_guests_days: Option<u16>,
}

/// Checked here, since clap would print the value it refuses.
fn read_token(flag: &str, text: Option<&str>) -> Result<Option<String>> {
    let token = text.map(str::trim);
    ensure!(
        token.is_none_or(|token| token.len() >= SHORTEST_TOKEN),
        "{flag} needs {SHORTEST_TOKEN} bytes or more: try $(openssl rand -hex 24)"
    );
    Ok(token.map(str::to_owned))
}

impl Housekeeping {
    pub fn admin_token(&self) -> Result<Option<String>> {
        read_token("--admin-token", self.admin_token.as_deref())
    }

    pub fn metrics_token(&self) -> Result<Option<String>> {
        read_token("--metrics-token", self.metrics_token.as_deref())
    }

    pub fn names(&self) -> Result<NameFilter> {
        let read = |path: &PathBuf| {
            fs::read_to_string(path).with_context(|| format!("cannot read {} as UTF-8", path.display()))
        };
        let list = self.barred_words.as_ref().map(read).transpose()?.unwrap_or_default();
        let lines =
            list.trim_start_matches('\u{feff}').split(['\n', '\r']).filter(|line| !line.trim_start().starts_with('#'));
        Ok(NameFilter::new(
            lines.chain(languages().iter().flat_map(|language| &language.bots).map(|name| name as &str)),
        ))
    }

    pub fn retention(&self) -> Retention {
        let millis = |days: u16| i64::from(days) * 86_400 * SECOND;
        Retention {
            games: self.keep_games_days.map(millis),
            tournaments: self.keep_tournaments_days.or(self.keep_games_days).map(millis),
            guests: self.keep_guests_days.map(millis),
        }
    }
}
