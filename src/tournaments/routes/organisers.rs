//! Holding a tournament, as a player or as the operator.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use talon_engine::id::{PlayerId, TournamentId};

use super::entrants::TournamentQuery;
use super::{charge_for_change, show};

use crate::auth::Caller;
use crate::base::{Actor, IdempotencyKey};
use crate::error::{Error, Result};
use crate::http::{Body, Command, Cost, Nothing, Operator, OperatorCommand, PathId, Query, Reader, SignedBody};
use crate::tournaments::view::TournamentView;
use crate::tournaments::{NewTournament, TournamentChange, Tournaments, WhichPage};

const FIRST_PAGE: WhichPage = WhichPage::Number(0);

async fn create(
    tournaments: &Arc<Tournaments>,
    actor: Actor,
    key: IdempotencyKey,
    request: NewTournament,
    reader: &Reader,
) -> Result<HttpResponse> {
    let mut response = show(tournaments, &tournaments.create(actor, key, request).await?, FIRST_PAGE, reader).await?;
    *response.status_mut() = StatusCode::CREATED;
    Ok(response)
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
    create(&tournaments, call.player.into(), call.key, request, &reader).await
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
    charge_for_change(&tournaments, id, &reader).await?;
    show(&tournaments, &tournaments.start(call.player.into(), call.key, id).await?, FIRST_PAGE, &reader).await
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
    charge_for_change(&tournaments, id, &reader).await?;
    show(&tournaments, &tournaments.cancel(call.player.into(), call.key, id).await?, FIRST_PAGE, &reader).await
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
    SignedBody(caller, change): SignedBody<TournamentChange>,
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
    OperatorCommand(key, request): OperatorCommand<NewTournament>,
) -> Result<HttpResponse> {
    create(&tournaments, Actor::Operator, key, request, &reader).await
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
    OperatorCommand(key, _): OperatorCommand<Nothing>,
) -> Result<HttpResponse> {
    show(&tournaments, &tournaments.start(Actor::Operator, key, id).await?, FIRST_PAGE, &reader).await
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
    OperatorCommand(key, _): OperatorCommand<Nothing>,
) -> Result<HttpResponse> {
    show(&tournaments, &tournaments.cancel(Actor::Operator, key, id).await?, FIRST_PAGE, &reader).await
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
    _: Operator,
    Body(change): Body<TournamentChange>,
) -> Result<HttpResponse> {
    show(&tournaments, &tournaments.amend(Actor::Operator, id, change).await?, FIRST_PAGE, &reader).await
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
    _: Operator,
    PathId(id): PathId<TournamentId>,
    path: Path<(String, String)>,
) -> Result<HttpResponse> {
    let player = PlayerId::parse(&path.1).ok_or(Error::NoSuchEntrant)?;
    show(&tournaments, &tournaments.remove(Actor::Operator, id, player).await?, FIRST_PAGE, &reader).await
}
