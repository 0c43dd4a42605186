//! Who at a table is connected, and what they say.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::catalogue::EMOTES;
use talon_engine::id::PlayerId;
use talon_engine::refusal::pick;
use utoipa::ToSchema;

use crate::auth::Caller;
use crate::common::error::{RequestError, Result};
use crate::http::{Command, GameIdInPath, no_content, ok};

use crate::services::news::{News, emotes};

#[derive(Serialize, ToSchema)]
#[schema(as = Presence)]
pub struct TablePresence {
    connected_player_ids: Vec<PlayerId>,
}

/// Get who at the table is connected.
///
/// That is whoever has had a stream or a long poll open in the last ten seconds. The player's stream tells of changes.
#[utoipa::path(get, path = "/v1/games/{id}/presence", tag = "games", params(GameIdInPath),
    responses((status = 200, description = "The players, by seat.", body = TablePresence)))]
pub async fn get_presence(news: Data<News>, caller: Caller, GameIdInPath(id): GameIdInPath) -> Result<HttpResponse> {
    let (game, _) = news.games.seat(caller.player, id).await?;
    let connected = news.presence.among(game.player_ids().collect()).await?;
    Ok(ok(&TablePresence { connected_player_ids: game.player_ids().filter(|id| connected.contains(id)).collect() }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEmote {
    /// One of the `emotes` of `GET /v1/rules`.
    #[schema(examples("well_played"))]
    emote: String,
}

/// Send an emote to the streams of the players at the table.
///
/// `GET /v1/rules` lists the emotes. One changes nothing in the game, and raises no version.
#[utoipa::path(post, path = "/v1/games/{id}/emotes", tag = "games", params(GameIdInPath), request_body = NewEmote,
    responses((status = 204, description = "Sent."), (status = 422, description = "`unknown_emote`")))]
pub async fn send_emote(
    news: Data<News>,
    GameIdInPath(id): GameIdInPath,
    Command(call, sent): Command<NewEmote>,
) -> Result<HttpResponse> {
    let emote = pick("/emote", &sent.emote, EMOTES, |emote| emote).map_err(RequestError::UnknownEmote)?;
    emotes::send(&news.games, call, id, emote).await?;
    Ok(no_content())
}
