//! Holding a tournament, as a player or as the operator.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use talon_engine::id::{PlayerId, TournamentId};

use super::entrants::{TournamentList, TournamentQuery, list};
use super::{charge_for_change, charge_for_start_or_cancellation, show};

use crate::auth::{AuditEntry, Caller};
use crate::base::Actor;
use crate::common::error::{Error, Result};
use crate::features::tournaments::view::TournamentView;
use crate::features::tournaments::{NewTournament, Requester, TournamentChange, Tournaments, WhichPage};
use crate::http::{
    AuthenticatedBody, Command, Cost, Nothing, Operator, OperatorCall, OperatorCommand, PageQuery, PathId, Query,
    Reader, paging,
};
use crate::store::schema::TournamentRow;

const FIRST_PAGE: WhichPage = WhichPage::Number(0);

async fn show_new(tournaments: &Arc<Tournaments>, row: &TournamentRow, reader: &Reader) -> Result<HttpResponse> {
    let mut response = show(tournaments, row, FIRST_PAGE, reader).await?;
    *response.status_mut() = StatusCode::CREATED;
    Ok(response)
}

/// `deed` is what the audit log calls the request.
fn operator(tournaments: &Tournaments, OperatorCall { author, key, note }: OperatorCall, deed: &str) -> Requester {
    let audit = AuditEntry::if_by_staff(&author, deed, note.unwrap_or_default(), tournaments.games.base.clock.now());
    Requester { actor: Actor::Operator, key, audit }
}

/// Hold a tournament.
///
/// Share its `invite_code`. The organiser plays only if they join with it too.
#[utoipa::path(post, path = "/v1/tournaments", tag = "tournaments", request_body = NewTournament,
    responses(
        (status = 201, description = "The tournament.", body = TournamentView),
        (status = 409, description = "`too_many_tournaments`"),
        (status = 422, description = "`unknown_game`, `invalid_options`, `invalid_name`")))]
pub async fn create_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    Command(call, request): Command<NewTournament>,
) -> Result<HttpResponse> {
    reader.charge(Cost::TournamentHeld);
    show_new(&tournaments, &tournaments.create(call.into(), request).await?, &reader).await
}

/// Start a tournament now.
///
/// Only its organiser may. The answer comes once the first round is seated.
#[utoipa::path(post, path = "/v1/tournaments/{id}/start", tag = "tournaments", params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`not_the_creator`, `too_few_entrants`, `tournament_over`")))]
pub async fn start_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    charge_for_start_or_cancellation(&tournaments, id, &reader).await?;
    show(&tournaments, &tournaments.start(call.into(), id).await?, FIRST_PAGE, &reader).await
}

/// Cancel a tournament.
///
/// Only its organiser may. Its games in play are called off.
#[utoipa::path(post, path = "/v1/tournaments/{id}/cancel", tag = "tournaments", params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`not_the_creator`, `tournament_over`")))]
pub async fn cancel_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    charge_for_start_or_cancellation(&tournaments, id, &reader).await?;
    show(&tournaments, &tournaments.cancel(call.into(), id).await?, FIRST_PAGE, &reader).await
}

/// Change a tournament's name, its time, or whether it is public.
///
/// Only its organiser may. The time can be changed only before the start.
#[utoipa::path(patch, path = "/v1/tournaments/{id}", tag = "tournaments", params(("id" = TournamentId, Path)), request_body = TournamentChange,
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`not_the_creator`, `already_started`, `tournament_over`"),
        (status = 422, description = "`invalid_options`, `invalid_name`")))]
pub async fn change_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    AuthenticatedBody(caller, change): AuthenticatedBody<TournamentChange>,
) -> Result<HttpResponse> {
    charge_for_change(&tournaments, id, &reader).await?;
    show(&tournaments, &tournaments.amend(caller.player.into(), id, change).await?, FIRST_PAGE, &reader).await
}

/// Remove an entrant from a tournament.
///
/// Only its organiser may. It counts as their withdrawal, and they cannot enter again.
#[utoipa::path(delete, path = "/v1/tournaments/{id}/entrants/{player_id}", tag = "tournaments",
    params(("id" = TournamentId, Path), ("player_id" = PlayerId, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`not_the_creator`, `tournament_over`")))]
pub async fn remove_entrant(
    tournaments: Data<Tournaments>,
    reader: Reader,
    caller: Caller,
    PathId(id): PathId<TournamentId>,
    path: Path<(String, String)>,
) -> Result<HttpResponse> {
    charge_for_change(&tournaments, id, &reader).await?;
    let player = PlayerId::parse(&path.1).ok_or(Error::NoSuchEntrant)?;
    show(&tournaments, &tournaments.remove(caller.player.into(), id, player).await?, FIRST_PAGE, &reader).await
}

/// Hold a tournament as the operator.
///
/// It has no organiser among the players, and it may be `rated`.
#[utoipa::path(post, path = "/v1/admin/tournaments", tag = "operator", security(("operator" = [])), request_body = NewTournament,
    responses(
        (status = 201, description = "The tournament.", body = TournamentView),
        (status = 422, description = "`unknown_game`, `invalid_options`, `invalid_name`")))]
