//! One game's events as Server-Sent Events, for a player or a watcher.

use std::io::Write;

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::Deserialize;
use talon_engine::rules::Viewer;
use talon_engine::table::{BotNames, Version};
use utoipa::IntoParams;

use super::Views;
use super::tickets::Opening;
use crate::error::{Fault, Result};
use crate::http::{Cost, GameId, Query, Reader, no_content};
use crate::news::News;
use crate::news::delivery::{Feed, stream_of, write_data};
use crate::news::game_feed::{GameFeed, Role};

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
    /// it the caller's `turn` or end the game.
    #[param(inline)]
    views: Option<Views>,
    /// Let the events of the caller's own move wait for the next message, if the move passes the turn on.
    defer_own: Option<bool>,
    /// Not in the document, because generators would give it and `last_event_id` one name.
    #[serde(rename = "lastEventId")]
    #[param(ignore)]
    polyfills_last_id: Option<String>,
}

/// What a reader has: every event up to `version`, and the first `partial` events of the next.
#[derive(Clone, Copy)]
struct Position {
    version: Version,
    partial: usize,
}

impl Position {
    /// Event ids are `<version>.<index>`.
    fn after_event(id: &str) -> Result<Position> {
        let parsed = id
            .trim()
            .split_once('.')
            .and_then(|(version, index)| version.parse::<u32>().ok().zip(index.parse::<u16>().ok()));
        let (version, index) = parsed.filter(|(version, _)| *version > 0).ok_or(Fault::WrongEventId)?;
        Ok(Position { version: Version::from(version) - 1, partial: usize::from(index) + 1 })
    }

    fn of(opening: &Opening, after: Option<u32>) -> Result<Position> {
        opening
            .last_id
            .as_deref()
            .map_or(Ok(Position { version: after.unwrap_or(0).into(), partial: 0 }), Position::after_event)
    }
}

/// Writes a game's events, each followed by its view if that is wanted.
struct EventWriter {
    bots: &'static BotNames,
    views: Option<Views>,
    /// The version and index of the first event that the reader lacks.
    first: (Version, usize),
    id_suffix: String,
}

impl EventWriter {
    /// Returns whether the stream goes on.
    async fn write(&self, feed: &mut GameFeed, out: &mut Vec<u8>) -> Result<bool> {
        out.reserve(if self.views.is_some() { 3072 } else { 512 });
        let (viewer, log) = (feed.viewer()?, feed.next_entries().await?);
        let game = &feed.game;
        for event in
            game.events(&log, viewer, self.bots)?.iter().filter(|event| (event.version, event.index) >= self.first)
        {
            writeln!(out, "id: {}.{}{}", event.version, event.index, self.id_suffix).ok();
            write_data(out, event);
        }
        if feed.has_news() {
            return Ok(true);
        }
        let (is_over, is_to_move) = (game.status().is_over(), game.progress.turn.map(Viewer::Seat) == Some(viewer));
        if self.views.is_some_and(|it| it == Views::All || is_to_move || is_over) && !(is_over && out.is_empty()) {
            out.extend_from_slice(b"event: view\n");
            match viewer {
                Viewer::Seat(seat) => write_data(out, &game.view(seat, self.bots)?),
                Viewer::Watcher => write_data(out, &game.watch_view(self.bots)?),
            }
        }
        Ok(!is_over)
    }
}

async fn respond(
    mut feed: GameFeed,
    opening: Opening,
    after: Option<u32>,
    views: Option<Views>,
    reader: &Reader,
) -> Result<HttpResponse> {
    let position = Position::of(&opening, after)?;
    // A reader is ahead if the database has gone back in time. They go on from where it is.
    let Position { version, partial } =
        if position.version < feed.told { position } else { Position { version: feed.told, partial: 0 } };
    reader.charge(Cost::VersionsRead(feed.told - version));
    feed.told = version;
    let (greeting, mut backlog) = (opening.greeting(), Vec::new());
    let writer =
        EventWriter { bots: reader.bots(), views, first: (version + 1, partial), id_suffix: opening.id_suffix };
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
    params(GameId, StreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "Resume after this event.")),
    responses(
        (status = 200, description = "Server-Sent Events. The schema and the examples are of one message's `data`.",
        content_type = "text/event-stream", body = String),
        (status = 204, description = "The game is over and the caller has every event. An `EventSource` stops here.")))]
pub async fn stream_events(
    news: Data<News>,
    GameId(id): GameId,
    Query(query): Query<StreamQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let opening =
        Opening::of(&news.gate, &request, query.ticket.as_deref(), id, query.polyfills_last_id.or(query.last_event_id))
            .await?;
    let feed = GameFeed::open(&news, opening.grant, Role::Player, id, query.defer_own.unwrap_or(false)).await?;
    respond(feed, opening, query.after, query.views, &reader).await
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
    params(GameId, WatchStreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "Resume after this event.")),
    responses(
        (status = 200, description = "Server-Sent Events. The schema and the examples are of one message's `data`.",
        content_type = "text/event-stream", body = String),
        (status = 204, description = "The game is over and the caller has every event.")))]
pub async fn stream_to_watcher(
    news: Data<News>,
    GameId(id): GameId,
    Query(query): Query<WatchStreamQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let opening = Opening::of(&news.gate, &request, query.ticket.as_deref(), id, query.polyfills_last_id).await?;
    let feed = GameFeed::open(&news, opening.grant, Role::Spectator, id, false).await?;
    respond(feed, opening, query.after, Some(Views::All), &reader).await
}
