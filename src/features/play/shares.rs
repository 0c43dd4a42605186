//! Links to finished games, which need no token.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use talon_engine::table::{Replay, Status};
use utoipa::{IntoParams, ToSchema};

use crate::auth::Caller;
use crate::common::error::{Error, Result};
use crate::common::random;
use crate::games::Games;
use crate::http::{GameIdInPath, Query, Reader, Stranger, no_content, ok, replay};
use crate::store::schema::{ShareRow, shares};
use crate::store::{Conn, Tx, on, players};

#[derive(Serialize, ToSchema)]
pub struct Share {
    /// For `GET /v1/replays/{code}`.
    code: String,
}

/// Share a finished game by a link.
///
/// Whoever has the code sees the game as the caller saw it. Asking again gives the same code, until it is taken back.
#[utoipa::path(put, path = "/v1/games/{id}/share", tag = "events", params(GameIdInPath),
    responses((status = 200, description = "Its code.", body = Share), (status = 409, description = "`game_not_over`, `game_not_active`")))]
pub async fn share_game(games: Data<Games>, caller: Caller, GameIdInPath(id): GameIdInPath) -> Result<HttpResponse> {
    let (game, _) = games.seat(caller.player, id).await?;
    game.require_over()?;
    if game.status() != Status::Finished {
        return Err(Error::NothingToShare);
    }
    let row = ShareRow { game_id: game.id, player_id: caller.player, code: hex::encode(random::any::<[u8; 16]>()) };
    let share = move |conn: &mut Tx| {
        players::lock_caller(conn, row.player_id)?;
        on!(conn, diesel::insert_into(shares::table).values(&row).on_conflict_do_nothing().execute(conn))?;
        on!(conn, shares::table.find((row.game_id, row.player_id)).select(shares::code).get_result(conn))
    };
    Ok(ok(&Share { code: games.base.store.write(share).await? }))
}

/// Take back the link to a game.
///
/// Its code stops working at once. A link that another player has made is theirs to take back.
#[utoipa::path(delete, path = "/v1/games/{id}/share", tag = "events", params(GameIdInPath),
    responses((status = 204, description = "It is not shared.")))]
pub async fn unshare_game(games: Data<Games>, caller: Caller, GameIdInPath(id): GameIdInPath) -> Result<HttpResponse> {
    let key = (games.seat(caller.player, id).await?.0.id, caller.player);
    games.base.store.write(move |conn| on!(conn, diesel::delete(shares::table.find(key)).execute(conn))).await?;
    Ok(no_content())
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ReplayQuery {
    /// The version to show; by default the last.
    #[param(minimum = 1)]
    at: Option<u32>,
}

/// The link of a suspended player is out of use, like the rest of their account.
fn find(conn: &mut Conn, code: &str) -> Result<Option<ShareRow>> {
    let found = on!(conn, shares::table.filter(shares::code.eq(code)).get_result::<ShareRow>(conn).optional())?;
    let Some(row) = found else { return Ok(None) };
    Ok(players::player(conn, row.player_id)?.filter(|sharer| sharer.suspended_at.is_none()).map(|_| row))
}

/// See a game that has been shared.
///
/// This needs no token. Step through it with `at`, from 1 to `last_version`.
#[utoipa::path(get, path = "/v1/replays/{code}", tag = "events", security(), params(("code" = String, Path), ReplayQuery),
    responses(
        (status = 200, description = "The game at that version.", body = Replay),
        (status = 404, description = "`not_found`"),
        (status = 422, description = "`invalid_options`: the game has no such version."),
        (status = 429, description = "`rate_limited`"),
        (status = 503, description = "`unavailable`")))]
pub async fn get_replay(
    games: Data<Games>,
    reader: Reader,
    Stranger(stranger): Stranger,
    code: Path<String>,
    Query(query): Query<ReplayQuery>,
) -> Result<HttpResponse> {
    let code = hex::encode(hex::decode(code.trim()).map_err(|_| Error::NoSuchReplay)?);
    let share = games.base.store.read(move |conn| find(conn, &code)).await?.ok_or(Error::NoSuchReplay)?;
    let (game, seat) = games.seat(share.player_id, share.game_id).await?;
    replay(&games, stranger, game, seat, query.at, &reader).await
}
