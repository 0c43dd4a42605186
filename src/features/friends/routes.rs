//! The routes for friends.

use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;
use talon_engine::id::PlayerId;
use utoipa::ToSchema;

use super::{Friend, Friends};
use crate::auth::Caller;
use crate::common::error::Result;
use crate::http::{Cost, PathId, Reader, Throttle, no_content, ok, ok_compressed};

#[derive(Serialize, ToSchema)]
pub struct FriendList {
    /// The latest first.
    friends: Vec<Friend>,
}

/// List the caller's friends, and the requests in both directions.
///
/// It shows which friends are online, and which are playing.
#[utoipa::path(get, path = "/v1/players/me/friends", tag = "players",
    responses((status = 200, description = "All of them.", body = FriendList)))]
pub async fn list_friends(friends: Data<Friends>, reader: Reader, caller: Caller) -> Result<HttpResponse> {
    let friends = friends.list(caller.player, None).await?;
    reader.charge(Cost::Listed(friends.len()));
    Ok(ok_compressed(&FriendList { friends }, &reader))
}

/// Ask a player to be a friend, or accept their request.
///
/// A player who has a block with the caller never hears of it.
#[utoipa::path(put, path = "/v1/players/me/friends/{player_id}", tag = "players",
    params(("player_id" = String, Path, description = "Their id, or their `friend_code`.")),
    responses(
        (status = 200, description = "How they now stand to the caller.", body = Friend),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`too_many_friends`"),
        (status = 422, description = "`not_another_player`")))]
pub async fn add_friend(
    friends: Data<Friends>,
    Caller { player, .. }: Caller,
    throttle: Data<Throttle>,
    request: HttpRequest,
    other: Path<String>,
) -> Result<HttpResponse> {
    let other = throttle.guess(&request, player, friends.find(&other)).await?;
    Ok(ok(&friends.ask(player, other).await?))
}

/// Remove a friend, or decline or withdraw a request.
///
/// The other's list changes too.
#[utoipa::path(delete, path = "/v1/players/me/friends/{player_id}", tag = "players", params(("player_id" = PlayerId, Path)),
    responses((status = 204, description = "Nothing is left between the two.")))]
pub async fn remove_friend(
    friends: Data<Friends>,
    caller: Caller,
    PathId(other): PathId<PlayerId>,
) -> Result<HttpResponse> {
    let store = friends.base.store.clone();
    store.write(move |tx| friends.part(tx, caller.player, other)).await?;
    Ok(no_content())
}
