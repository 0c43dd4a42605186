//! The operator's API. Lists are newest first.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::id::{Cursor, GameId, PlayerId, ReportId};
use talon_engine::table::GameSummary;
use utoipa::{IntoParams, ToSchema};

use crate::error::Result;
use crate::games::GameQuery;
use crate::http::{Operator, OperatorCommand, PageQuery, PathId, Query, Reader, no_content, ok, paging};
use crate::moderation::actions::Action;
use crate::moderation::player_files::PlayerFile;
use crate::moderation::reports::Report;
use crate::moderation::{Moderation, Order};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PlayerSearch {
    /// Any part of the name.
    name: Option<String>,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct PlayerFileList {
    players: Vec<PlayerFile>,
    next_cursor: Option<Cursor>,
}

/// Find players by name.
///
/// Give `name`, and follow `next_cursor` for more.
#[utoipa::path(get, path = "/v1/admin/players", tag = "operator", security(("operator" = [])),
    params(PlayerSearch), responses((status = 200, description = "A page of players.", body = PlayerFileList)))]
pub async fn find_players(
    moderation: Data<Moderation>,
    _: Operator,
    Query(query): Query<PlayerSearch>,
) -> Result<HttpResponse> {
    let (name, paging) = (query.name.unwrap_or_default(), paging(query.cursor, query.limit)?);
    let (players, next_cursor) = moderation.players_named(&name, paging).await?;
    Ok(ok(&PlayerFileList { players, next_cursor }))
}

/// Get a player.
///
/// Unlike a public profile, this says whether they are suspended.
#[utoipa::path(get, path = "/v1/admin/players/{id}", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), responses((status = 200, description = "The player.", body = PlayerFile)))]
pub async fn get_player_file(
    moderation: Data<Moderation>,
    _: Operator,
    PathId(id): PathId<PlayerId>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.player(id).await?))
}

#[derive(Serialize, ToSchema)]
pub struct GameSummaryList<'a> {
    games: Vec<GameSummary<'a>>,
    next_cursor: Option<Cursor>,
}

/// List a player's games, without their cards.
///
/// The hidden cards stay hidden from the operator too.
#[utoipa::path(get, path = "/v1/admin/players/{id}/games", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path), PageQuery), responses((status = 200, description = "A page of games.", body = GameSummaryList)))]
pub async fn list_players_games(
    moderation: Data<Moderation>,
    _: Operator,
    reader: Reader,
    PathId(id): PathId<PlayerId>,
    Query(query): Query<PageQuery>,
) -> Result<HttpResponse> {
    moderation.player(id).await?;
    let all = GameQuery { status: None, my_turn: None, paging: paging(query.cursor, query.limit)? };
    let (games, next_cursor) = moderation.games.of_player(id, all).await?;
    let names = reader.names(&games).await?;
    Ok(ok(&GameSummaryList { games: games.iter().flat_map(|game| game.summary(&names)).collect(), next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Player", "note": "An obscene name."})))]
pub struct Renaming {
    name: String,
    /// Kept with the action.
    #[schema(max_length = 500)]
    note: Option<String>,
}

/// Rename a player.
///
/// The new name shows in all their games, those that are over included.
#[utoipa::path(post, path = "/v1/admin/players/{id}/rename", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), request_body = Renaming,
    responses((status = 200, description = "The player.", body = PlayerFile),
        (status = 422, description = "`invalid_name`")))]
pub async fn rename_player(
    moderation: Data<Moderation>,
    PathId(id): PathId<PlayerId>,
    OperatorCommand(key, Renaming { name, note }): OperatorCommand<Renaming>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.rename(id, name, Order { key, note }).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"note": "Three reports of stalling."})))]
pub struct Grounds {
    /// Kept with the action.
    #[schema(max_length = 500)]
    note: Option<String>,
}

/// Suspend a player.
///
/// Their requests get `suspended`, their streams end, and they leave waiting tables, tournaments and leaderboards. They
/// can still sign out, export their data and delete their account.
#[utoipa::path(post, path = "/v1/admin/players/{id}/suspend", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), request_body = Grounds,
    responses((status = 200, description = "The player.", body = PlayerFile)))]
pub async fn suspend_player(
    moderation: Data<Moderation>,
    PathId(id): PathId<PlayerId>,
    OperatorCommand(key, Grounds { note }): OperatorCommand<Grounds>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.set_suspended(id, true, Order { key, note }).await?))
}

