//! Watching other players' games. `game_stream.rs` has the watcher's stream.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::id::Cursor;
use talon_engine::rules::Viewer;
use talon_engine::table::{Version, WatchView};
use utoipa::{IntoParams, ToSchema};

use super::viewing::{EventPage, EventsQuery, event_page};
use crate::auth::{Caller, Grant};
use crate::common::error::Result;
use crate::http::{Cost, GameIdInPath, Query, Reader, TablesQuery, game_filter, ok, ok_compressed, paging, wait_time};
use crate::services::news::News;
use crate::services::news::access::Role;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ViewQuery {
    /// The version that the caller has; by default the current one.
    after: Option<u32>,
    /// Seconds to wait for a version above `after`.
    #[param(maximum = 60)]
    wait: Option<u32>,
}

/// See a game that was made `watchable`, or wait for it to change.
///
/// Any player may, with or without a seat. So may a tournament's organiser and entrants, for its games.
/// It shows only what every seat knows.
#[utoipa::path(get, path = "/v1/games/{id}/watch", tag = "watching", params(GameIdInPath, ViewQuery),
    responses((status = 200, description = "What every seat knows.", body = WatchView)))]
pub async fn watch_game(
    news: Data<News>,
    grant: Grant,
    reader: Reader,
    GameIdInPath(id): GameIdInPath,
    Query(query): Query<ViewQuery>,
) -> Result<HttpResponse> {
    let game = news
        .await_game(&reader, (grant, Role::Spectator), id, query.after.map(Version::from), wait_time(query.wait)?)
        .await?;
    Ok(ok(&game.watch_view(&reader.names([&*game]).await?)?))
}

/// List what happened after a version, as every seat knows it.
///
/// The same pages as a player's events, with no hidden card.
#[utoipa::path(get, path = "/v1/games/{id}/watch/events", tag = "watching", params(GameIdInPath, EventsQuery),
    responses((status = 200, description = "A page of events, oldest first. Each `hand` is empty.", body = EventPage)))]
pub async fn watch_events(
    news: Data<News>,
    grant: Grant,
    reader: Reader,
    GameIdInPath(id): GameIdInPath,
    Query(query): Query<EventsQuery>,
) -> Result<HttpResponse> {
    let (after, limit) = query.range()?;
    let game = news.await_game(&reader, (grant, Role::Spectator), id, Some(after), wait_time(query.wait)?).await?;
    event_page(&news.games, &reader, &game, Viewer::Watcher, (after, limit)).await
}

#[derive(Serialize, ToSchema)]
pub struct WatchList<'a> {
    /// Newest first.
    games: Vec<WatchView<'a>>,
    next_cursor: Option<Cursor>,
}

/// List the games in play that can be watched.
///
/// A page may be short, as blocks hide some.
#[utoipa::path(get, path = "/v1/watchable", tag = "watching", params(TablesQuery),
    responses((status = 200, description = "A page of games.", body = WatchList), (status = 422, description = "`unknown_game`")))]
pub async fn list_watchable(
    news: Data<News>,
    reader: Reader,
    caller: Caller,
    Query(query): Query<TablesQuery>,
) -> Result<HttpResponse> {
    let kind = game_filter(query.game.as_deref())?;
    let paging = paging(query.cursor, query.limit)?;
    let (games, next_cursor) = news.games.watchable(caller.player, kind, paging).await?;
    reader.charge(Cost::Listed(games.len()));
    let names = reader.names(&games).await?;
    let games = games.iter().flat_map(|game| game.watch_view(&names)).collect();
    Ok(ok_compressed(&WatchList { games, next_cursor }, &reader))
}
