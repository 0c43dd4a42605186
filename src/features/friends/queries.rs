//! Friendships and requests.

use diesel::prelude::*;
use talon_engine::id::PlayerId;

use crate::common::error::Result;
use crate::common::ids::fresh_id;
use crate::services::news::FriendStatus;
use crate::store::friends::MUTUAL;
use crate::store::schema::{FriendRequestRow, FriendRow, PlayerRow, friend_requests, friends, players};
use crate::store::{Conn, on};

diesel::allow_tables_to_appear_in_same_query!(friends, players);

/// As they are stored, in the order of their declaration.
const STATUSES: [(FriendStatus, &str); 3] =
    [(FriendStatus::Friend, MUTUAL), (FriendStatus::Asked, "asked"), (FriendStatus::Asking, "asking")];

pub fn status_of(row: &FriendRow) -> FriendStatus {
    STATUSES.iter().find(|(_, name)| *name == row.status).map_or(FriendStatus::Asked, |(status, _)| *status)
}

pub fn by_friend_code(conn: &mut Conn, code: i64) -> Result<Option<PlayerId>> {
    let theirs = players::table.filter(players::friend_code.eq(code).and(players::erase_at.is_null()));
    on!(conn, theirs.select(players::id).get_result(conn).optional())
}

pub fn status(conn: &mut Conn, player: PlayerId, other: PlayerId) -> Result<Option<FriendStatus>> {
    Ok(on!(conn, friends::table.find((player, other)).get_result(conn).optional())?.as_ref().map(status_of))
}

pub fn statuses_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<(PlayerId, FriendStatus)>> {
    let rows: Vec<FriendRow> = on!(conn, friends::table.filter(friends::player_id.eq(player)).load(conn))?;
    Ok(rows.iter().map(|row| (row.friend_id, status_of(row))).collect())
}

pub fn set_status(
    conn: &mut Conn,
    player: PlayerId,
    other: PlayerId,
    status: Option<FriendStatus>,
    now: i64,
) -> Result<()> {
    on!(conn, diesel::delete(friends::table.find((player, other))).execute(conn))?;
    let Some(status) = status else { return Ok(()) };
    let row = FriendRow { player_id: player, friend_id: other, status: STATUSES[status as usize].1.into(), since: now };
    on!(conn, diesel::insert_into(friends::table).values(&row).execute(conn)).map(drop)
}

/// The latest first.
pub fn with_accounts(conn: &mut Conn, player: PlayerId, only: Option<PlayerId>) -> Result<Vec<(FriendRow, PlayerRow)>> {
    let theirs = friends::table
        .inner_join(players::table.on(players::id.eq(friends::friend_id)))
        .filter(
            friends::player_id
                .eq(player)
                .and(friends::friend_id.between(only.unwrap_or_default(), only.unwrap_or(PlayerId(i64::MAX)))),
        )
        .filter(players::erase_at.is_null());
    on!(conn, theirs.order(friends::since.desc()).select((friends::all_columns, players::all_columns)).load(conn))
}

/// The oldest first. It deletes those from before `time`.
pub fn requests_since(conn: &mut Conn, sender: PlayerId, time: i64) -> Result<Vec<FriendRequestRow>> {
    let theirs = friend_requests::table.filter(friend_requests::sender_id.eq(sender));
    on!(conn, diesel::delete(theirs.filter(friend_requests::sent_at.le(time))).execute(conn))?;
    on!(conn, theirs.order(friend_requests::sent_at).load(conn))
}

pub fn note_request(conn: &mut Conn, sender: PlayerId, player: PlayerId, now: i64) -> Result<()> {
    let row = FriendRequestRow { sender_id: sender, id: fresh_id(), player_id: player, sent_at: now };
    on!(conn, diesel::insert_into(friend_requests::table).values(&row).execute(conn)).map(drop)
}

/// Those who have the player on their list.
pub fn listing(conn: &mut Conn, player: PlayerId) -> Result<Vec<PlayerId>> {
    on!(conn, friends::table.filter(friends::friend_id.eq(player)).select(friends::player_id).load(conn))
}