pub async fn arrange_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    OperatorCommand(operator_call, request): OperatorCommand<NewTournament>,
) -> Result<HttpResponse> {
    let row = tournaments.create(operator(&tournaments, operator_call, "hold_tournament"), request).await?;
    show_new(&tournaments, &row, &reader).await
}

/// List everyone's tournaments.
///
/// Private ones, and those that are over, are among them.
#[utoipa::path(get, path = "/v1/admin/tournaments", tag = "operator", security(("operator" = [])), params(PageQuery),
    responses((status = 200, description = "A page of tournaments.", body = TournamentList)))]
pub async fn list_all_tournaments(
    tournaments: Data<Tournaments>,
    _: Operator,
    reader: Reader,
    Query(query): Query<PageQuery>,
) -> Result<HttpResponse> {
    Ok(list(tournaments.all(paging(query.cursor, query.limit)?).await?, &reader))
}

/// Get any tournament.
///
/// It is what its entrants see.
#[utoipa::path(get, path = "/v1/admin/tournaments/{id}", tag = "operator", security(("operator" = [])),
    params(("id" = TournamentId, Path), TournamentQuery), responses((status = 200, description = "The tournament.", body = TournamentView)))]
pub async fn inspect_tournament(
    tournaments: Data<Tournaments>,
    _: Operator,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    Query(query): Query<TournamentQuery>,
) -> Result<HttpResponse> {
    show(&tournaments, &tournaments.see(Actor::Operator, id).await?, query.page(None)?, &reader).await
}

/// Start any tournament now.
///
/// The answer comes once the first round is seated.
#[utoipa::path(post, path = "/v1/admin/tournaments/{id}/start", tag = "operator", security(("operator" = [])), params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 409, description = "`too_few_entrants`, `tournament_over`")))]
pub async fn start_any_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    OperatorCommand(operator_call, _): OperatorCommand<Nothing>,
) -> Result<HttpResponse> {
    let row = tournaments.start(operator(&tournaments, operator_call, "start_tournament"), id).await?;
    show(&tournaments, &row, FIRST_PAGE, &reader).await
}

/// Cancel any tournament.
///
/// Its games in play are called off.
#[utoipa::path(post, path = "/v1/admin/tournaments/{id}/cancel", tag = "operator", security(("operator" = [])), params(("id" = TournamentId, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 409, description = "`tournament_over`")))]
pub async fn cancel_any_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    OperatorCommand(operator_call, _): OperatorCommand<Nothing>,
) -> Result<HttpResponse> {
    let row = tournaments.cancel(operator(&tournaments, operator_call, "cancel_tournament"), id).await?;
    show(&tournaments, &row, FIRST_PAGE, &reader).await
}

/// Change any tournament's name, its time, or whether it is public.
///
/// The time can be changed only before the start.
#[utoipa::path(patch, path = "/v1/admin/tournaments/{id}", tag = "operator", security(("operator" = [])), params(("id" = TournamentId, Path)), request_body = TournamentChange,
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`already_started`, `tournament_over`"),
        (status = 422, description = "`invalid_options`, `invalid_name`")))]
pub async fn change_any_tournament(
    tournaments: Data<Tournaments>,
    reader: Reader,
    PathId(id): PathId<TournamentId>,
    OperatorCommand(operator_call, change): OperatorCommand<TournamentChange>,
) -> Result<HttpResponse> {
    let row = tournaments.amend(operator(&tournaments, operator_call, "change_tournament"), id, change).await?;
    show(&tournaments, &row, FIRST_PAGE, &reader).await
}

/// Remove an entrant from any tournament.
///
/// It counts as their withdrawal, and they cannot enter again.
#[utoipa::path(delete, path = "/v1/admin/tournaments/{id}/entrants/{player_id}", tag = "operator", security(("operator" = [])),
    params(("id" = TournamentId, Path), ("player_id" = PlayerId, Path)),
    responses(
        (status = 200, description = "The tournament.", body = TournamentView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`tournament_over`")))]
pub async fn remove_any_entrant(
    tournaments: Data<Tournaments>,
    reader: Reader,
    Operator(author): Operator,
    PathId(id): PathId<TournamentId>,
    path: Path<(String, String)>,
) -> Result<HttpResponse> {
    let player = PlayerId::parse(&path.1).ok_or(Error::NoSuchEntrant)?;
    let operator_call = OperatorCall::by(author).with_note(Some(player.to_string()));
    let row = tournaments.remove(operator(&tournaments, operator_call, "remove_entrant"), id, player).await?;
    show(&tournaments, &row, FIRST_PAGE, &reader).await
}