/// End a suspension. The player's tokens work again.
///
/// Games that timed out meanwhile stay lost.
#[utoipa::path(post, path = "/v1/admin/players/{id}/restore", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), request_body = Grounds,
    responses((status = 200, description = "The player.", body = PlayerFile)))]
pub async fn restore_player(
    moderation: Data<Moderation>,
    PathId(id): PathId<PlayerId>,
    OperatorCommand(key, Grounds { note }): OperatorCommand<Grounds>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.set_suspended(id, false, Order { key, note }).await?))
}

/// Sign a player out on every device.
///
/// All their tokens stop working. A guest needs a recovery code to get back in.
#[utoipa::path(post, path = "/v1/admin/players/{id}/sign-out", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), request_body = Grounds,
    responses((status = 200, description = "The player.", body = PlayerFile)))]
pub async fn sign_out_player(
    moderation: Data<Moderation>,
    PathId(id): PathId<PlayerId>,
    OperatorCommand(key, Grounds { note }): OperatorCommand<Grounds>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.sign_out(id, Order { key, note }).await?))
}

/// Delete a player's account, as they could themselves.
///
/// It cannot be undone.
#[utoipa::path(delete, path = "/v1/admin/players/{id}", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), responses((status = 204, description = "Deleted.")))]
pub async fn delete_player(
    moderation: Data<Moderation>,
    _: Operator,
    PathId(id): PathId<PlayerId>,
) -> Result<HttpResponse> {
    moderation.delete(id).await?;
    Ok(no_content())
}

/// Abort a game, which then counts for nothing. One that is over stays as it is.
///
/// Its `abort_reason` becomes `by_operator`.
#[utoipa::path(post, path = "/v1/admin/games/{id}/abort", tag = "operator", security(("operator" = [])),
    params(("id" = GameId, Path)), request_body = Grounds,
    responses((status = 200, description = "The game.", body = GameSummary)))]
pub async fn abort_game(
    moderation: Data<Moderation>,
    reader: Reader,
    PathId(id): PathId<GameId>,
    OperatorCommand(key, Grounds { note }): OperatorCommand<Grounds>,
) -> Result<HttpResponse> {
    let game = moderation.abort(id, Order { key, note }).await?;
    Ok(ok(&game.summary(&reader.names([&*game]).await?)?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ReportQuery {
    /// By default, the open ones.
    resolved: Option<bool>,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct ReportList {
    reports: Vec<Report>,
    next_cursor: Option<Cursor>,
}

/// List reports.
///
/// By default, those that are not yet resolved.
#[utoipa::path(get, path = "/v1/admin/reports", tag = "operator", security(("operator" = [])),
    params(ReportQuery), responses((status = 200, description = "A page of reports.", body = ReportList)))]
pub async fn list_reports(
    moderation: Data<Moderation>,
    _: Operator,
    Query(query): Query<ReportQuery>,
) -> Result<HttpResponse> {
    let (is_resolved, paging) = (query.resolved.unwrap_or(false), paging(query.cursor, query.limit)?);
    let (reports, next_cursor) = moderation.reports(is_resolved, paging).await?;
    Ok(ok(&ReportList { reports, next_cursor }))
}

/// Mark a report as dealt with.
///
/// This does nothing to the player: rename or suspend them for that.
#[utoipa::path(post, path = "/v1/admin/reports/{id}/resolve", tag = "operator", security(("operator" = [])),
    params(("id" = ReportId, Path)), request_body = Grounds,
    responses((status = 200, description = "The report.", body = Report)))]
pub async fn resolve_report(
    moderation: Data<Moderation>,
    PathId(id): PathId<ReportId>,
    OperatorCommand(key, Grounds { note }): OperatorCommand<Grounds>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.resolve(id, Order { key, note }).await?))
}

#[derive(Serialize, ToSchema)]
pub struct ActionList {
    actions: Vec<Action>,
    next_cursor: Option<Cursor>,
}

/// List what the operator has done.
///
/// Each change to a player, a game or a report is kept with its note.
#[utoipa::path(get, path = "/v1/admin/actions", tag = "operator", security(("operator" = [])),
    params(PageQuery), responses((status = 200, description = "A page of actions.", body = ActionList)))]
pub async fn list_actions(
    moderation: Data<Moderation>,
    _: Operator,
    Query(query): Query<PageQuery>,
) -> Result<HttpResponse> {
    let (actions, next_cursor) = moderation.actions(paging(query.cursor, query.limit)?).await?;
    Ok(ok(&ActionList { actions, next_cursor }))
}
