//! The quick matches that each player has lately walked out of.

use diesel::prelude::*;

use super::{
    Conn, on,
    schema::{WalkoutRow, walkouts},
};
use crate::clock::{Millis, SECOND};

const REMEMBERED: Millis = 86_400 * SECOND;

pub(super) fn add(conn: &mut Conn, row: &WalkoutRow) -> QueryResult<()> {
    forget(conn, row.player_id, row.walked_at - REMEMBERED)?;
    on!(conn, diesel::insert_into(walkouts::table).values(row).execute(conn)).map(drop)
}

pub(super) fn forget(conn: &mut Conn, player: i64, before: Millis) -> QueryResult<()> {
    let old = walkouts::table.filter(walkouts::player_id.eq(player).and(walkouts::walked_at.lt(before)));
    on!(conn, diesel::delete(old).execute(conn)).map(drop)
}

/// Their times, for the last day.
pub fn recent(conn: &mut Conn, player: i64, now: Millis) -> QueryResult<Vec<Millis>> {
    let theirs = walkouts::table.filter(walkouts::player_id.eq(player).and(walkouts::walked_at.gt(now - REMEMBERED)));
    on!(conn, theirs.select(walkouts::walked_at).load(conn))
}
