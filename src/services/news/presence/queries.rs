//! Who is connected to which instance.

use diesel::dsl;
use diesel::prelude::*;
use diesel::sql_types::Text;
use talon_engine::id::PlayerId;

use crate::common::error::Result;
use crate::common::ids::fresh_id;
use crate::store::schema::{InstanceRow, PresenceRow, instances, presence};
use crate::store::{Conn, insert_all, on};

const DEAD: i64 = 0;

/// Those of `players` who are connected anywhere.
pub fn among(conn: &mut Conn, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    on!(conn, presence::table.filter(presence::player_id.eq_any(players)).select(presence::player_id).load(conn))
}

/// An instance's row as it last wrote it, and the database that it wrote it to.
#[derive(Clone, Default)]
pub struct Registration {
    pub row: InstanceRow,
    database_started: String,
}

/// PostgreSQL's start time, which another server, such as a promoted standby, does not share.
fn database_started(conn: &mut Conn) -> Result<String> {
    let Conn::Postgres(conn) = conn else { return Ok(String::new()) };
    diesel::select(dsl::sql::<Text>("extract(epoch FROM pg_postmaster_start_time())::text"))
        .get_result(conn)
        .map_err(Into::into)
}

pub fn register(conn: &mut Conn, now: i64) -> Result<Registration> {
    let row = InstanceRow { id: fresh_id(), seen_at: now };
    on!(conn, diesel::insert_into(instances::table).values(&row).execute(conn))?;
    Ok(Registration { row, database_started: database_started(conn)? })
}

/// False if the database is not as the instance left it: another one, an older one, or one that has given it up for dead.
pub fn report(conn: &mut Conn, last: &Registration, now: i64, came: &[PlayerId], went: &[PlayerId]) -> Result<bool> {
    let instance = last.row.id;
    let own = instances::table.find(instance).filter(instances::seen_at.ge(last.row.seen_at));
    if database_started(conn)? != last.database_started
        || on!(conn, diesel::update(own).set(instances::seen_at.eq(now)).execute(conn))? == 0
    {
        return Ok(false);
    }
    // The arrivals are removed first too, in case an earlier report that seemed to fail was committed.
    remove(conn, instance, &[came, went].concat())?;
    let rows = came.iter().map(|player| PresenceRow { player_id: *player, instance_id: instance });
    insert_all!(conn, presence::table, rows.collect::<Vec<_>>()).map(|()| true)
}

fn remove(conn: &mut Conn, instance: i64, players: &[PlayerId]) -> Result<()> {
    if players.is_empty() {
        return Ok(());
    }
    let theirs = presence::table.filter(presence::instance_id.eq(instance).and(presence::player_id.eq_any(players)));
    on!(conn, diesel::delete(theirs).execute(conn)).map(drop)
}

pub fn silent_since(conn: &mut Conn, time: i64) -> Result<Option<i64>> {
    on!(conn, instances::table.filter(instances::seen_at.lt(time)).select(instances::id).first(conn).optional())
}

pub fn players_at(conn: &mut Conn, instance: i64, limit: usize) -> Result<Vec<PlayerId>> {
    let theirs = presence::table.filter(presence::instance_id.eq(instance)).select(presence::player_id);
    on!(conn, theirs.limit(limit as i64).load(conn))
}

/// Gives an instance up for dead, and removes some of its players. Once it has none, it goes too.
pub fn remove_dead_instance(conn: &mut Conn, instance: i64, players: &[PlayerId]) -> Result<()> {
    on!(conn, diesel::update(instances::table.find(instance)).set(instances::seen_at.eq(DEAD)).execute(conn))?;
    remove(conn, instance, players)?;
    if players_at(conn, instance, 1)?.is_empty() {
        on!(conn, diesel::delete(instances::table.find(instance)).execute(conn))?;
    }
    Ok(())
}
