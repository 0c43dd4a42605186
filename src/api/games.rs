//! Looking at a game and playing it.

use std::{sync::Arc, time::Duration};

use actix_web::{HttpRequest, HttpResponse, http::header::IF_NONE_MATCH};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    Talon,
    extract::{Command, GameId, IfMatch, Nothing, Query, Reader, game_filter, page_size, paging, versions, within},
    problem::{Fault, Result},
    respond::{changed, minimal, not_modified, packed, view},
    shares::Cost,
};
use crate::{
    auth::Caller,
    games::{AnyMove, Kind, MoveInput, Seat},
    id::Id,
    limits,
    service::{Activity, ActivityQuery, Call, GameQuery, Reply},
    table::{Game, GameLine, GameView, Status, Version},
};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ListQuery {
    status: Option<Status>,
    /// Only the games in which it is, or is not, the caller's turn.
    my_turn: Option<bool>,
    /// The `next_cursor` of the page before.
    cursor: Option<Id>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct GameList<'a> {
    /// Newest first.
    games: Vec<GameView<'a>>,
    next_cursor: Option<Id>,
}

/// List the caller's games.
#[utoipa::path(get, path = "/v1/games", tag = "games", params(ListQuery),
    responses((status = 200, description = "A page of views.", body = GameList)))]
pub async fn list_games(
    talon: Talon,
    caller: Caller,
    reader: Reader,
    Query(query): Query<ListQuery>,
) -> Result<HttpResponse> {
    let query = GameQuery { status: query.status, my_turn: query.my_turn, paging: paging(query.cursor, query.limit)? };
    let (games, next_cursor) = talon.games.of_player(caller.player, query).await?;
    reader.charge(Cost::Listed(games.len()));
    let views = games.iter().filter_map(|game| game.view(game.seat_of(caller.player).ok()?, reader.bots()).ok());
    Ok(packed(&GameList { games: views.collect(), next_cursor }, &reader))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LinesQuery {
    #[param(value_type = Option<Kind>)]
    game: Option<String>,
    /// Any of `waiting`, `active`, `finished` and `aborted`, separated by commas.
    #[param(pattern = "^(waiting|active|finished|aborted)(,(waiting|active|finished|aborted))*$")]
    status: Option<String>,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct GameLines<'a> {
    /// The latest changed first.
    games: Vec<GameLine<'a>>,
    next_cursor: Option<String>,
}

fn read_statuses(text: Option<&str>) -> Result<Vec<Status>> {
    let words = text.into_iter().flat_map(|text| text.split(','));
    let status = |word: &str| serde_json::from_value(word.trim().to_lowercase().into());
    let statuses: serde_json::Result<_> = words.map(status).collect();
    Ok(statuses.map_err(|why| Fault::WrongQuery { name: "status".to_owned(), why: why.to_string() })?)
}

fn read_activity(text: &str) -> Result<Activity> {
    let activity = text.split_once('-').and_then(|(time, id)| Some((time.parse().ok()?, Id::parse(id)?.0)));
    Ok(activity.ok_or(Fault::WrongCursor)?)
}

/// List the caller's games in brief, by their last activity.
///
/// A filter may leave a page short.
#[utoipa::path(get, path = "/v1/players/me/games", tag = "games", params(LinesQuery),
    responses((status = 200, description = "A page of games.", body = GameLines), (status = 422, description = "`unknown_game`")))]
