//! A player's view of one game, and its events: now, or as soon as there are any.

use std::sync::Arc;

use actix_web::http::header::IF_NONE_MATCH;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use talon_engine::rules::Viewer;
use talon_engine::table::{Event, Game, GameView, Names, Profile, Version};
use talon_engine::time::{Millis, SECOND};
use utoipa::{IntoParams, ToSchema};

use crate::auth::Grant;
use crate::common::error::Result;
use crate::common::limits;
use crate::games::Games;
use crate::http::{Cost, GameIdInPath, Query, Reader, not_modified, ok_compressed, versions, view, wait_time, within};
use crate::services::news::News;
use crate::services::news::access::Role;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct OwnViewQuery {
    /// The version that the caller has; by default the current one.
    after: Option<u32>,
    /// Seconds to wait for a version above `after`.
    #[param(maximum = 60)]
    wait: Option<u32>,
    /// An earlier version, to see the game as the caller saw it then.
    #[param(minimum = 1)]
    at: Option<u32>,
}

/// A new name raises no version, so whoever holds this version may have an old one.
fn has_newer_names(game: &Game, names: &Names) -> bool {
    // Another instance may have shown the old name for a moment after the change.
    const MARGIN: Millis = 10 * SECOND;
    let is_old = |profile: &Arc<Profile>| profile.changed_at + MARGIN < game.progress.updated_at;
    !game.player_ids().all(|player| names.people.get(&player).is_some_and(is_old))
}

/// Get the caller's view, or wait for it to change.
///
/// A view has all that a screen needs: the caller's cards, the table and their `legal_moves`. With `after` and `wait`, the
/// answer is held until the game is past that version, or the time is up.
#[utoipa::path(get, path = "/v1/games/{id}", tag = "games",
    params(GameIdInPath, OwnViewQuery, ("If-None-Match" = Option<String>, Header, description = "The `ETag` of the view that the caller has.")),
    responses((status = 200, description = "The view.", body = GameView), (status = 304, description = "The view is unchanged.")))]
pub async fn get_game(
    news: Data<News>,
    grant: Grant,
    GameIdInPath(id): GameIdInPath,
    Query(query): Query<OwnViewQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    if query.at.is_some() {
        let (game, seat) = news.games.seat(grant.caller.player, id).await?;
        let version = within("at", query.at, 1, 1..=game.version as u32)?.into();
        let (timeline, versions_read) = news.games.timeline(grant.caller.player, game).await?;
        reader.charge(Cost::VersionsRead(versions_read));
        return view(&timeline.game_at(version)?, seat, &reader).await;
    }
    let held = versions(&request, IF_NONE_MATCH);
    let holds_any = held.is_none() && request.headers().contains_key(IF_NONE_MATCH);
    let held = held.unwrap_or_default();
    let after = query.after.map(Version::from).or(held.first().copied());
    let game = news.await_game(&reader, (grant, Role::Player), id, after, wait_time(query.wait)?).await?;
    let may_be_held = query.wait.is_none() && (holds_any || held.contains(&game.version));
    if may_be_held && !has_newer_names(&game, &reader.names([&*game]).await?) {
        return Ok(not_modified(game.version));
    }
    view(&game, game.seat_of(grant.caller.player)?, &reader).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct EventsQuery {
    /// The version that the caller has; by default 0, the beginning.
    after: Option<u32>,
    /// Seconds to wait if nothing has happened yet.
    #[param(maximum = 60)]
    pub wait: Option<u32>,
    /// The most versions on the page; 100 by default. A page never splits a version.
    #[param(minimum = 1, maximum = 500)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct EventPage<'a> {
    events: Vec<Event<'a>>,
    /// The `after` of the next request.
    next_after: i64,
    /// If so, ask again with `next_after`.
    has_more: bool,
}

impl EventsQuery {
    /// After which version, and how many.
    pub fn range(&self) -> Result<(Version, Version)> {
        Ok((self.after.unwrap_or(0).into(), within("limit", self.limit, 100, 1..=limits::EVENT_PAGE_SIZE)?.into()))
    }
}

pub async fn event_page(
    games: &Games,
    reader: &Reader,
    game: &Game,
    viewer: Viewer,
    (after, limit): (Version, Version),
) -> Result<HttpResponse> {
    let log = games.log(game, after, limit).await?;
    reader.charge(Cost::VersionsRead(log.len() as i64));
    let names = reader.names([game]).await?;
    let events = game.events(&log, viewer, &names)?;
    let next_after = log.last().map_or(after, |(version, _)| *version);
    Ok(ok_compressed(&EventPage { events, next_after, has_more: next_after < game.version }, reader))
}

/// List what happened after a version, as the caller may see it.
///
/// Each version has one or more events. Ask again with `next_after` for as long as `has_more`.
#[utoipa::path(get, path = "/v1/games/{id}/events", tag = "events", params(GameIdInPath, EventsQuery),
    responses((status = 200, description = "A page of events, oldest first.", body = EventPage)))]
pub async fn list_events(
    news: Data<News>,
    grant: Grant,
    reader: Reader,
    GameIdInPath(id): GameIdInPath,
    Query(query): Query<EventsQuery>,
) -> Result<HttpResponse> {
    let (after, limit) = query.range()?;
    let game = news.await_game(&reader, (grant, Role::Player), id, Some(after), wait_time(query.wait)?).await?;
    let seat = game.seat_of(grant.caller.player)?;
    event_page(&news.games, &reader, &game, Viewer::Seat(seat), (after, limit)).await
}
