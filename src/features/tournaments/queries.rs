//! Tournaments' rows.

use diesel::prelude::*;
use talon_engine::id::{GameId, PlayerId, TournamentId};

use crate::common::error::Result;
use crate::store::schema::{
    ContestRow, MemberRow, TournamentRow, contests, games, tournament_members as members, tournaments,
};
use crate::store::{Conn, on};

diesel::allow_tables_to_appear_in_same_query!(contests, tournaments);

/// With its contest.
pub fn load(conn: &mut Conn, id: TournamentId) -> Result<Option<(TournamentRow, Vec<u8>)>> {
    let both = tournaments::table.find(id).inner_join(contests::table.on(contests::tournament_id.eq(tournaments::id)));
    on!(conn, both.select((tournaments::all_columns, contests::body)).get_result(conn).optional())
}

pub fn add(conn: &mut Conn, row: &TournamentRow, body: Vec<u8>) -> Result<()> {
    on!(conn, diesel::insert_into(tournaments::table).values(row).execute(conn))?;
    let contest = ContestRow { tournament_id: row.id, body };
    on!(conn, diesel::insert_into(contests::table).values(&contest).execute(conn)).map(drop)
}

pub fn save(conn: &mut Conn, row: &TournamentRow, body: &[u8]) -> Result<()> {
    let changes = (
        (tournaments::version.eq(row.version), tournaments::status.eq(row.status)),
        (
            tournaments::name.eq(&row.name),
            tournaments::organiser_id.eq(row.organiser_id),
            tournaments::terms.eq(&row.terms),
        ),
        (
            tournaments::is_listed.eq(row.is_listed),
            tournaments::entrants.eq(row.entrants),
            tournaments::ended_at.eq(row.ended_at),
        ),
    );
    on!(conn, diesel::update(tournaments::table.find(row.id)).set(changes).execute(conn))?;
    on!(conn, diesel::update(contests::table.find(row.id)).set(contests::body.eq(body)).execute(conn)).map(drop)
}

pub fn by_invite_code(conn: &mut Conn, code: i64) -> Result<Option<TournamentRow>> {
    on!(conn, tournaments::table.filter(tournaments::invite_code.eq(code)).get_result(conn).optional())
}

/// The public ones that are not over, the newest first, with ids below `before`.
pub fn listed(conn: &mut Conn, before: i64, limit: i64) -> Result<Vec<TournamentRow>> {
    let public = tournaments::table.filter(tournaments::is_listed).filter(tournaments::id.lt(before));
    on!(conn, public.order(tournaments::id.desc()).limit(limit).load(conn))
}

pub fn all(conn: &mut Conn, before: i64, limit: i64) -> Result<Vec<TournamentRow>> {
    on!(
        conn,
        tournaments::table.filter(tournaments::id.lt(before)).order(tournaments::id.desc()).limit(limit).load(conn)
    )
}

pub fn of_member(conn: &mut Conn, player: PlayerId, before: i64, limit: i64) -> Result<Vec<TournamentRow>> {
    let theirs = members::table
        .inner_join(tournaments::table.on(tournaments::id.eq(members::tournament_id)))
        .filter(members::player_id.eq(player).and(members::tournament_id.lt(before)));
    on!(conn, theirs.order(members::tournament_id.desc()).select(tournaments::all_columns).limit(limit).load(conn))
}

pub fn count_open(conn: &mut Conn, player: PlayerId) -> Result<i64> {
    on!(conn, members::table.filter(members::player_id.eq(player)).filter(members::is_open).count().get_result(conn))
}

pub fn add_member(conn: &mut Conn, id: TournamentId, player: PlayerId) -> Result<()> {
    let row = MemberRow { player_id: player, tournament_id: id, is_open: true, entropy: String::new() };
    on!(conn, diesel::insert_into(members::table).values(&row).on_conflict_do_nothing().execute(conn)).map(drop)
}

pub fn remove_member(conn: &mut Conn, id: TournamentId, player: PlayerId) -> Result<()> {
    on!(conn, diesel::delete(members::table.find((player, id))).execute(conn)).map(drop)
}

pub fn close_memberships(conn: &mut Conn, id: TournamentId) -> Result<()> {
    let open = members::table.filter(members::tournament_id.eq(id)).filter(members::is_open);
    on!(conn, diesel::update(open).set(members::is_open.eq(false)).execute(conn)).map(drop)
}

/// Of those of `ids` that exist.
pub fn game_statuses(conn: &mut Conn, ids: &[GameId]) -> Result<Vec<(GameId, i16)>> {
    on!(conn, games::table.filter(games::id.eq_any(ids)).select((games::id, games::status)).load(conn))
}

pub fn set_entropy(conn: &mut Conn, id: TournamentId, player: PlayerId, entropy: &str) -> Result<()> {
    on!(conn, diesel::update(members::table.find((player, id))).set(members::entropy.eq(entropy)).execute(conn))
        .map(drop)
}

pub fn entropy_of(conn: &mut Conn, id: TournamentId, players: &[PlayerId]) -> Result<Vec<(PlayerId, String)>> {
    let theirs = members::table.filter(members::tournament_id.eq(id).and(members::player_id.eq_any(players)));
    on!(conn, theirs.select((members::player_id, members::entropy)).load(conn))
}

/// The name is its organiser's own text, so it goes with them.
pub fn erase_organiser(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let theirs = members::table.filter(members::player_id.eq(player)).select(members::tournament_id);
    let held = tournaments::table.filter(tournaments::id.eq_any(theirs).and(tournaments::organiser_id.eq(player)));
    let erased = (tournaments::organiser_id.eq(None::<PlayerId>), tournaments::name.eq(""));
    on!(conn, diesel::update(held).set(erased).execute(conn)).map(drop)
}
