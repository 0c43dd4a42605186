//! The route for quick match.

use actix_web::HttpResponse;
use actix_web::web::Data;
use talon_engine::table::{GameView, QuickMatch};

use super::Matchmaker;
use crate::error::Result;
use crate::http::{Command, Reader, changed};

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
    changed(matchmaker.quick_match(&call, &wanted).await?, &reader).await
}