pub async fn list_game_lines(
    talon: Talon,
    caller: Caller,
    reader: Reader,
    Query(query): Query<LinesQuery>,
) -> Result<HttpResponse> {
    let query = ActivityQuery {
        game: game_filter(query.game.as_deref())?,
        statuses: read_statuses(query.status.as_deref())?,
        before: query.cursor.as_deref().map(read_activity).transpose()?,
        limit: page_size(query.limit)? as usize,
    };
    reader.charge(Cost::Listed(limits::PAGE_SIZE as usize));
    let ((games, cursor), now) = (talon.games.by_activity(caller.player, query).await?, talon.now());
    let games = games.iter().flat_map(|game| game.line(caller.player, now, reader.bots())).collect();
    Ok(packed(&GameLines { games, next_cursor: cursor.map(|(time, id)| format!("{time}-{}", Id(id))) }, &reader))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ViewQuery {
    /// The version that the caller has; by default the current one.
    pub after: Option<u32>,
    /// Seconds to wait for a version above `after`.
    #[param(maximum = 60)]
    pub wait: Option<u32>,
}

/// The game once it is past version `after`, or as it stands after `wait` seconds.
pub async fn long_poll(
    talon: &Talon,
    reader: &Reader,
    player: Id,
    id: Id,
    after: Option<Version>,
    wait: Option<u32>,
) -> Result<(Arc<Game>, Seat)> {
    let wait = within("wait", wait, 0, 0..=limits::WAIT_SECONDS)?;
    if wait == 0 {
        return Ok(talon.games.seat(player, id).await?);
    }
    let (mut watch, game) = Box::pin(talon.games.watch(player, id, false)).await?;
    reader.step_aside();
    let newer = tokio::time::timeout(
        Duration::from_secs(wait.into()),
        talon.games.next(&mut watch, after.unwrap_or(game.version)),
    )
    .await;
    let game = newer.ok().flatten().unwrap_or(game);
    Ok(game.seat_of(player).map(|seat| (game, seat))?)
}

/// Get the caller's view, or wait for it to change.
#[utoipa::path(get, path = "/v1/games/{id}", tag = "games",
    params(GameId, ViewQuery, ("If-None-Match" = Option<String>, Header, description = "The `ETag` of the view that the caller has.")),
    responses((status = 200, description = "The view.", body = GameView), (status = 304, description = "The version is unchanged.")))]
pub async fn get_game(
    talon: Talon,
    caller: Caller,
    GameId(id): GameId,
    Query(query): Query<ViewQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let held = versions(&request, IF_NONE_MATCH);
    let holds_any = held.is_none() && request.headers().contains_key(IF_NONE_MATCH);
    let held = held.unwrap_or_default();
    let after = query.after.map(Version::from).or(held.first().copied());
    let (game, seat) = long_poll(&talon, &reader, caller.player, id, after, query.wait).await?;
    if query.wait.is_none() && (holds_any || held.contains(&game.version)) {
        return Ok(not_modified(game.version));
    }
    view(Reply { game, seat: Some(seat), created: false }, &reader)
}

/// Make a move.
///
/// Take one of the `legal_moves` of the game's view, and send it exactly as it stands there: the examples are legal
/// only now and then. The answer comes before any bot's turn, so get the game again for your next moves.
#[utoipa::path(post, path = "/v1/games/{id}/moves", tag = "games", params(GameId),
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
    talon: Talon,
    GameId(id): GameId,
    IfMatch(versions): IfMatch,
    reader: Reader,
    Command(call, input): Command<MoveInput<'static>>,
) -> Result<HttpResponse> {
    let reply = talon.games.play(&Call { versions, ..call }, id, &input).await?;
    if reader.prefers_minimal() { Ok(minimal(reply, &reader)) } else { changed(reply, &reader) }
}

/// Give up, or leave a game that has not started.
#[utoipa::path(post, path = "/v1/games/{id}/resign", tag = "games", params(GameId),
    responses(
        (status = 200, description = "The new view.", body = GameView),
        (status = 409, description = "`game_not_active`, `already_out`"),
        (status = 412, description = "`version_mismatch`")))]
pub async fn resign(
    talon: Talon,
    GameId(id): GameId,
    IfMatch(versions): IfMatch,
    reader: Reader,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    changed(talon.games.resign(&Call { versions, ..call }, id).await?, &reader)
}
