//! Telling the operator that a player has come or gone.

use std::sync::Arc;

use serde::Serialize;
use talon_engine::id::PlayerId;
use talon_engine::time::{Millis, Time};
use utoipa::ToSchema;

use crate::auth::OnSignUp;
use crate::services::outbox::Outbox;
use crate::store::{Tx, days};

/// It has no name, which could outlive a deletion. It may arrive twice, or out of order.
#[derive(Serialize, ToSchema)]
pub struct PlayerMessage {
    /// `player.created` or `player.deleted`
    r#type: &'static str,
    timestamp: Time,
    data: PlayerMessageData,
}

#[derive(Serialize, ToSchema)]
struct PlayerMessageData {
    player_id: PlayerId,
}

pub(super) fn message(r#type: &'static str, player_id: PlayerId, now: Millis) -> PlayerMessage {
    PlayerMessage { r#type, timestamp: Time(now), data: PlayerMessageData { player_id } }
}

/// It is sent both for guests and for players who sign up through a provider.
pub fn on_sign_up(outbox: Arc<Outbox>) -> OnSignUp {
    Arc::new(move |tx: &mut Tx, player, now| {
        days::count(tx, days::SIGN_UPS, now)?;
        outbox.webhook(tx, &message("player.created", player, now), now)
    })
}
