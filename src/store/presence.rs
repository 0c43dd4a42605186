//! Who is connected to which instance.

use diesel::prelude::*;

use super::{
    Conn, Notice, insert_all,
    notices::announce,
    on,
    schema::{InstanceRow, PresenceRow, instances, presence},
};

const DEAD: i64 = 0;

/// Those of `players` who are connected anywhere.
pub fn among(conn: &mut Conn, players: &[i64]) -> QueryResult<Vec<i64>> {
    on!(conn, presence::table.filter(presence::player_id.eq_any(players)).select(presence::player_id).load(conn))
}

pub fn enrol(conn: &mut Conn, instance: i64, now: i64) -> QueryResult<()> {
    let row = InstanceRow { id: instance, seen_at: now };
    on!(conn, diesel::insert_into(instances::table).values(row).execute(conn)).map(drop)
}

/// False, with nothing written, if the instance is unknown or has been given up for dead.
pub fn report(conn: &mut Conn, instance: i64, now: i64, came: &[i64], went: &[i64]) -> QueryResult<bool> {
    let living = instances::table.find(instance).filter(instances::seen_at.ne(DEAD));
    if on!(conn, diesel::update(living).set(instances::seen_at.eq(now)).execute(conn))? == 0 {
        return Ok(false);
    }
    // Those who came too, in case an earlier report that seemed to fail went through.
    remove(conn, instance, &[came, went].concat())?;
    let rows = came.iter().map(|player| PresenceRow { player_id: *player, instance_id: instance });
    insert_all!(conn, presence::table, rows.collect::<Vec<_>>()).map(|()| true)
}

fn remove(conn: &mut Conn, instance: i64, players: &[i64]) -> QueryResult<()> {
    if players.is_empty() {
        return Ok(());
    }
    let theirs = presence::table.filter(presence::instance_id.eq(instance).and(presence::player_id.eq_any(players)));
    on!(conn, diesel::delete(theirs).execute(conn))?;
    announce(conn, players.iter().copied().map(Notice::Presence))
}

pub fn silent_since(conn: &mut Conn, time: i64) -> QueryResult<Option<i64>> {
    on!(conn, instances::table.filter(instances::seen_at.lt(time)).select(instances::id).first(conn)).optional()
}

/// Gives an instance up for dead, and removes and returns up to `limit` of its players. With the last, it goes too.
pub fn bury(conn: &mut Conn, instance: i64, limit: i64) -> QueryResult<Vec<i64>> {
    on!(conn, diesel::update(instances::table.find(instance)).set(instances::seen_at.eq(DEAD)).execute(conn))?;
    let theirs = presence::table.filter(presence::instance_id.eq(instance)).select(presence::player_id);
    let players: Vec<i64> = on!(conn, theirs.limit(limit).load(conn))?;
    if (players.len() as i64) < limit {
        on!(conn, diesel::delete(instances::table.find(instance)).execute(conn))?;
    }
    remove(conn, instance, &players).map(|()| players)
}
