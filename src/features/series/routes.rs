//! The route for giving up a series.

use actix_web::HttpResponse;
use actix_web::web::Data;
use talon_engine::table::GameView;

use crate::common::error::Result;
use crate::games::Games;
use crate::http::{Command, GameIdInPath, Nothing, Reader, changed};

/// Give up a whole series.
///
/// It resigns the match that is in play, if there is one, and no other follows. The id may be that of any of its matches.
#[utoipa::path(post, path = "/v1/games/{id}/resign-series", tag = "games", params(GameIdInPath),
    responses(
        (status = 200, description = "The caller's view of its last match.", body = GameView),
        (status = 409, description = "`game_not_active`")))]
pub async fn resign_series(
    games: Data<Games>,
    reader: Reader,
    GameIdInPath(id): GameIdInPath,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    changed(super::resign(&games, &call, id).await?, &reader).await
}
