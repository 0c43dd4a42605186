//! Blocking and reporting other players.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::id::{Cursor, GameId, PlayerId, ReportId};
use talon_engine::refusal::pick;
use utoipa::ToSchema;

use crate::auth::Caller;
use crate::base::Player;
use crate::common::error::{RequestError, Result};
use crate::http::{Command, Cost, PageQuery, PathId, Query, Reader, created, no_content, ok, paging};
use crate::management::moderation::Moderation;
use crate::management::moderation::reports::REASONS;

/// Block a player.
///
/// The two are never again paired, shown each other's public tables or given a rematch, and are friends no
/// more. The other is not told.
#[utoipa::path(put, path = "/v1/players/me/blocks/{player_id}", tag = "players", params(("player_id" = PlayerId, Path)),
    responses(
        (status = 204, description = "Blocked."),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`too_many_blocks`"),
        (status = 422, description = "`not_another_player`")))]
pub async fn block_player(
    moderation: Data<Moderation>,
    caller: Caller,
    PathId(other): PathId<PlayerId>,
) -> Result<HttpResponse> {
    moderation.block(caller.player, other).await?;
    Ok(no_content())
}

/// Undo a block.
///
/// If the other player has blocked the caller too, that block stays.
#[utoipa::path(delete, path = "/v1/players/me/blocks/{player_id}", tag = "players", params(("player_id" = PlayerId, Path)),
    responses((status = 204, description = "Not blocked.")))]
pub async fn unblock_player(
    moderation: Data<Moderation>,
    caller: Caller,
    PathId(other): PathId<PlayerId>,
) -> Result<HttpResponse> {
    moderation.unblock(caller.player, other).await?;
    Ok(no_content())
}

#[derive(Serialize, ToSchema)]
pub struct BlockList {
    players: Vec<Player>,
    next_cursor: Option<Cursor>,
}

/// List the players whom the caller has blocked.
///
/// Those who have blocked the caller are not shown.
#[utoipa::path(get, path = "/v1/players/me/blocks", tag = "players", params(PageQuery),
    responses((status = 200, description = "A page of players.", body = BlockList)))]
pub async fn list_blocks(
    moderation: Data<Moderation>,
    reader: Reader,
    caller: Caller,
    Query(query): Query<PageQuery>,
) -> Result<HttpResponse> {
    let (players, next_cursor) = moderation.blocked_by(caller.player, paging(query.cursor, query.limit)?).await?;
    reader.charge(Cost::Listed(players.len()));
    Ok(ok(&BlockList { players, next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewReport {
    player_id: PlayerId,
    /// A game in which both have a seat.
    game_id: GameId,
    /// `name`, `stalling`, `cheating` or `other`.
    #[schema(examples("name"))]
    reason: String,
    /// What happened, in the reporter's own words. Only the operator sees it.
    #[schema(max_length = 500)]
    note: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Receipt {
    id: ReportId,
}

/// Report a player to the operator.
///
/// The same complaint again is the same report, and any `note` replaces its earlier one.
#[utoipa::path(post, path = "/v1/reports", tag = "players", request_body = NewReport,
    responses(
        (status = 201, description = "The report is filed.", body = Receipt),
        (status = 404, description = "`not_found`: one of the two has no seat in that game."),
        (status = 422, description = "`unknown_reason`, `invalid_note`,  `not_another_player`")))]
pub async fn report_player(
    moderation: Data<Moderation>,
    Command(call, report): Command<NewReport>,
) -> Result<HttpResponse> {
    let reason = pick("/reason", &report.reason, REASONS, |reason| reason).map_err(RequestError::UnknownReason)?;
    Ok(created(&Receipt {
        id: moderation.report(call, report.player_id, report.game_id, reason, report.note.as_deref()).await?,
    }))
}
