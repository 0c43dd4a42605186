//! Tournaments' rows.

use diesel::prelude::*;

use crate::store::schema::{
    ContestRow, MemberRow, TournamentRow, contests, games, tournament_members as members, tournaments,
};
use crate::store::{Conn, on};

diesel::allow_tables_to_appear_in_same_query!(contests, tournaments);

/// With its contest.
pub fn load(conn: &mut Conn, id: i64) -> QueryResult<Option<(TournamentRow, Vec<u8>)>> {
    let both = tournaments::table.find(id).inner_join(contests::table.on(contests::tournament_id.eq(tournaments::id)));
    on!(conn, both.select((tournaments::all_columns, contests::body)).get_result(conn)).optional()
}

/// Until the transaction ends.
pub fn lock(conn: &mut Conn, id: i64) -> QueryResult<()> {
    if let Conn::Postgres(conn) = conn {
        tournaments::table.find(id).select(tournaments::id).for_no_key_update().load::<i64>(&mut **conn)?;
    }
    Ok(())
}

pub fn add(conn: &mut Conn, row: &TournamentRow, body: Vec<u8>) -> QueryResult<()> {
    on!(conn, diesel::insert_into(tournaments::table).values(row).execute(conn))?;
    let contest = ContestRow { tournament_id: row.id, body };
    on!(conn, diesel::insert_into(contests::table).values(&contest).execute(conn)).map(drop)
}

pub fn save(conn: &mut Conn, row: &TournamentRow, body: &[u8]) -> QueryResult<()> {
    let changes = (
        (tournaments::version.eq(row.version), tournaments::status.eq(row.status), tournaments::due_at.eq(row.due_at)),
        (tournaments::name.eq(&row.name), tournaments::organiser_id.eq(row.organiser_id)),
        (tournaments::is_listed.eq(row.is_listed), tournaments::entrants.eq(row.entrants)),
    );
    on!(conn, diesel::update(tournaments::table.find(row.id)).set(changes).execute(conn))?;
    on!(conn, diesel::update(contests::table.find(row.id)).set(contests::body.eq(body)).execute(conn)).map(drop)
}

pub fn by_invite_code(conn: &mut Conn, code: i64) -> QueryResult<Option<TournamentRow>> {
    on!(conn, tournaments::table.filter(tournaments::invite_code.eq(code)).get_result(conn)).optional()
}

/// The public ones that are not over, the newest first, with ids below `before`.
pub fn listed(conn: &mut Conn, before: i64, limit: i64) -> QueryResult<Vec<TournamentRow>> {
    let public = tournaments::table.filter(tournaments::is_listed).filter(tournaments::id.lt(before));
    on!(conn, public.order(tournaments::id.desc()).limit(limit).load(conn))
}

pub fn of_member(conn: &mut Conn, player: i64, before: i64, limit: i64) -> QueryResult<Vec<TournamentRow>> {
    let theirs = members::table
        .inner_join(tournaments::table.on(tournaments::id.eq(members::tournament_id)))
        .filter(members::player_id.eq(player).and(members::tournament_id.lt(before)));
    on!(conn, theirs.order(members::tournament_id.desc()).select(tournaments::all_columns).limit(limit).load(conn))
}

pub fn count_open(conn: &mut Conn, player: i64) -> QueryResult<i64> {
    on!(conn, members::table.filter(members::player_id.eq(player)).filter(members::is_open).count().get_result(conn))
}

pub fn add_member(conn: &mut Conn, id: i64, player: i64) -> QueryResult<()> {
    let row = MemberRow { player_id: player, tournament_id: id, is_open: true };
    on!(conn, diesel::insert_into(members::table).values(&row).execute(conn)).map(drop)
}

pub fn remove_member(conn: &mut Conn, id: i64, player: i64) -> QueryResult<()> {
    on!(conn, diesel::delete(members::table.find((player, id))).execute(conn)).map(drop)
}

pub fn close_memberships(conn: &mut Conn, id: i64) -> QueryResult<()> {
    let open = members::table.filter(members::tournament_id.eq(id)).filter(members::is_open);
    on!(conn, diesel::update(open).set(members::is_open.eq(false)).execute(conn)).map(drop)
}

/// Each with the time at which it fell due.
pub fn due(conn: &mut Conn, now: i64, limit: i64) -> QueryResult<Vec<(i64, Option<i64>)>> {
    let due = tournaments::table.filter(tournaments::due_at.le(now)).order(tournaments::due_at);
    on!(conn, due.select((tournaments::id, tournaments::due_at)).limit(limit).load(conn))
}

/// False if it has been moved since.
pub fn move_due(conn: &mut Conn, id: i64, from: Option<i64>, to: Option<i64>) -> QueryResult<bool> {
    let unmoved = tournaments::table.find(id).filter(tournaments::due_at.eq(from));
    Ok(on!(conn, diesel::update(unmoved).set(tournaments::due_at.eq(to)).execute(conn))? == 1)
}

/// Of those of `ids` that exist.
pub fn game_statuses(conn: &mut Conn, ids: &[i64]) -> QueryResult<Vec<(i64, i16)>> {
    on!(conn, games::table.filter(games::id.eq_any(ids)).select((games::id, games::status)).load(conn))
}
