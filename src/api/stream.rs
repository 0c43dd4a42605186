//! One game's events as Server-Sent Events, for a player or a watcher.

use std::{io::Write, sync::Arc};

use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    Talon,
    extract::{GameId, Query, Reader, authenticate},
    problem::{Fault, Result},
    respond::{no_content, ok},
    shares::Cost,
    sse::{self, Source, Views, write_data},
};
use crate::{
    auth::{Caller, TICKET_SECONDS},
    games::Viewer,
    id::Id,
    service::{Grant, Spectator, Watch},
    table::{BotNames, Game, Version},
};

/// Bounds the memory that one reader can tie up.
const VERSIONS_AT_ONCE: Version = 48;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct StreamQuery {
    /// The version that the caller has; by default 0, the beginning.
    after: Option<u32>,
    /// As the header, for a new `EventSource`, which cannot set it.
    last_event_id: Option<String>,
    /// In place of the `Authorization` header.
    ticket: Option<String>,
    /// Follow changes with the caller's new view, as a message named `view`: `all` of them, or only those that leave
    /// it the caller's `turn` or end the game.
    #[param(inline)]
    views: Option<Views>,
    /// Let the events of the caller's own moves wait for the next message, as each move's answer has the new view.
    defer_own: Option<bool>,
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

    fn of(request: &HttpRequest, last_event_id: Option<&str>, after: Option<u32>) -> Result<Position> {
        let from_version = Position { version: after.unwrap_or(0).into(), partial: 0 };
        sse::last_event_id(request).or(last_event_id).map_or(Ok(from_version), Position::after_event)
    }
}

enum Follower {
    Player(Id, Watch),
    Spectator(Spectator),
}

struct Feed {
    talon: Talon,
    bots: &'static BotNames,
    follower: Follower,
    position: Position,
    views: Option<Views>,
    /// A version that the reader may not have all of.
    latest: Option<Arc<Game>>,
    is_over: bool,
}

impl Source for Feed {
    async fn stirred(&mut self) -> bool {
        self.latest = match &mut self.follower {
            _ if self.is_over => None,
            _ if self.latest.is_some() => return true,
            Follower::Player(_, watch) => self.talon.games.next(watch, self.position.version).await,
            Follower::Spectator(spectator) => spectator.next(self.position.version).await,
        };
        self.latest.is_some()
    }

    async fn write(&mut self, out: &mut Vec<u8>) -> Result<()> {
        let Some(game) = self.latest.take() else { return Ok(()) };
        out.reserve(if self.views.is_some() { 3072 } else { 512 });
        let viewer = match self.follower {
            Follower::Player(player, _) => Viewer::Seat(game.seat_of(player)?),
            Follower::Spectator(_) => Viewer::Watcher,
        };
        let log = self.talon.games.log(&game, self.position.version, VERSIONS_AT_ONCE).await?;
        let Position { version, partial } = self.position;
        for event in game.events(&log, viewer, self.bots)? {
            if (event.version, event.index) >= (version + 1, partial) {
                writeln!(out, "id: {}.{}", event.version, event.index).ok();
                write_data(out, &event);
            }
        }
        if let Some((version, _)) = log.last() {
            self.position = Position { version: *version, partial: 0 };
        }
        if self.position.version < game.version {
            self.latest = Some(game);
            return Ok(());
        }
        self.is_over = game.status().is_over();
        let is_to_move = game.progress.turn.map(Viewer::Seat) == Some(viewer);
        if self.views.is_some_and(|it| it == Views::All || is_to_move || self.is_over)
            && !(self.is_over && out.is_empty())
        {
            out.extend_from_slice(b"event: view\n");
            match viewer {
                Viewer::Seat(seat) => write_data(out, &game.view(seat, self.bots)?),
                Viewer::Watcher => write_data(out, &game.watch_view(self.bots)?),
            }
        }
        Ok(())
    }
}

impl Feed {
    async fn respond(mut self, request: &HttpRequest, reader: &Reader, grant: Grant) -> Result<HttpResponse> {
        reader.charge(Cost::VersionsRead(self.latest.as_ref().map_or(0, |game| game.version) - self.position.version));
        let mut backlog = Vec::new();
        self.write(&mut backlog).await?;
        if self.is_over && backlog.is_empty() {
            return Ok(no_content());
        }
        reader.step_aside();
        Ok(sse::respond(request, self.talon.clone(), grant, self, &backlog))
    }
}

/// Follow a game as Server-Sent Events.
///
/// Each message's `data` is one `Event`. The stream ends with the game.
#[utoipa::path(get, path = "/v1/games/{id}/stream", tag = "events",
    params(GameId, StreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "Resume after this event.")),
    responses(
        (status = 200, description = "Past events, then each new one.", content_type = "text/event-stream", body = String),
        (status = 204, description = "The game is over and the caller has every event. An `EventSource` stops here.")))]
pub async fn stream_events(
    talon: Talon,
    GameId(id): GameId,
    Query(query): Query<StreamQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let grant = sse::sign_in(&talon, &request, query.ticket.as_deref(), id).await?;
    let position = Position::of(&request, query.last_event_id.as_deref(), query.after)?;
    let (watch, game) = talon.games.watch(grant.caller.player, id, query.defer_own.unwrap_or(false)).await?;
    let (follower, bots) = (Follower::Player(grant.caller.player, watch), reader.bots());
    let feed = Feed { talon, bots, follower, position, views: query.views, latest: Some(game), is_over: false };
    feed.respond(&request, &reader, grant).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WatchStreamQuery {
    /// The version that the caller has; by default 0, the beginning.
    after: Option<u32>,
}

/// Watch a game as Server-Sent Events.
///
/// Each message's `data` is one `Event`, with no hand in it. The `WatchView` follows changes, as a message named `view`.
#[utoipa::path(get, path = "/v1/games/{id}/watch/stream", tag = "watching",
    params(GameId, WatchStreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "Resume after this event.")),
    responses(
        (status = 200, description = "Past events, then each new one.", content_type = "text/event-stream", body = String),
        (status = 204, description = "The game is over and the caller has every event.")))]
pub async fn stream_to_watcher(
    talon: Talon,
    GameId(id): GameId,
    Query(query): Query<WatchStreamQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let (grant, position) = (authenticate(&request).await?, Position::of(&request, None, query.after)?);
    let (spectator, game) = talon.games.spectate(grant.caller.player, id).await?;
    let (follower, bots) = (Follower::Spectator(spectator), reader.bots());
    let feed = Feed { talon, bots, follower, position, views: Some(Views::All), latest: Some(game), is_over: false };
    feed.respond(&request, &reader, grant).await
}

#[derive(Serialize, ToSchema)]
pub struct Ticket {
    ticket: String,
    /// Seconds in which to open the stream, which may then stay open.
    expires_in: i64,
}

impl Ticket {
    pub fn issue(talon: &Talon, caller: Caller, subject: Id) -> Ticket {
        Ticket { ticket: talon.accounts.issue_ticket(caller, subject), expires_in: TICKET_SECONDS }
    }
}

/// Get a short-lived ticket that opens this game's stream and nothing else.
///
/// For a browser's `EventSource`, which cannot send a header.
#[utoipa::path(get, path = "/v1/games/{id}/ticket", tag = "events", params(GameId),
    responses((status = 200, description = "Pass it to the stream as `?ticket=`.", body = Ticket)))]
pub async fn get_ticket(talon: Talon, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    talon.games.seat(caller.player, id).await?;
    Ok(ok(&Ticket::issue(&talon, caller, id)))
}
