//! Players' inboxes.

use std::collections::BTreeMap;

use diesel::prelude::*;
use talon_engine::id::PlayerId;

use super::connection::Conn;
use super::schema::{NoticeRow, notices, players};
use crate::common::error::Result;
use crate::store::{insert_all, on};

/// Each player's latest notices are kept, and the older ones are deleted a hundred at a time.
const KEPT: i64 = 1000;
const DELETED_AT_ONCE: i64 = 100;

/// Gives each row its player's next number. Their rows must be locked, so numbers are committed in order.
pub fn add_all<'a>(conn: &mut Conn, rows: impl Iterator<Item = &'a NoticeRow>) -> Result<()> {
    let mut by_player = BTreeMap::<PlayerId, Vec<&NoticeRow>>::new();
    rows.for_each(|row| by_player.entry(row.player_id).or_default().push(row));
    let mut by_count = BTreeMap::<i64, Vec<PlayerId>>::new();
    by_player.iter().for_each(|(player, rows)| by_count.entry(rows.len() as i64).or_default().push(*player));

    let mut numbered = Vec::new();
    for (count, ids) in by_count {
        let raise = diesel::update(players::table.filter(players::id.eq_any(ids).and(players::erase_at.is_null())))
            .set(players::last_notice.eq(players::last_notice + count));
        for (player, last) in
            on!(conn, raise.returning((players::id, players::last_notice)).load::<(PlayerId, i64)>(conn))?
        {
            numbered.extend(
                by_player[&player]
                    .iter()
                    .zip(last - count + 1..)
                    .map(|(row, number)| NoticeRow { number, ..(*row).clone() }),
            );
            if last > KEPT && last % DELETED_AT_ONCE < count {
                let old = notices::table.filter(notices::player_id.eq(player).and(notices::number.le(last - KEPT)));
                on!(conn, diesel::delete(old).execute(conn))?;
            }
        }
    }
    insert_all!(conn, notices::table, numbered)
}

/// The number of a player's latest notice.
pub fn last(conn: &mut Conn, player: PlayerId) -> Result<i64> {
    Ok(on!(conn, players::table.find(player).select(players::last_notice).get_result(conn).optional())?.unwrap_or(0))
}

/// Those after that number, in order. `None` if some of them are no longer kept, or the number was never reached.
pub fn after(conn: &mut Conn, player: PlayerId, number: i64) -> Result<Option<Vec<NoticeRow>>> {
    // The notice with that very number is read too. If it is there, no second query has to show that it was reached.
    let onwards = notices::table.filter(notices::player_id.eq(player).and(notices::number.ge(number)));
    let mut rows: Vec<NoticeRow> = on!(conn, onwards.order(notices::number).load(conn))?;
    let is_whole = match rows.first() {
        Some(first) => first.number <= number + 1,
        None => number <= last(conn, player)?,
    };
    rows.retain(|row| row.number > number);
    Ok(is_whole.then_some(rows))
}

pub fn since(conn: &mut Conn, player: PlayerId, time: i64) -> Result<Vec<NoticeRow>> {
    on!(conn, notices::table.filter(notices::player_id.eq(player).and(notices::created_at.gt(time))).load(conn))
}
