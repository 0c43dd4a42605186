//! Hints and reviews.

use actix_web::HttpResponse;
use actix_web::web::Data;
use talon_engine::table::{Hint, Review};

use crate::auth::Caller;
use crate::base::Lane;
use crate::error::Result;
use crate::games::Games;
use crate::http::{Cost, GameId, Reader, ok, packed};

/// Ask what the master bot would do in the caller's place, and how good each legal move is.
#[utoipa::path(get, path = "/v1/games/{id}/hint", tag = "games", params(GameId),
    responses(
        (status = 200, description = "The best move, and each move's chance of winning.", body = Hint),
        (status = 409, description = "`hints_off`, `not_your_turn`, `game_not_active`")))]
pub async fn get_hint(games: Data<Games>, reader: Reader, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    reader.charge(Cost::Hint);
    let (game, seat) = games.seat(caller.player, id).await?;
    game.unless_hints_are_on()?;
    let deal = games.log_of_deal(&game).await?;
    Ok(ok(&games.base.thinkers.run(Lane::Hints, caller.player, move |_| Hint::of(&game, &deal, seat)).await??))
}

/// Review the caller's decisions in a game that is over.
///
/// This needs no `hints`, and gives the same answer each time.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "games", params(GameId),
    responses(
        (status = 200, description = "Each decision, and what it cost.", body = Review),
        (status = 409, description = "`game_not_over`")))]
pub async fn get_review(
    games: Data<Games>,
    reader: Reader,
    caller: Caller,
    GameId(id): GameId,
) -> Result<HttpResponse> {
    let (game, seat) = games.seat(caller.player, id).await?;
    game.unless_over()?;
    reader.charge(Cost::Review);
    reader.charge(Cost::VersionsRead(game.version));
    let (pages, bots) = (games.full_pages(&game).await?, reader.bots());
    let review = move |_| Review::of(&game, &game.whole_log(&pages)?, seat, bots);
    Ok(packed(&games.base.thinkers.run(Lane::Reviews, caller.player, review).await??, &reader))
}
