//! How many wait in each pool.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use talon_engine::games::{AnyOptions, Kind};
use talon_engine::table::Setup;
use utoipa::ToSchema;

use super::{Matchmaker, queries};
use crate::common::error::Result;
use crate::common::limits;
use crate::games::game_of;
use crate::store::Conn;

/// With more tables waiting than this, nobody waits long.
const MOST_TABLES_COUNTED: i64 = 500;

/// The terms of a quick match for which someone is waiting.
#[derive(Serialize, ToSchema)]
#[schema(as = Pool)]
pub struct PoolLine {
    game: Kind,
    /// The named set of rules that `options` comes from.
    preset: String,
    /// The rules in force, each one given. They can be sent to `POST /v1/games/quick-match` as they are.
    options: AnyOptions,
    seats: usize,
    /// The time allowed for each turn.
    turn_seconds: Option<u32>,
    /// No option differs from the preset, so its games change the players' ratings.
    rated: bool,
    /// Someone who accepts several pools counts in each.
    waiting: usize,
}

impl PoolLine {
    fn of(setup: Setup) -> PoolLine {
        let Setup { options, preset, seats, turn_seconds, plain, .. } = setup;
        PoolLine { game: options.kind(), preset, options, seats, turn_seconds, rated: plain, waiting: 0 }
    }
}

impl Matchmaker {
    /// The fullest first, and how many tables were read for that.
    pub async fn pool_counts(&self) -> Result<(Vec<PoolLine>, usize)> {
        let count = |conn: &mut Conn| {
            let rows = queries::waiting(conn, MOST_TABLES_COUNTED)?;
            let mut pools = BTreeMap::new();
            for table in rows.iter().flat_map(game_of) {
                for setup in table.player_ids().flat_map(|player| table.setups_accepted_by(player)) {
                    pools.entry(setup.pool_key()).or_insert_with(|| PoolLine::of(setup)).waiting += 1;
                }
            }
            let mut lines = Vec::from_iter(pools.into_values());
            lines.sort_by_key(|line| Reverse(line.waiting));
            lines.truncate(limits::PAGE_SIZE as usize);
            Ok((lines, rows.len()))
        };
        self.games.base.store.bulk().read(count).await
    }
}
