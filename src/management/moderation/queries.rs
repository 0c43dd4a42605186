//! Reports, the record of the operator's actions, and the operator's searches. Lists are newest first.

use diesel::prelude::*;

use talon_engine::id::{AnyId, InviteCode, PlayerId, ReportId};

use crate::common::error::Result;
use crate::store::players::search_form;
use crate::store::schema::{ActionRow, GameRow, PlayerRow, ReportRow, actions, games, jobs, players, reports, seats};
use crate::store::{Conn, on};

const MOST_SEARCH_WORDS: usize = 8;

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

pub fn set_report_note(conn: &mut Conn, id: ReportId, note: &str) -> Result<()> {
    on!(conn, diesel::update(reports::table.find(id)).set(reports::note.eq(note)).execute(conn)).map(drop)
}

pub fn report(conn: &mut Conn, id: ReportId) -> Result<Option<ReportRow>> {
    on!(conn, reports::table.find(id).get_result(conn).optional())
}

#[derive(Clone, Copy)]
pub struct ReportFilter {
    pub is_resolved: Option<bool>,
    pub about: Option<PlayerId>,
    pub by: Option<PlayerId>,
}

pub fn list_reports(conn: &mut Conn, filter: ReportFilter, before: i64, limit: i64) -> Result<Vec<ReportRow>> {
    on!(conn, {
        let mut page =
            reports::table.filter(reports::id.lt(before)).order(reports::id.desc()).limit(limit).into_boxed();
        page = match filter.is_resolved {
            Some(true) => page.filter(reports::resolved_at.is_not_null()),
            Some(false) => page.filter(reports::resolved_at.is_null()),
            None => page,
        };
        if let Some(player) = filter.about {
            page = page.filter(reports::player_id.eq(player));
        }
        if let Some(player) = filter.by {
            page = page.filter(reports::reporter_id.eq(player));
        }
        page.load(conn)
    })
}

/// False unless it was open.
pub fn resolve_report(conn: &mut Conn, id: ReportId, now: i64) -> Result<bool> {
    let open = reports::table.find(id).filter(reports::resolved_at.is_null());
    Ok(on!(conn, diesel::update(open).set(reports::resolved_at.eq(now)).execute(conn))? == 1)
}

pub fn list_actions(conn: &mut Conn, subject: Option<AnyId>, before: i64, limit: i64) -> Result<Vec<ActionRow>> {
    let page = actions::table.filter(actions::id.lt(before)).order(actions::id.desc()).limit(limit);
    match subject {
        Some(AnyId(id)) => on!(conn, page.filter(actions::subject_id.eq(id)).load(conn)),
        None => on!(conn, page.load(conn)),
    }
}

/// Those whose names have each word of `text`, and whoever has it as their id or their friend code.
pub fn find_players(conn: &mut Conn, text: &str, before: i64, limit: i64) -> Result<Vec<PlayerRow>> {
    let living = players::table.filter(players::id.lt(before).and(players::erase_at.is_null()));
    let mut found: Vec<PlayerRow> = on!(conn, {
        let mut named = living.order(players::id.desc()).limit(limit).into_boxed();
        for word in search_form(text).split_whitespace().take(MOST_SEARCH_WORDS) {
            let pattern = format!("%{}%", word.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
            named = named.filter(players::search_name.like(pattern).escape('!'));
        }
        named.load(conn)
    })?;
    if let Some(id) = PlayerId::parse(text) {
        found.extend(on!(conn, living.filter(players::id.eq(id)).load::<PlayerRow>(conn))?);
    }
    if let Some(InviteCode(code)) = InviteCode::parse(text) {
        found.extend(on!(conn, living.filter(players::friend_code.eq(code)).load::<PlayerRow>(conn))?);
    }
    Ok(found)
}

/// A game has a duty for as long as it waits or is played, so those find the open ones with no index of their own.
pub fn list_games(conn: &mut Conn, only_open: bool, before: i64, limit: i64) -> Result<Vec<GameRow>> {
    if !only_open {
        return on!(conn, games::table.filter(games::id.lt(before)).order(games::id.desc()).limit(limit).load(conn));
    }
    let duties =
        jobs::table.filter(jobs::kind.eq("duty").and(jobs::subject_id.lt(before))).order(jobs::subject_id.desc());
    on!(conn, games::table.filter(games::id.eq_any(duties.select(jobs::subject_id).limit(limit))).load(conn))
}

/// Of the games that are stored.
pub fn count_shared_games(conn: &mut Conn, one: PlayerId, other: PlayerId) -> Result<i64> {
    let theirs = diesel::alias!(seats as theirs);
    let others_games = theirs.filter(theirs.field(seats::player_id).eq(other)).select(theirs.field(seats::game_id));
    on!(
        conn,
        seats::table.filter(seats::player_id.eq(one).and(seats::game_id.eq_any(others_games))).count().get_result(conn)
    )
}
