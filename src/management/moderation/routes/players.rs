//! The operator's routes about players.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::id::{Cursor, PlayerId};
use talon_engine::time::Time;
use utoipa::{IntoParams, ToSchema};

use super::ActionNote;
use crate::common::error::Result;
use crate::http::{Operator, OperatorCall, OperatorCommand, PathId, Query, no_content, ok, paging};
use crate::management::accounts::routes::sign_in::Recovery;
use crate::management::moderation::Moderation;
use crate::management::moderation::player_files::{FullPlayerFile, PlayerFile, Suspension};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PlayerSearch {
    /// Any parts of the name, in any letter case, with or without accents; or an id, or a friend code.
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

/// Find players by name, id or friend code.
///
/// Give `name`, and follow `next_cursor` for more.
#[utoipa::path(get, path = "/v1/admin/players", tag = "operator", security(("operator" = [])),
    params(PlayerSearch), responses((status = 200, description = "A page of players.", body = PlayerFileList)))]
pub async fn find_players(
    moderation: Data<Moderation>,
    _: Operator,
    Query(query): Query<PlayerSearch>,
) -> Result<HttpResponse> {
    let name = query.name.unwrap_or_default();
    let paging = paging(query.cursor, query.limit)?;
    let (players, next_cursor) = moderation.find_players(&name, paging).await?;
    Ok(ok(&PlayerFileList { players, next_cursor }))
}

/// Get a player.
///
/// Unlike a public profile, this says how they sign in, and whether they are suspended.
#[utoipa::path(get, path = "/v1/admin/players/{id}", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), responses((status = 200, description = "The player.", body = FullPlayerFile)))]
pub async fn get_player_file(
    moderation: Data<Moderation>,
    _: Operator,
    PathId(id): PathId<PlayerId>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.full_file(id).await?))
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
    OperatorCommand(operator_call, Renaming { name, note }): OperatorCommand<Renaming>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.rename(id, name, operator_call.with_note(note)).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Suspending {
    /// When it ends by itself. Without this, it lasts until the player is restored.
    until: Option<Time>,
    /// Kept with the action.
    #[schema(max_length = 500)]
    note: Option<String>,
}

/// Suspend a player.
///
/// Their requests get `suspended`, their streams end, and they leave waiting tables, tournaments and leaderboards. They
/// can still sign out, export their data and delete their account.
#[utoipa::path(post, path = "/v1/admin/players/{id}/suspend", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), request_body = Suspending,
    responses((status = 200, description = "The player.", body = PlayerFile), (status = 422, description = "`invalid_options`")))]
pub async fn suspend_player(
    moderation: Data<Moderation>,
    PathId(id): PathId<PlayerId>,
    OperatorCommand(operator_call, Suspending { until, note }): OperatorCommand<Suspending>,
) -> Result<HttpResponse> {
    let wanted = until.map_or(Suspension::UntilRestored, |Time(time)| Suspension::Until(time));
    Ok(ok(&moderation.set_suspension(id, wanted, operator_call.with_note(note)).await?))
}

/// End a suspension. The player's tokens work again.
///
/// Games that timed out meanwhile stay lost.
#[utoipa::path(post, path = "/v1/admin/players/{id}/restore", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), request_body = ActionNote,
    responses((status = 200, description = "The player.", body = PlayerFile)))]
pub async fn restore_player(
    moderation: Data<Moderation>,
    PathId(id): PathId<PlayerId>,
    OperatorCommand(operator_call, ActionNote { note }): OperatorCommand<ActionNote>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.set_suspension(id, Suspension::None, operator_call.with_note(note)).await?))
}

/// Sign a player out on every device.
///
/// All their tokens stop working, and so does their recovery code. A guest needs a new one from you to get back in.
#[utoipa::path(post, path = "/v1/admin/players/{id}/sign-out", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), request_body = ActionNote,
    responses((status = 200, description = "The player.", body = PlayerFile)))]
pub async fn sign_out_player(
    moderation: Data<Moderation>,
    PathId(id): PathId<PlayerId>,
    OperatorCommand(operator_call, ActionNote { note }): OperatorCommand<ActionNote>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.sign_out(id, operator_call.with_note(note)).await?))
}

/// Delete a player's account, as they could themselves.
///
/// It cannot be undone.
#[utoipa::path(delete, path = "/v1/admin/players/{id}", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), responses((status = 204, description = "Deleted.")))]
pub async fn delete_player(
    moderation: Data<Moderation>,
    Operator(author): Operator,
    PathId(id): PathId<PlayerId>,
) -> Result<HttpResponse> {
    moderation.delete(id, OperatorCall::by(author)).await?;
    Ok(no_content())
}

/// Give a player a new recovery code.
///
/// Whoever has it can sign in as them, so first make sure who is asking. Any earlier code stops working.
#[utoipa::path(post, path = "/v1/admin/players/{id}/recovery-code", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), request_body = ActionNote,
    responses((status = 200, description = "The code.", body = Recovery)))]
pub async fn give_recovery_code(
    moderation: Data<Moderation>,
    PathId(id): PathId<PlayerId>,
    OperatorCommand(operator_call, ActionNote { note }): OperatorCommand<ActionNote>,
) -> Result<HttpResponse> {
    Ok(ok(&Recovery { recovery_code: moderation.give_recovery_code(id, operator_call.with_note(note)).await?.text() }))
}
