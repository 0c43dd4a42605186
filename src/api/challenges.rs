//! Offering a game to named players.

use actix_web::HttpResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Talon,
    extract::{Command, Nothing, PathId, Reader},
    lobby::Rematch,
    problem::Result,
    respond::{changed, created, ok, packed},
    shares::Cost,
};
use crate::{
    auth::Caller,
    id::Id,
    table::{Challenge, GameView, NewChallenge},
};

/// Offer a game to named players.
///
/// It starts when all have accepted. A player who has a block with the sender never hears of it.
#[utoipa::path(post, path = "/v1/challenges", tag = "lobby", request_body = NewChallenge,
    responses(
        (status = 201, description = "The challenge.", body = Challenge),
        (status = 404, description = "`not_found`: there is no such player."),
        (status = 409, description = "`too_many_games`"),
        (status = 422, description = "`unknown_game`, `invalid_options`, `invalid_entropy`, `not_another_player`")))]
pub async fn create_challenge(
    talon: Talon,
    reader: Reader,
    Command(call, request): Command<NewChallenge>,
) -> Result<HttpResponse> {
    let reply = talon.games.challenge(&call, &request).await?;
    reader.charge(Cost::Challenged(request.to.len()));
    Ok(created(&reply.game.as_challenge(call.player, reader.bots())?))
}

#[derive(Serialize, ToSchema)]
pub struct ChallengeList<'a> {
    /// Newest first.
    challenges: Vec<Challenge<'a>>,
}

/// List the pending challenges and rematches, by the caller and to them.
#[utoipa::path(get, path = "/v1/challenges", tag = "lobby",
    responses((status = 200, description = "All of them.", body = ChallengeList)))]
pub async fn list_challenges(talon: Talon, reader: Reader, caller: Caller) -> Result<HttpResponse> {
    let games = talon.games.pending_challenges(caller.player).await?;
    reader.charge(Cost::Listed(games.len()));
    let challenges = games.iter().flat_map(|game| game.as_challenge(caller.player, reader.bots())).collect();
    Ok(packed(&ChallengeList { challenges }, &reader))
}

/// Get a challenge or a rematch.
#[utoipa::path(get, path = "/v1/challenges/{id}", tag = "lobby", params(("id" = Id, Path)),
    responses((status = 200, description = "The challenge.", body = Challenge), (status = 404, description = "`not_found`")))]
pub async fn get_challenge(talon: Talon, reader: Reader, caller: Caller, PathId(id): PathId) -> Result<HttpResponse> {
    Ok(ok(&talon.games.find_challenge(caller.player, id).await?.as_challenge(caller.player, reader.bots())?))
}

/// Accept a challenge or a rematch.
#[utoipa::path(post, path = "/v1/challenges/{id}/accept", tag = "lobby", params(("id" = Id, Path)), request_body = Rematch,
    responses(
        (status = 200, description = "The caller's view of the game.", body = GameView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`game_not_active`, `game_full`, `own_challenge`, `too_many_games`"),
        (status = 422, description = "`invalid_entropy`")))]
pub async fn accept_challenge(
    talon: Talon,
    reader: Reader,
    PathId(id): PathId,
    Command(call, acceptance): Command<Rematch>,
) -> Result<HttpResponse> {
    changed(talon.games.accept(&call, id, acceptance.entropy.as_deref()).await?, &reader)
}

/// Decline a challenge or a rematch, which ends it for everyone.
#[utoipa::path(post, path = "/v1/challenges/{id}/decline", tag = "lobby", params(("id" = Id, Path)),
    responses(
        (status = 200, description = "The challenge.", body = Challenge),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`game_not_active`, `game_full`, `own_challenge`")))]
pub async fn decline_challenge(
    talon: Talon,
    reader: Reader,
    PathId(id): PathId,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    Ok(ok(&talon.games.decline(&call, id).await?.game.as_challenge(call.player, reader.bots())?))
}

/// Withdraw a challenge or a rematch of the caller's.
#[utoipa::path(post, path = "/v1/challenges/{id}/withdraw", tag = "lobby", params(("id" = Id, Path)),
    responses(
        (status = 200, description = "The challenge.", body = Challenge),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`game_not_active`, `game_full`, `not_the_creator`")))]
pub async fn withdraw_challenge(
    talon: Talon,
    reader: Reader,
    PathId(id): PathId,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    Ok(ok(&talon.games.withdraw(&call, id).await?.game.as_challenge(call.player, reader.bots())?))
}
