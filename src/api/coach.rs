//! Hints and reviews.

use actix_web::HttpResponse;

use super::{
    Talon,
    extract::{GameId, Reader},
    problem::Result,
    respond::{ok, packed},
    shares::Cost,
};
use crate::{
    auth::Caller,
    table::{Hint, Review},
};

/// Ask what the master bot would do in the caller's place, and how good each legal move is.
#[utoipa::path(get, path = "/v1/games/{id}/hint", tag = "games", params(GameId),
    responses(
        (status = 200, description = "The best move, and each move's chance of winning.", body = Hint),
        (status = 409, description = "`hints_off`, `not_your_turn`, `game_not_active`")))]
pub async fn get_hint(talon: Talon, reader: Reader, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    reader.charge(Cost::Hint);
    Ok(ok(&talon.games.hint(caller.player, id).await?))
}

/// Review the caller's decisions in a game that is over.
///
/// This needs no `hints`, and gives the same answer each time.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "games", params(GameId),
    responses(
        (status = 200, description = "Each decision, and what it cost.", body = Review),
        (status = 409, description = "`game_not_over`")))]
pub async fn get_review(talon: Talon, reader: Reader, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    let (game, seat) = talon.games.seat(caller.player, id).await?;
    game.unless_over()?;
    reader.charge(Cost::Review);
    reader.charge(Cost::VersionsRead(game.version));
    Ok(packed(&talon.games.review(caller.player, game, seat, reader.bots()).await?, &reader))
}
