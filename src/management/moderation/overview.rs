//! How the whole server is doing.

use diesel::prelude::*;
use diesel::sql_types::BigInt;
use jiff::Timestamp;
use serde::Serialize;
use talon_engine::table::Status;
use talon_engine::time::DAY;
use utoipa::ToSchema;

use super::Moderation;
use crate::common::error::Result;
use crate::features::matchmaking::PoolLine;
use crate::games::{Change, Consequence};
use crate::store::days::{self, FINISHED_GAMES, SIGN_UPS};
use crate::store::{Conn, Tx, on};

const DAYS_SHOWN: i64 = 30;
const COUNTS: &str = "SELECT
    (SELECT count(DISTINCT player_id) FROM presence) AS online,
    (SELECT count(*) FROM jobs JOIN games ON games.id = subject_id WHERE kind = 'duty' AND status = 1) AS games_in_play,
    (SELECT count(*) FROM reports WHERE resolved_at IS NULL) AS open_reports,
    (SELECT count(*) FROM jobs WHERE kind = 'webhook' AND attempts > 0) AS failing_webhooks,
    (SELECT count(*) FROM jobs WHERE kind = 'push' AND attempts > 0) AS failing_pushes,
    (SELECT count(*) FROM failed_webhooks) AS failed_webhooks";

#[derive(Serialize, ToSchema, QueryableByName)]
struct Counts {
    /// Players who are connected.
    #[diesel(sql_type = BigInt)]
    online: i64,
    #[diesel(sql_type = BigInt)]
    games_in_play: i64,
    #[diesel(sql_type = BigInt)]
    open_reports: i64,
    /// Those that have failed, and wait for their next try.
    #[diesel(sql_type = BigInt)]
    failing_webhooks: i64,
    /// The same for push messages.
    #[diesel(sql_type = BigInt)]
    failing_pushes: i64,
    /// Those that have used up their tries.
    #[diesel(sql_type = BigInt)]
    failed_webhooks: i64,
}

#[derive(Serialize, ToSchema)]
struct Day {
    /// By UTC.
    #[schema(examples("2027-01-31"))]
    date: String,
    sign_ups: i64,
    finished_games: i64,
}

#[derive(Serialize, ToSchema)]
pub struct Overview {
    #[serde(flatten)]
    #[schema(inline)]
    counts: Counts,
    /// The last 30, with today last.
    days: Vec<Day>,
    /// Who waits for a quick match, as in `GET /v1/pools`.
    pools: Vec<PoolLine>,
}

/// Counts each finished game towards its day's total.
pub struct FinishedGames;

impl Consequence for FinishedGames {
    fn write(&self, tx: &mut Tx, change @ Change { game, .. }: &Change) -> Result<()> {
        if change.ends_game() && game.status() == Status::Finished {
            days::count(tx, FINISHED_GAMES, game.progress.updated_at)?;
        }
        Ok(())
    }
}

impl Moderation {
    pub async fn overview(&self, pools: Vec<PoolLine>) -> Result<Overview> {
        let first_day = self.base.clock.now() / DAY - DAYS_SHOWN + 1;
        let read = move |conn: &mut Conn| {
            let totals = days::totals_since(conn, first_day)?;
            let total = |day, kind: &str| totals.get(&(day, kind.to_owned())).copied().unwrap_or(0);
            let day = |day| Day {
                date: Timestamp::from_millisecond(day * DAY).unwrap_or_default().strftime("%F").to_string(),
                sign_ups: total(day, SIGN_UPS),
                finished_games: total(day, FINISHED_GAMES),
            };
            let counts = on!(conn, diesel::sql_query(COUNTS).get_result(conn))?;
            Ok((counts, (first_day..first_day + DAYS_SHOWN).map(day).collect()))
        };
        let (counts, days) = self.base.store.bulk().read(read).await?;
        Ok(Overview { counts, days, pools })
    }
}
