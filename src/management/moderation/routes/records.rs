//! The operator's routes about reports, and about what has been done.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::id::{AnyId, Cursor, PlayerId, ReportId};
use utoipa::{IntoParams, ToSchema};

use super::ActionNote;
use crate::common::error::Result;
use crate::http::{Operator, OperatorCommand, PathId, Query, ok, paging};
use crate::management::moderation::Moderation;
use crate::management::moderation::actions::Action;
use crate::management::moderation::queries::ReportFilter;
use crate::management::moderation::reports::Report;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ReportQuery {
    /// By default, the open ones; or all, if a player is named.
    resolved: Option<bool>,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
    /// Only those about this player.
    player_id: Option<PlayerId>,
    /// Only those by this player.
    reporter_id: Option<PlayerId>,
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
    let (about, by) = (query.player_id, query.reporter_id);
    let filter = ReportFilter { is_resolved: query.resolved.or(about.or(by).is_none().then_some(false)), about, by };
    let (reports, next_cursor) = moderation.reports(filter, paging(query.cursor, query.limit)?).await?;
    Ok(ok(&ReportList { reports, next_cursor }))
}

/// Mark a report as dealt with.
///
/// This does nothing to the player: rename or suspend them for that.
#[utoipa::path(post, path = "/v1/admin/reports/{id}/resolve", tag = "operator", security(("operator" = [])),
    params(("id" = ReportId, Path)), request_body = ActionNote,
    responses((status = 200, description = "The report.", body = Report)))]
pub async fn resolve_report(
    moderation: Data<Moderation>,
    PathId(id): PathId<ReportId>,
    OperatorCommand(operator_call, ActionNote { note }): OperatorCommand<ActionNote>,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.resolve(id, operator_call.with_note(note)).await?))
}

#[derive(Serialize, ToSchema)]
pub struct ActionList {
    actions: Vec<Action>,
    next_cursor: Option<Cursor>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ActionQuery {
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
    /// Only those about this player, game, tournament or report.
    subject_id: Option<AnyId>,
}

/// List what the operator and their staff have done.
///
/// Each change to a player, a game or a report is kept with its author and its note.
#[utoipa::path(get, path = "/v1/admin/actions", tag = "operator", security(("operator" = [])),
    params(ActionQuery), responses((status = 200, description = "A page of actions.", body = ActionList)))]
pub async fn list_actions(
    moderation: Data<Moderation>,
    _: Operator,
    Query(query): Query<ActionQuery>,
) -> Result<HttpResponse> {
    let (actions, next_cursor) = moderation.actions(query.subject_id, paging(query.cursor, query.limit)?).await?;
    Ok(ok(&ActionList { actions, next_cursor }))
}
