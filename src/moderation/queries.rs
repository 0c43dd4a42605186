//! Reports, the record of the operator's actions, and the operator's searches. Lists are newest first.

use diesel::prelude::*;
use diesel::sql_types::Text;
use talon_engine::id::{PlayerId, ReportId};

use crate::error::Result;
use crate::store::schema::{ActionRow, PlayerRow, ReportRow, actions, players, reports};
use crate::store::{Conn, on};

diesel::define_sql_function!(fn lower(text: Text) -> Text);

/// The id of an earlier report that says the same.
pub fn same_report(conn: &mut Conn, row: &ReportRow) -> Result<Option<ReportId>> {
    let same = reports::table
        .filter(reports::reporter_id.eq(row.reporter_id).and(reports::game_id.eq(row.game_id)))
        .filter(reports::player_id.eq(row.player_id).and(reports::reason.eq(&row.reason)));
    on!(conn, same.select(reports::id).get_result(conn).optional())
}

pub fn count_reports_since(conn: &mut Conn, reporter: PlayerId, since: i64) -> Result<i64> {
    let recent = reports::table.filter(reports::reporter_id.eq(reporter).and(reports::created_at.gt(since)));
    on!(conn, recent.count().get_result(conn))
}

pub fn add_report(conn: &mut Conn, row: &ReportRow) -> Result<()> {
    on!(conn, diesel::insert_into(reports::table).values(row).execute(conn)).map(drop)
}

pub fn report(conn: &mut Conn, id: ReportId) -> Result<Option<ReportRow>> {
    on!(conn, reports::table.find(id).get_result(conn).optional())
}

pub fn list_reports(conn: &mut Conn, is_resolved: bool, before: i64, limit: i64) -> Result<Vec<ReportRow>> {
    let page = reports::table.filter(reports::id.lt(before)).order(reports::id.desc()).limit(limit);
    if is_resolved {
        on!(conn, page.filter(reports::resolved_at.is_not_null()).load(conn))
    } else {
        on!(conn, page.filter(reports::resolved_at.is_null()).load(conn))
    }
}

/// False unless it was open.
pub fn resolve_report(conn: &mut Conn, id: ReportId, now: i64) -> Result<bool> {
    let open = reports::table.find(id).filter(reports::resolved_at.is_null());
    Ok(on!(conn, diesel::update(open).set(reports::resolved_at.eq(now)).execute(conn))? == 1)
}

pub fn add_action(conn: &mut Conn, row: &ActionRow) -> Result<()> {
    on!(conn, diesel::insert_into(actions::table).values(row).execute(conn)).map(drop)
}

pub fn list_actions(conn: &mut Conn, before: i64, limit: i64) -> Result<Vec<ActionRow>> {
    on!(conn, actions::table.filter(actions::id.lt(before)).order(actions::id.desc()).limit(limit).load(conn))
}

pub fn players_named(conn: &mut Conn, part: &str, before: i64, limit: i64) -> Result<Vec<PlayerRow>> {
    let pattern = format!("%{}%", part.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
    let living = players::table.filter(players::id.lt(before).and(players::erase_at.is_null()));
    let named = living.filter(lower(players::name).like(lower(pattern)).escape('!'));
    on!(conn, named.order(players::id.desc()).limit(limit).load(conn))
}
