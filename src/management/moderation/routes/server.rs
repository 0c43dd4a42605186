//! The routes about the whole server: how it is doing, its switches and its staff.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Serialize;
use talon_engine::id::StaffId;
use utoipa::ToSchema;

use crate::base::{Base, Switches};
use crate::common::error::Result;
use crate::features::matchmaking::Matchmaker;
use crate::http::{Operator, OperatorCall, OperatorCommand, PathId, created, no_content, ok};
use crate::management::moderation::Moderation;
use crate::management::moderation::overview::Overview;
use crate::management::moderation::staff::{NewStaffMember, StaffMember};
use crate::management::moderation::switches::SwitchChange;
use crate::services::news::News;

/// See how the server is doing.
///
/// It is of all instances together.
#[utoipa::path(get, path = "/v1/admin/overview", tag = "operator", security(("operator" = [])),
    responses((status = 200, description = "The counts.", body = Overview)))]
pub async fn get_overview(
    moderation: Data<Moderation>,
    matchmaker: Data<Matchmaker>,
    _: Operator,
) -> Result<HttpResponse> {
    Ok(ok(&moderation.overview(matchmaker.pool_counts().await?.0).await?))
}

/// Get the announcement, whether the server is closed, and the oldest app that may play.
///
/// This needs no token. Changes come on the player's stream, as `status`.
#[utoipa::path(get, path = "/v1/status", tag = "server", security(),
    responses((status = 200, description = "What the operator has set.", body = Switches)))]
pub async fn get_status(base: Data<Base>) -> HttpResponse {
    ok(&*base.switches.read())
}

/// Set an announcement, close for maintenance, or turn old apps away.
///
/// It holds on every instance within seconds, and reaches open apps on their streams.
#[utoipa::path(put, path = "/v1/admin/status", tag = "operator", security(("operator" = [])), request_body = SwitchChange,
    responses(
        (status = 200, description = "All that is now set.", body = Switches),
        (status = 422, description = "`invalid_options`, `unknown_language`")))]
pub async fn set_status(
    moderation: Data<Moderation>,
    news: Data<News>,
    OperatorCommand(operator_call, change): OperatorCommand<SwitchChange>,
) -> Result<HttpResponse> {
    moderation.set_switches(change, operator_call).await?;
    Ok(ok(&news.read_switches().await?))
}

#[derive(Serialize, ToSchema)]
pub struct Access {
    /// What the caller's actions are recorded under.
    name: String,
    may_act: bool,
    /// Null for the server's own `--admin-token`.
    staff_id: Option<StaffId>,
}

/// See whose token this is.
///
/// A console can hide what its user may not do.
#[utoipa::path(get, path = "/v1/admin/me", tag = "operator", security(("operator" = [])),
    responses((status = 200, description = "Who the caller is.", body = Access)))]
pub async fn get_access(Operator(author): Operator) -> HttpResponse {
    ok(&Access { name: author.name, may_act: author.may_act, staff_id: author.staff_id })
}

#[derive(Serialize, ToSchema)]
pub struct StaffList {
    staff: Vec<StaffMember>,
}

/// List the staff.
///
/// Only the server's own `--admin-token` may.
#[utoipa::path(get, path = "/v1/admin/staff", tag = "operator", security(("operator" = [])),
    responses((status = 200, description = "All of them.", body = StaffList), (status = 403, description = "`forbidden`")))]
pub async fn list_staff(moderation: Data<Moderation>, Operator(author): Operator) -> Result<HttpResponse> {
    Ok(ok(&StaffList { staff: moderation.staff(&author).await? }))
}

/// Give a member of staff a token.
///
/// It opens the operator's API, other than these routes about staff. Only the server's own `--admin-token` may.
#[utoipa::path(post, path = "/v1/admin/staff", tag = "operator", security(("operator" = [])), request_body = NewStaffMember,
    responses(
        (status = 201, description = "With their `token`, which cannot be read again.", body = StaffMember),
        (status = 409, description = "`too_many_staff`"),
        (status = 422, description = "`invalid_name`")))]
pub async fn add_staff(
    moderation: Data<Moderation>,
    OperatorCommand(operator_call, member): OperatorCommand<NewStaffMember>,
) -> Result<HttpResponse> {
    Ok(created(&moderation.add_staff(member, operator_call).await?))
}

/// Revoke a member of staff's token.
///
/// It stops working at once. Their actions stay on record.
#[utoipa::path(delete, path = "/v1/admin/staff/{id}", tag = "operator", security(("operator" = [])),
    params(("id" = StaffId, Path)), responses((status = 204, description = "It is revoked.")))]
pub async fn revoke_staff(
    moderation: Data<Moderation>,
    Operator(author): Operator,
    PathId(id): PathId<StaffId>,
) -> Result<HttpResponse> {
    moderation.revoke_staff(id, OperatorCall::by(author)).await?;
    Ok(no_content())
}
