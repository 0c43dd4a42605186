//! The devices that a player's push messages go to.

use talon_engine::id::PlayerId;

use super::device_queries;
use crate::auth::Caller;
use crate::base::Base;
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::store::schema::DeviceRow;
use crate::store::{Tx, players};

pub const KINDS: &[&str] = &["turn", "challenge", "result", "friend", "tournament"];

pub fn takes(device: &DeviceRow, kind: &str) -> bool {
    device.kinds.as_ref().is_none_or(|kinds| kinds.split(',').any(|it| it == kind))
}

fn read_id(text: &str, most_bytes: usize) -> Option<String> {
    let id = text.trim();
    let is_plain = id.bytes().all(|byte| byte.is_ascii_graphic());
    (is_plain && (1..=most_bytes).contains(&id.len())).then(|| id.to_owned())
}

fn read_token(text: &str) -> Result<String> {
    read_id(text, limits::DEVICE_TOKEN_BYTES).ok_or(Error::InvalidDeviceToken)
}

/// `language` is for a player who has set none.
pub async fn register(
    base: &Base,
    Caller { player, session }: Caller,
    token: &str,
    kinds: Option<Vec<&str>>,
    quiet_channel: Option<&str>,
    language: &str,
) -> Result<()> {
    let row = DeviceRow {
        token: read_token(token)?,
        player_id: player,
        session_id: session,
        language: language.to_owned(),
        registered_at: base.clock.now(),
        quiet_channel: quiet_channel
            .map(|id| read_id(id, limits::CHANNEL_BYTES).ok_or(Error::InvalidChannel))
            .transpose()?,
        kinds: kinds
            .map(|chosen| KINDS.iter().copied().filter(|kind| chosen.contains(kind)).collect::<Vec<_>>().join(",")),
    };
    let register = move |conn: &mut Tx| {
        players::lock_caller(conn, player)?;
        let others = device_queries::of_player(conn, player)?.into_iter().filter(|other| other.token != row.token);
        others.skip(limits::DEVICES - 1).try_for_each(|oldest| device_queries::remove(conn, player, &oldest.token))?;
        device_queries::put(conn, &row)
    };
    base.store.write(register).await
}

pub async fn remove(base: &Base, player: PlayerId, token: &str) -> Result<()> {
    let Ok(token) = read_token(token) else { return Ok(()) };
    base.store.write(move |conn| device_queries::remove(conn, player, &token)).await
}

/// The newest first.
pub async fn list(base: &Base, player: PlayerId) -> Result<Vec<DeviceRow>> {
    base.store.read(move |conn| device_queries::of_player(conn, player)).await
}
