//! How many signed up, and how many games finished, on each day. Each adds a row of its own, and those are summed later,
//! so that no two transactions wait for one day's count.

use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};
use talon_engine::time::{DAY, Millis};

use super::schema::{DayCountRow, DayMarkRow, day_counts, day_marks};
use super::{Conn, Store, on};
use crate::common::error::Result;
use crate::common::ids::fresh_id;

pub const SIGN_UPS: &str = "sign_ups";
pub const FINISHED_GAMES: &str = "finished_games";
const MARKS_AT_ONCE: usize = 2000;

pub fn count(conn: &mut Conn, kind: &str, time: Millis) -> Result<()> {
    let mark = DayMarkRow { id: fresh_id(), day: time / DAY, kind: kind.to_owned() };
    on!(conn, diesel::insert_into(day_marks::table).values(&mark).execute(conn)).map(drop)
}

/// By day and kind.
pub fn totals_since(conn: &mut Conn, first_day: i64) -> Result<BTreeMap<(i64, String), i64>> {
    let both = "SELECT day, kind, total FROM day_counts WHERE day >= $1 \
        UNION ALL SELECT day, kind, count(*) FROM day_marks WHERE day >= $1 GROUP BY day, kind";
    Ok(sum(on!(conn, diesel::sql_query(both).bind::<BigInt, _>(first_day).load(conn))?))
}

#[derive(QueryableByName)]
struct Counted {
    #[diesel(sql_type = BigInt)]
    day: i64,
    #[diesel(sql_type = Text)]
    kind: String,
    #[diesel(sql_type = BigInt)]
    total: i64,
}

fn sum(rows: Vec<Counted>) -> BTreeMap<(i64, String), i64> {
    let mut sums = BTreeMap::new();
    for Counted { day, kind, total } in rows {
        *sums.entry((day, kind)).or_default() += total;
    }
    sums
}

/// Returns whether there may be more.
pub async fn fold_marks(store: &Store) -> Result<bool> {
    let any = diesel::select(diesel::dsl::exists(day_marks::table.select(day_marks::id)));
    if !store.bulk().read(move |conn| on!(conn, any.get_result::<bool>(conn))).await? {
        return Ok(false);
    }
    store.write(|tx| fold_some(tx)).await
}

fn fold_some(conn: &mut Conn) -> Result<bool> {
    let delete = conn.deletion_of_some("day_marks", "id", "TRUE", MARKS_AT_ONCE);
    let marks: Vec<Counted> =
        on!(conn, diesel::sql_query(format!("{delete} RETURNING day, kind, CAST(1 AS BIGINT) AS total")).load(conn))?;
    let is_full = marks.len() == MARKS_AT_ONCE;
    for ((day, kind), total) in sum(marks) {
        let insert = diesel::insert_into(day_counts::table).values(DayCountRow { day, kind, total });
        let added = day_counts::total.eq(day_counts::total + total);
        on!(conn, insert.on_conflict((day_counts::day, day_counts::kind)).do_update().set(added).execute(conn))?;
    }
    Ok(is_full)
}
