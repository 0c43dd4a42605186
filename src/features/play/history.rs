//! A game's score sheet and record.

use actix_web::HttpResponse;
use actix_web::web::Data;
use talon_engine::table::{Record, ScoreSheet};

use crate::auth::Caller;
use crate::common::error::Result;
use crate::games::{Games, StoredGame};
use crate::http::{Cost, GameIdInPath, Reader, ok, rendered, to_json};

/// Get the score sheet so far.
///
/// It has a line for each deal or round that is over, with what each seat scored and why.
#[utoipa::path(get, path = "/v1/games/{id}/scores", tag = "events", params(GameIdInPath),
    responses((status = 200, description = "One line for each deal or round.", body = ScoreSheet)))]
pub async fn get_scores(
    games: Data<Games>,
    reader: Reader,
    caller: Caller,
    GameIdInPath(id): GameIdInPath,
) -> Result<HttpResponse> {
    let (StoredGame { game, .. }, _) = games.seat(caller.player, id).await?;
    reader.charge(Cost::VersionsRead(game.version));
    let sheet = games.with_whole_log(caller.player, game, |game, log| Ok(ScoreSheet::of(game, log)?));
    Ok(ok(&sheet.await?))
}

/// Get everything needed to replay and verify a game that is over.
///
/// It reveals the seed and every deck, so that anyone can check that the deals were not rigged.
#[utoipa::path(get, path = "/v1/games/{id}/record", tag = "events", params(GameIdInPath),
    responses((status = 200, description = "The record.", body = Record), (status = 409, description = "`game_not_over`")))]
pub async fn get_record(
    games: Data<Games>,
    reader: Reader,
    caller: Caller,
    GameIdInPath(id): GameIdInPath,
) -> Result<HttpResponse> {
    let (StoredGame { game, .. }, _) = games.seat(caller.player, id).await?;
    game.require_over()?;
    reader.charge(Cost::VersionsRead(game.version));
    let names = reader.names([&*game]).await?;
    let record =
        games.with_whole_log(caller.player, game, move |game, log| Ok(to_json(&Record::of(game, log, &names)?)));
    Ok(rendered(record.await?))
}
