//! What other features need to know of friendships.

use diesel::prelude::*;
use talon_engine::id::PlayerId;
use talon_engine::table::Status;

use super::schema::{friends, games, seats};
use super::{Conn, on};
use crate::common::error::Result;

/// The `status` of two who have both agreed.
pub const MUTUAL: &str = "friend";

pub fn of(conn: &mut Conn, player: PlayerId) -> Result<Vec<PlayerId>> {
    let theirs = friends::table.filter(friends::player_id.eq(player).and(friends::status.eq(MUTUAL)));
    on!(conn, theirs.select(friends::friend_id).load(conn))
}

/// Whether any two of them are friends.
pub fn exist_among(conn: &mut Conn, players: &[PlayerId]) -> Result<bool> {
    let both = friends::table.filter(friends::player_id.eq_any(players).and(friends::friend_id.eq_any(players)));
    on!(conn, diesel::select(diesel::dsl::exists(both.filter(friends::status.eq(MUTUAL)))).get_result(conn))
}

/// Those of `players` who have an active game.
pub fn in_play(conn: &mut Conn, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let active = seats::table
        .inner_join(games::table.on(games::id.eq(seats::game_id)))
        .filter(seats::player_id.eq_any(players).and(seats::is_open.eq(true)))
        .filter(games::status.eq(Status::Active as i16));
    on!(conn, active.select(seats::player_id).distinct().load(conn))
}
