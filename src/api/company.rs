//! The other players: who is there, what they say, and who has been met.

use actix_web::HttpResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Talon,
    extract::{Command, GameId, Reader},
    problem::{Fault, Result},
    respond::{no_content, ok, packed},
    shares::Cost,
};
use crate::{
    auth::Caller,
    games::pick,
    id::Id,
    limits,
    service::{EMOTES, Opponent},
};

#[derive(Serialize, ToSchema)]
pub struct Presence {
    connected_player_ids: Vec<Id>,
}

/// Get who at the table is connected.
///
/// That is whoever has had a stream or a long poll open in the last ten seconds. The player's stream tells of changes.
#[utoipa::path(get, path = "/v1/games/{id}/presence", tag = "games", params(GameId),
    responses((status = 200, description = "The players, by seat.", body = Presence)))]
pub async fn get_presence(talon: Talon, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    Ok(ok(&Presence { connected_player_ids: talon.games.connected_at(caller.player, id).await? }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEmote {
    /// One of the `emotes` of `GET /v1/rules`.
    #[schema(examples("well_played"))]
    emote: String,
}

/// Send an emote to the streams of the players at the table.
#[utoipa::path(post, path = "/v1/games/{id}/emotes", tag = "games", params(GameId), request_body = NewEmote,
    responses((status = 204, description = "Sent."), (status = 422, description = "`unknown_emote`")))]
pub async fn send_emote(
    talon: Talon,
    GameId(id): GameId,
    Command(call, sent): Command<NewEmote>,
) -> Result<HttpResponse> {
    let emote = pick("/emote", &sent.emote, EMOTES, |emote| emote).map_err(Fault::UnknownEmote)?;
    talon.games.emote(&call, id, emote).await?;
    Ok(no_content())
}

#[derive(Serialize, ToSchema)]
pub struct OpponentList {
    /// The latest first.
    opponents: Vec<Opponent>,
}

/// List the people in the caller's last hundred games.
#[utoipa::path(get, path = "/v1/players/me/opponents", tag = "players",
    responses((status = 200, description = "All but those whom the caller has blocked.", body = OpponentList)))]
pub async fn list_opponents(talon: Talon, reader: Reader, caller: Caller) -> Result<HttpResponse> {
    reader.charge(Cost::Listed(limits::PAGE_SIZE as usize));
    Ok(packed(&OpponentList { opponents: talon.games.opponents(caller.player).await? }, &reader))
}
