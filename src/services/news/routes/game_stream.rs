//! One game's events as Server-Sent Events, for a player or a watcher.

use std::io::Write;
use std::sync::Arc;

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::Deserialize;
use talon_engine::id::GameId;
use talon_engine::rules::Viewer;
use talon_engine::table::Version;
use utoipa::IntoParams;

use super::Views;
use super::tickets::Opening;
use crate::common::error::{RequestError, Result};
use crate::http::{Cost, GameIdInPath, Query, Reader, no_content};
use crate::services::news::News;
use crate::services::news::access::Role;
use crate::services::news::delivery::{stream_of, write_data};
use crate::services::news::feed::{Feed, GameNews, Item};
use crate::services::news::hub::Waking;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct StreamQuery {
    /// The version that the caller has; by default 0, the beginning.
    after: Option<u32>,
    /// As the header, for a new `EventSource`, which cannot set it. A polyfill's `lastEventId` is taken too.
    last_event_id: Option<String>,
    /// In place of the `Authorization` header.
    ticket: Option<String>,
    /// Follow changes with the caller's new view, as a message named `view`: `all` of them, or only those that leave
    /// it the caller's `turn` or end the game. Here, `changes` is the same as `all`.
    #[param(inline)]
    views: Option<Views>,
    /// Let the events of the caller's own move wait for the next message, if the move passes the turn on.
    defer_own: Option<bool>,
    /// Not in the document, because generators would give it and `last_event_id` one name.
    #[serde(rename = "lastEventId")]
    #[param(ignore)]
    polyfills_last_id: Option<String>,
}

/// The version and the index of the first event that the reader lacks. Event ids are `<version>.<index>`.
fn first_wanted(opening: &Opening, after: Option<u32>) -> Result<(Version, usize)> {
    let Some(id) = &opening.last_id else { return Ok((Version::from(after.unwrap_or(0)) + 1, 0)) };
    let parts = id.trim().split_once('.');
    let parsed = parts.and_then(|(version, index)| version.parse::<u32>().ok().zip(index.parse::<u16>().ok()));
    let (version, index) = parsed.filter(|(version, _)| *version > 0).ok_or(RequestError::WrongEventId)?;
    Ok((version.into(), usize::from(index) + 1))
}

/// Writes a game's events, each followed by its view if that is wanted.
struct EventWriter {
    role: Role,
    views: Option<Views>,
    first: (Version, usize),
    id_suffix: String,
}

impl EventWriter {
    /// Returns whether the stream goes on.
    async fn write(&self, feed: &mut Feed, out: &mut Vec<u8>) -> Result<bool> {
        let Some(Item::Game(GameNews { game, names, version, log })) = feed.next().await? else { return Ok(true) };
        out.reserve(if self.views.is_some() { 3072 } else { 512 });
        let viewer = self.role.viewer(&game, feed.listener.player())?;
        for event in game.events(&log, viewer, &names)?.iter().filter(|it| (it.version, it.index) >= self.first) {
            writeln!(out, "id: {}.{}{}", event.version, event.index, self.id_suffix).ok();
            write_data(out, event);
        }
        if version < game.version {
            return Ok(true);
        }
        let is_over = game.status().is_over();
        let is_to_move = game.progress.turn.map(Viewer::Seat) == Some(viewer);
        if self.views.is_some_and(|it| it != Views::Turn || is_to_move || is_over) && !(is_over && out.is_empty()) {
            out.extend_from_slice(b"event: view\n");
            match viewer {
                Viewer::Seat(seat) => write_data(out, &game.view(seat, &names)?),
                Viewer::Watcher => write_data(out, &game.watch_view(&names)?),
            }
        }
        Ok(!is_over)
    }
}

/// What a request asks to follow, and how.
struct StreamRequest {
    id: GameId,
    role: Role,
    after: Option<u32>,
    views: Option<Views>,
    defers_own: bool,
}

async fn respond(news: &Arc<News>, opening: Opening, asked: StreamRequest, reader: &Reader) -> Result<HttpResponse> {
    let StreamRequest { id, role, after, views, defers_own } = asked;
    let wanted = first_wanted(&opening, after)?;
    let listener = news.listen(opening.grant, Waking::of(role, defers_own))?;
    let (mut feed, game) = Feed::of_game(news, listener, (role, id), Some(wanted.0 - 1), reader.bots()).await?;
    let first = wanted.min((game.version + 1, 0));
    reader.charge(Cost::VersionsRead(game.version - first.0));
    let (greeting, mut backlog) = (opening.greeting(), Vec::new());
    let writer = EventWriter { role, views, first, id_suffix: opening.id_suffix };
    let goes_on = writer.write(&mut feed, &mut backlog).await?;
    if !goes_on && backlog.is_empty() {
        return Ok(no_content());
    }
    Ok(stream_of(reader, feed, (&[greeting, backlog].concat(), goes_on), async move |feed, out| {
        writer.write(feed, out).await
    }))
}

/// Follow a game as Server-Sent Events.
///
/// Each message's `data` is one `Event`. The stream ends with the game.
#[utoipa::path(get, path = "/v1/games/{id}/stream", tag = "events",
    params(GameIdInPath, StreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "Resume after this event.")),
    responses(
        (status = 200, description = "Server-Sent Events. The schema and the examples are of one message's `data`.",
        content_type = "text/event-stream", body = String),
        (status = 204, description = "The game is over and the caller has every event. An `EventSource` stops here.")))]
pub async fn stream_events(
    news: Data<News>,
    GameIdInPath(id): GameIdInPath,
    Query(query): Query<StreamQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let opening = Opening::of(
        &news.authenticator,
        &request,
        query.ticket.as_deref(),
        Some(id),
        query.polyfills_last_id.or(query.last_event_id),
    )
    .await?;
    let defers_own = query.defer_own == Some(true);
    let asked = StreamRequest { id, role: Role::Player, after: query.after, views: query.views, defers_own };
    respond(&news, opening, asked, &reader).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WatchStreamQuery {
    /// The version that the caller has; by default 0, the beginning.
    after: Option<u32>,
    /// In place of the `Authorization` header.
    ticket: Option<String>,
    /// As the header, which is how polyfills of `EventSource` send it.
    #[serde(rename = "lastEventId")]
    polyfills_last_id: Option<String>,
}

/// Watch a game as Server-Sent Events.
///
/// Each message's `data` is one `Event`, with no hand in it. The `WatchView` follows changes, as a message named `view`.
#[utoipa::path(get, path = "/v1/games/{id}/watch/stream", tag = "watching",
    params(GameIdInPath, WatchStreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "Resume after this event.")),
    responses(
        (status = 200, description = "Server-Sent Events. The schema and the examples are of one message's `data`.",
        content_type = "text/event-stream", body = String),
        (status = 204, description = "The game is over and the caller has every event.")))]
pub async fn stream_to_watcher(
    news: Data<News>,
    GameIdInPath(id): GameIdInPath,
    Query(query): Query<WatchStreamQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let opening =
        Opening::of(&news.authenticator, &request, query.ticket.as_deref(), Some(id), query.polyfills_last_id).await?;
    let asked =
        StreamRequest { id, role: Role::Spectator, after: query.after, views: Some(Views::All), defers_own: false };
    respond(&news, opening, asked, &reader).await
}
