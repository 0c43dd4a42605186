//! The operator's routes about games. None shows a card of a game that can still be played.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::id::{Cursor, GameId, PlayerId};
use talon_engine::refusal::Refusal;
use talon_engine::table::{Game, GameSummary, Replay, Status};
use utoipa::{IntoParams, ToSchema};

use super::ActionNote;
use crate::base::{Actor, Page};
use crate::common::error::{Error, Result};
use crate::games::GameQuery;
use crate::http::{Operator, OperatorCommand, PageQuery, PathId, Query, Reader, ok, paging, replay};
use crate::management::moderation::Moderation;
use crate::management::moderation::games::Meeting;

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
    list(moderation.games.of_player(id, all).await?, &reader).await
}

async fn list((games, next_cursor): Page<Game>, reader: &Reader) -> Result<HttpResponse> {
    let names = reader.names(&games).await?;
    Ok(ok(&GameSummaryList { games: games.iter().flat_map(|game| game.summary(&names)).collect(), next_cursor }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AllGamesQuery {
    /// Only those that are waiting or in play.
    open: Option<bool>,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

/// List everyone's games, without their cards.
///
/// The newest come first.
#[utoipa::path(get, path = "/v1/admin/games", tag = "operator", security(("operator" = [])),
    params(AllGamesQuery), responses((status = 200, description = "A page of games.", body = GameSummaryList)))]
pub async fn list_all_games(
    moderation: Data<Moderation>,
    _: Operator,
    reader: Reader,
    Query(query): Query<AllGamesQuery>,
) -> Result<HttpResponse> {
    list(moderation.list_games(query.open == Some(true), paging(query.cursor, query.limit)?).await?, &reader).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SeatReplayQuery {
    /// Whose cards to show; by default seat 0's.
    #[param(maximum = 7)]
    seat: Option<u32>,
    /// The version to show; by default the last, with all the events and their times.
    #[param(minimum = 1)]
    at: Option<u32>,
}

/// Step through a finished game, as one seat saw it.
///
/// Ask for each seat to see all the cards.
#[utoipa::path(get, path = "/v1/admin/games/{id}/replay", tag = "operator", security(("operator" = [])),
    params(("id" = GameId, Path), SeatReplayQuery),
    responses(
        (status = 200, description = "The game at that version.", body = Replay),
        (status = 409, description = "`game_not_over`, `game_not_active`"),
        (status = 422, description = "`invalid_options`: the game has no such version or seat.")))]
pub async fn inspect_replay(
    moderation: Data<Moderation>,
    _: Operator,
    reader: Reader,
    PathId(id): PathId<GameId>,
    Query(query): Query<SeatReplayQuery>,
) -> Result<HttpResponse> {
    let game = moderation.games.load_stored(id).await?;
    let seat = query.seat.unwrap_or(0) as usize;
    if game.status() == Status::Aborted {
        return Err(Error::NoReplay);
    }
    Refusal::require_within("/seat", seat, 0..=game.setup().seats - 1)?;
    replay(&moderation.games, Actor::Operator, game, seat, query.at, &reader).await
}

#[derive(Serialize, ToSchema)]
pub struct MeetingList {
    meetings: Vec<Meeting>,
}

/// See how often a game's players have sat together.
///
/// Two who meet far more often than chance would have it may be helping each other.
#[utoipa::path(get, path = "/v1/admin/games/{id}/meetings", tag = "operator", security(("operator" = [])),
    params(("id" = GameId, Path)), responses((status = 200, description = "One for each two people.", body = MeetingList)))]
pub async fn list_meetings(
    moderation: Data<Moderation>,
    _: Operator,
    PathId(id): PathId<GameId>,
) -> Result<HttpResponse> {
    Ok(ok(&MeetingList { meetings: moderation.meetings(id).await? }))
}

/// Abort a game, which then counts for nothing. One that is over stays as it is.
///
/// Its `abort_reason` becomes `by_operator`.
#[utoipa::path(post, path = "/v1/admin/games/{id}/abort", tag = "operator", security(("operator" = [])),
    params(("id" = GameId, Path)), request_body = ActionNote,
    responses((status = 200, description = "The game.", body = GameSummary)))]
pub async fn abort_game(
    moderation: Data<Moderation>,
    reader: Reader,
    PathId(id): PathId<GameId>,
    OperatorCommand(operator_call, ActionNote { note }): OperatorCommand<ActionNote>,
) -> Result<HttpResponse> {
    let game = moderation.abort(id, operator_call.with_note(note)).await?;
    Ok(ok(&game.summary(&reader.names([&*game]).await?)?))
}

/// Void a finished game.
///
/// Its rating points are given back, and it leaves its players' statistics. A series or a tournament keeps its result.
#[utoipa::path(post, path = "/v1/admin/games/{id}/void", tag = "operator", security(("operator" = [])),
    params(("id" = GameId, Path)), request_body = ActionNote,
    responses((status = 200, description = "The game.", body = GameSummary), (status = 409, description = "`game_not_over`, `game_not_active`")))]
pub async fn void_game(
    moderation: Data<Moderation>,
    reader: Reader,
    PathId(id): PathId<GameId>,
    OperatorCommand(operator_call, ActionNote { note }): OperatorCommand<ActionNote>,
) -> Result<HttpResponse> {
    let game = moderation.void(id, operator_call.with_note(note)).await?;
    Ok(ok(&game.summary(&reader.names([&*game]).await?)?))
}
