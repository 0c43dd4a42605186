//! The routes for quick match.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Serialize;
use talon_engine::id::GameId;
use talon_engine::table::{GameView, QuickMatch};
use utoipa::ToSchema;

use super::Matchmaker;
use super::pool_counts::PoolLine;
use crate::auth::Caller;
use crate::common::error::Result;
use crate::http::{Anyone, Command, Cost, GameIdInPath, Reader, changed, ok, ok_compressed};

/// Be seated with others who want the same game.
///
/// Stream or poll the game while it waits; asking again returns the same seat, and `leave` ends the wait. A caller
/// may be moved to another table: the first id then answers with that game, so take `id` and `seat` from each view.
#[utoipa::path(post, path = "/v1/games/quick-match", tag = "lobby",
    request_body(content = QuickMatch, examples(("Snapszer" = (value = json!({"game": "snapszer"}))))),
    responses(
        (status = 200, description = "The caller's view, waiting or active.", body = GameView),
        (status = 409, description = "`too_many_games`, `bot_account`"),
        (status = 422, description = "`unknown_game`, `invalid_options`, `invalid_entropy`")))]
pub async fn quick_match(
    matchmaker: Data<Matchmaker>,
    reader: Reader,
    Command(call, wanted): Command<QuickMatch>,
) -> Result<HttpResponse> {
    reader.charge(Cost::Listed(wanted.settle()?.len() - 1));
    changed(matchmaker.quick_match(&call, &wanted).await?, &reader).await
}

#[derive(Serialize, ToSchema)]
pub struct NextTable {
    /// Null if the caller was given no new table, or is no longer at it.
    game_id: Option<GameId>,
}

/// Get the table that the caller was given after a walkout.
///
/// When a quick match is aborted for a `no_show` or as `left_early`, the others wait again without asking. This says
/// where.
#[utoipa::path(get, path = "/v1/games/{id}/next-table", tag = "lobby", params(GameIdInPath),
    responses((status = 200, description = "Where the caller now waits or plays.", body = NextTable)))]
pub async fn get_next_table(
    matchmaker: Data<Matchmaker>,
    caller: Caller,
    GameIdInPath(id): GameIdInPath,
) -> Result<HttpResponse> {
    Ok(ok(&NextTable { game_id: matchmaker.next_table(caller.player, id).await? }))
}

#[derive(Serialize, ToSchema)]
pub struct PoolList {
    /// Up to a hundred, the fullest first.
    pools: Vec<PoolLine>,
}

/// List the quick matches for which someone is waiting.
///
/// This needs no token.
#[utoipa::path(get, path = "/v1/pools", tag = "lobby", security((), ("bearer" = [])),
    responses((status = 200, description = "How many wait in each pool.", body = PoolList)))]
pub async fn list_pools(matchmaker: Data<Matchmaker>, _: Anyone, reader: Reader) -> Result<HttpResponse> {
    let (pools, tables) = matchmaker.pool_counts().await?;
    reader.charge(Cost::Listed(tables));
    Ok(ok_compressed(&PoolList { pools }, &reader))
}
