//! Watching other players' games. `stream.rs` has the watcher's stream.

use std::{sync::Arc, time::Duration};

use actix_web::HttpResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Talon,
    events::{EventPage, EventsQuery, event_page},
    extract::{GameId, Query, Reader, game_filter, paging, within},
    games::ViewQuery,
    lobby::TablesQuery,
    problem::Result,
    respond::{ok, packed},
    shares::Cost,
};
use crate::{
    auth::Caller,
    games::Viewer,
    id::Id,
    limits,
    table::{Game, Version, WatchView},
};

/// The game once it is past version `after`, or as it stands after `wait` seconds.
async fn long_poll(
    talon: &Talon,
    reader: &Reader,
    (player, id): (Id, Id),
    after: Option<Version>,
    wait: Option<u32>,
) -> Result<Arc<Game>> {
    let wait = Duration::from_secs(within("wait", wait, 0, 0..=limits::WAIT_SECONDS)?.into());
    if wait.is_zero() {
        return Ok(talon.games.on_show(player, id).await?);
    }
    let (spectator, game) = talon.games.spectate(player, id).await?;
    let after = after.unwrap_or(game.version);
    if after < game.version {
        return Ok(game);
    }
    reader.step_aside();
    Ok(tokio::time::timeout(wait, spectator.next(after)).await.ok().flatten().unwrap_or(game))
}

/// See a game that was made `watchable`, or wait for it to change.
#[utoipa::path(get, path = "/v1/games/{id}/watch", tag = "watching", params(GameId, ViewQuery),
    responses((status = 200, description = "What every seat knows.", body = WatchView)))]
pub async fn watch_game(
    talon: Talon,
    caller: Caller,
    reader: Reader,
    GameId(id): GameId,
    Query(query): Query<ViewQuery>,
) -> Result<HttpResponse> {
    let game = long_poll(&talon, &reader, (caller.player, id), query.after.map(Version::from), query.wait).await?;
    Ok(ok(&game.watch_view(reader.bots())?))
}

/// List what happened after a version, as every seat knows it.
#[utoipa::path(get, path = "/v1/games/{id}/watch/events", tag = "watching", params(GameId, EventsQuery),
    responses((status = 200, description = "A page of events, oldest first. Each `hand` is empty.", body = EventPage)))]
pub async fn watch_events(
    talon: Talon,
    caller: Caller,
    reader: Reader,
    GameId(id): GameId,
    Query(query): Query<EventsQuery>,
) -> Result<HttpResponse> {
    let (after, limit) = query.range()?;
    let game = long_poll(&talon, &reader, (caller.player, id), Some(after), query.wait).await?;
    event_page(&talon, &reader, &game, Viewer::Watcher, (after, limit)).await
}

#[derive(Serialize, ToSchema)]
pub struct WatchList<'a> {
    /// Newest first.
    games: Vec<WatchView<'a>>,
    next_cursor: Option<Id>,
}

/// List the games in play that can be watched.
///
/// A page may be short, as blocks hide some.
#[utoipa::path(get, path = "/v1/watchable", tag = "watching", params(TablesQuery),
    responses((status = 200, description = "A page of games.", body = WatchList), (status = 422, description = "`unknown_game`")))]
pub async fn list_watchable(
    talon: Talon,
    reader: Reader,
    caller: Caller,
    Query(query): Query<TablesQuery>,
) -> Result<HttpResponse> {
    let (kind, paging) = (game_filter(query.game.as_deref())?, paging(query.cursor, query.limit)?);
    let (games, next_cursor) = talon.games.watchable(caller.player, kind, paging).await?;
    reader.charge(Cost::Listed(games.len()));
    let games = games.iter().flat_map(|game| game.watch_view(reader.bots())).collect();
    Ok(packed(&WatchList { games, next_cursor }, &reader))
}
