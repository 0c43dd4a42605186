//! The routes for challenges and rematches.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{Challenge, Game, GameView, NewChallenge};
use utoipa::ToSchema;

use crate::auth::Caller;
use crate::common::error::Result;
use crate::games::Games;
use crate::http::{Command, Cost, GameIdInPath, Nothing, PathId, Reader, changed, created, ok, ok_compressed};
use crate::store;

async fn show(game: &Game, player: PlayerId, reader: &Reader) -> Result<HttpResponse> {
    Ok(ok(&game.as_challenge(player, &reader.names([game]).await?)?))
}

/// Offer a game to named players.
///
/// Put real players' ids in `to`, such as those of `GET /v1/players/me/opponents`.
/// It starts when all have accepted. A player who has a block with the sender never hears of it. If the one
/// player whom it names has offered the caller the same game, that challenge is accepted, and is the answer.
#[utoipa::path(post, path = "/v1/challenges", tag = "lobby", request_body = NewChallenge,
    responses(
        (status = 201, description = "The challenge.", body = Challenge),
        (status = 404, description = "`not_found`: there is no such player."),
        (status = 409, description = "`too_many_games`, `too_many_challenges`"),
        (status = 422, description = "`unknown_game`, `invalid_options`, `invalid_entropy`, `not_another_player`")))]
pub async fn create_challenge(
    games: Data<Games>,
    reader: Reader,
    Command(call, request): Command<NewChallenge>,
) -> Result<HttpResponse> {
    let reply = super::challenge(&games, &call, &request).await?;
    reader.charge(Cost::Challenged(request.to.len()));
    Ok(created(&reply.game.as_challenge(call.player, &reader.names([&*reply.game]).await?)?))
}

#[derive(Serialize, ToSchema)]
pub struct ChallengeList<'a> {
    /// Newest first.
    challenges: Vec<Challenge<'a>>,
}

/// List the pending challenges and rematches, by the caller and to them.
///
/// The player's stream tells of the same ones as they come and go.
#[utoipa::path(get, path = "/v1/challenges", tag = "lobby",
    responses((status = 200, description = "All of them.", body = ChallengeList)))]
pub async fn list_challenges(games: Data<Games>, reader: Reader, caller: Caller) -> Result<HttpResponse> {
    let ids = games.base.store.read(move |conn| store::games::pending_offers(conn, caller.player)).await?;
    let pending = games.load_all(ids).await?;
    reader.charge(Cost::Listed(pending.len()));
    let names = reader.names(pending.iter().map(|game| &**game)).await?;
    let challenges = pending.iter().rev().flat_map(|game| game.as_challenge(caller.player, &names)).collect();
    Ok(ok_compressed(&ChallengeList { challenges }, &reader))
}

/// Get a challenge or a rematch.
///
/// Its id is that of the game that it offers. Only the sender and those whom it names can see it.
#[utoipa::path(get, path = "/v1/challenges/{id}", tag = "lobby", params(("id" = GameId, Path)),
    responses((status = 200, description = "The challenge.", body = Challenge), (status = 404, description = "`not_found`")))]
pub async fn get_challenge(
    games: Data<Games>,
    reader: Reader,
    caller: Caller,
    PathId(id): PathId<GameId>,
) -> Result<HttpResponse> {
    show(&*super::find(&games, caller.player, id).await?, caller.player, &reader).await
}

/// Accept a challenge or a rematch.
///
/// The caller takes a seat, and play starts once everyone has accepted.
#[utoipa::path(post, path = "/v1/challenges/{id}/accept", tag = "lobby", params(("id" = GameId, Path)), request_body = Rematch,
    responses(
        (status = 200, description = "The caller's view of the game.", body = GameView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`game_not_active`, `game_full`, `own_challenge`, `too_many_games`"),
        (status = 422, description = "`invalid_entropy`")))]
pub async fn accept_challenge(
    games: Data<Games>,
    reader: Reader,
    PathId(id): PathId<GameId>,
    Command(call, acceptance): Command<Rematch>,
) -> Result<HttpResponse> {
    changed(super::accept(&games, &call, id, acceptance.entropy.as_deref()).await?, &reader).await
}

/// Decline a challenge or a rematch, which ends it for everyone.
///
/// The sender is told who declined.
#[utoipa::path(post, path = "/v1/challenges/{id}/decline", tag = "lobby", params(("id" = GameId, Path)),
    responses(
        (status = 200, description = "The challenge.", body = Challenge),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`game_not_active`, `game_full`, `own_challenge`")))]
pub async fn decline_challenge(
    games: Data<Games>,
    reader: Reader,
    PathId(id): PathId<GameId>,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    let reply = super::answer(&games, &call, id, move |_, table| Ok(table.decline(call.player)?)).await?;
    show(&reply.game, call.player, &reader).await
}

/// Withdraw a challenge or a rematch of the caller's.
///
/// Those whom it names are told that it no longer stands.
#[utoipa::path(post, path = "/v1/challenges/{id}/withdraw", tag = "lobby", params(("id" = GameId, Path)),
    responses(
        (status = 200, description = "The challenge.", body = Challenge),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`game_not_active`, `game_full`, `not_the_creator`")))]
pub async fn withdraw_challenge(
    games: Data<Games>,
    reader: Reader,
    PathId(id): PathId<GameId>,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    let reply = super::answer(&games, &call, id, move |_, table| Ok(table.withdraw(call.player)?)).await?;
    show(&reply.game, call.player, &reader).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
pub struct Rematch {
    /// Any text of up to 256 bytes, mixed into every shuffle.
    pub entropy: Option<String>,
}

/// Offer or accept a rematch of a game that is over.
///
/// The first caller opens a new table with the same rules and bots. It reaches the others as a challenge, and as the
/// old game's `rematch_id`. They accept it as any challenge, or by the same call.
#[utoipa::path(post, path = "/v1/games/{id}/rematch", tag = "lobby", params(GameIdInPath), request_body = Rematch,
    responses(
        (status = 200, description = "The caller's view of the new game.", body = GameView),
        (status = 409, description = "`game_not_over`, `game_full`, `too_many_games`, `too_many_challenges`"),
        (status = 422, description = "`invalid_entropy`")))]
pub async fn rematch(
    games: Data<Games>,
    reader: Reader,
    GameIdInPath(id): GameIdInPath,
    Command(call, rematch): Command<Rematch>,
) -> Result<HttpResponse> {
    changed(super::rematch(&games, &call, id, rematch.entropy.as_deref()).await?, &reader).await
}
