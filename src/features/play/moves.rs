//! Moving and resigning.

use actix_web::HttpResponse;
use actix_web::web::Data;
use talon_engine::games::AnyMove;
use talon_engine::rules::MoveInput;
use talon_engine::table::GameView;

use crate::common::error::Result;
use crate::games::{Call, Games};
use crate::http::{Command, GameIdInPath, IfMatch, Nothing, Reader, changed, minimal};

/// Make a move.
///
/// Take one of the `legal_moves` of the game's view, and send it exactly as it stands there. The answer comes before
/// any bot's turn, so get the game again for your next moves.
///
/// With `If-Match`, a move is safe to repeat without an `Idempotency-Key`: if it has been made, it gets its first answer.
#[utoipa::path(post, path = "/v1/games/{id}/moves", tag = "games", params(GameIdInPath),
    request_body(content = AnyMove, examples(
        ("A dealer's pass" = (value = json!({"type": "pass"}))),
        ("Chinchón: discard" = (value = json!({"type": "discard", "card": "5-cups"}))),
        ("Chinchón: draw" = (value = json!({"type": "draw", "from": "stock"}))),
        ("Snapszer: play" = (value = json!({"type": "play", "card": "ace-leaves"}))))),
    responses(
        (status = 200, description = "The new view. The move is durable.", body = GameView),
        (status = 204, description = "The same, with no view.", headers(("ETag" = String, description = "The quoted version."))),
        (status = 409, description = "`not_your_turn`, `game_not_active`"),
        (status = 412, description = "`version_mismatch`"),
        (status = 422, description = "One code for each rule: `card_not_in_hand`, `must_follow_suit`, `cannot_close`, …")))]
pub async fn make_move(
    games: Data<Games>,
    GameIdInPath(id): GameIdInPath,
    IfMatch(versions): IfMatch,
    reader: Reader,
    Command(call, input): Command<MoveInput<'static>>,
) -> Result<HttpResponse> {
    let reply = games.play(&Call { versions, ..call }, id, &input).await?;
    if reader.prefers_minimal() { Ok(minimal(reply, &reader)) } else { changed(reply, &reader).await }
}

/// Give up, or leave a game that has not started.
///
/// At a larger table the others play on. To cancel a search, use `leave`, which cannot cost a game that has just begun.
#[utoipa::path(post, path = "/v1/games/{id}/resign", tag = "games", params(GameIdInPath),
    responses(
        (status = 200, description = "The new view.", body = GameView),
        (status = 409, description = "`game_not_active`, `already_out`"),
        (status = 412, description = "`version_mismatch`")))]
pub async fn resign(
    games: Data<Games>,
    GameIdInPath(id): GameIdInPath,
    IfMatch(versions): IfMatch,
    reader: Reader,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    changed(games.resign(&Call { versions, ..call }, id).await?, &reader).await
}

/// Start a clock on the player who is to move, at a table that has none.
///
/// It allows five times the game's mean time for a move, from two minutes to a week, and at least a day before the sixth move. It stays on that player until they
/// move, and runs out as any clock does. While a clock is running, this changes nothing.
#[utoipa::path(post, path = "/v1/games/{id}/clock", tag = "games", params(GameIdInPath),
    responses(
        (status = 200, description = "The view, with its `deadline`.", body = GameView),
        (status = 409, description = "`game_not_active`, `already_out`")))]
pub async fn start_clock(
    games: Data<Games>,
    GameIdInPath(id): GameIdInPath,
    reader: Reader,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    let player = call.player;
    changed(games.change(&call, id, move |draft| draft.start_clock(draft.game.seat_of(player)?)).await?, &reader).await
}
