//! The devices that push messages go to.

use diesel::prelude::*;
use talon_engine::id::PlayerId;

use crate::common::error::Result;
use crate::store::schema::{DeviceRow, devices};
use crate::store::{Conn, on};

/// A device belongs to whoever registered it last.
pub fn put(conn: &mut Conn, row: &DeviceRow) -> Result<()> {
    let owner = (devices::player_id.eq(row.player_id), devices::session_id.eq(row.session_id));
    let changes = (
        owner,
        devices::language.eq(&row.language),
        devices::kinds.eq(&row.kinds),
        devices::quiet_channel.eq(&row.quiet_channel),
        devices::registered_at.eq(row.registered_at),
    );
    on!(
        conn,
        diesel::insert_into(devices::table)
            .values(row)
            .on_conflict(devices::token)
            .do_update()
            .set(changes)
            .execute(conn)
    )
    .map(drop)
}

/// Newest first.
pub fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Vec<DeviceRow>> {
    on!(conn, devices::table.filter(devices::player_id.eq(player)).order(devices::registered_at.desc()).load(conn))
}

pub fn remove(conn: &mut Conn, player: PlayerId, token: &str) -> Result<()> {
    on!(conn, diesel::delete(devices::table.find(token).filter(devices::player_id.eq(player))).execute(conn)).map(drop)
}
