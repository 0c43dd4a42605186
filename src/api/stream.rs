//! Events as Server-Sent Events.

use std::{convert::Infallible, io::Write, pin::Pin, time::Duration};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, header::CACHE_CONTROL},
    web::Bytes,
};
use futures_util::stream;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, Sleep, sleep};
use utoipa::{IntoParams, ToSchema};

use super::{
    Talon,
    extract::{GameId, Query, Reader, admit, authenticate},
    language::Language,
    problem::{Fault, Result},
    respond::{no_content, ok, write_json},
    shares::Cost,
};
use crate::{
    auth::{Caller, TICKET_SECONDS},
    service::{Grant, Watch},
    table::{Game, Version},
};

/// Well inside the idle timeouts of common proxies.
const KEEP_ALIVE: Duration = Duration::from_secs(15);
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

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Views {
    All,
    Turn,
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
}

struct Feed {
    talon: Talon,
    language: &'static Language,
    grant: Grant,
    watch: Watch,
    position: Position,
    views: Option<Views>,
    keep_alive: Pin<Box<Sleep>>,
    is_over: bool,
}

impl Feed {
    /// The next events of `game` that the reader lacks.
    async fn catch_up(&mut self, game: &Game) -> Result<Vec<u8>> {
        self.talon.accounts.reconfirm(&mut self.grant).await?;
        let (seat, mut out) = (
            game.seat_of(self.grant.caller.player)?,
            Vec::with_capacity(if self.views.is_some() { 3072 } else { 512 }),
        );
        let log = self.talon.games.log(game, self.position.version, VERSIONS_AT_ONCE).await?;
        let Position { version, partial } = self.position;
        for event in game.events(&log, seat, &self.language.bots)? {
            if (event.version, event.index) >= (version + 1, partial) {
                write!(out, "id: {}.{}\ndata: ", event.version, event.index).ok();
                write_json(&mut out, &event);
                out.extend_from_slice(b"\n\n");
            }
        }
        if let Some((version, _)) = log.last() {
            self.position = Position { version: *version, partial: 0 };
        }
        let is_current = self.position.version >= game.version;
        self.is_over = is_current && game.status().is_over();
        let wants_view = self
            .views
            .is_some_and(|views| matches!(views, Views::All) || game.progress.turn == Some(seat) || self.is_over);
        if wants_view && is_current && !(self.is_over && out.is_empty()) {
            out.extend_from_slice(b"event: view\ndata: ");
            write_json(&mut out, &game.view(seat, &self.language.bots)?);
            out.extend_from_slice(b"\n\n");
        }
        Ok(out)
    }

    /// `None` ends the stream. After a failure the client reconnects, and resumes where it was.
    async fn next(&mut self) -> Option<Vec<u8>> {
        if self.is_over {
            return None;
        }
        tokio::select! {
            biased;
            game = self.talon.games.next(&mut self.watch, self.position.version) => self.catch_up(&*game?).await.ok(),
            () = &mut self.keep_alive => {
                self.keep_alive.as_mut().reset(Instant::now() + KEEP_ALIVE);
                let is_revoked = self.talon.accounts.reconfirm(&mut self.grant).await.is_err_and(|problem| !problem.is_unavailable());
                (!is_revoked).then(|| b": keep-alive\n\n".to_vec())
            }
        }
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
    let grant = match &query.ticket {
        Some(ticket) => admit(&request, talon.accounts.authenticate_ticket(ticket, id).await?).await?,
        None => authenticate(&request).await?,
    };
    let header =
        request.headers().get("last-event-id").filter(|id| !id.is_empty()).map(|id| id.to_str().unwrap_or_default());
    let from_version = Position { version: query.after.unwrap_or(0).into(), partial: 0 };
    let position = header.or(query.last_event_id.as_deref()).map_or(Ok(from_version), Position::after_event)?;
    let (watch, game) = talon.games.watch(grant.caller.player, id, query.defer_own.unwrap_or(false)).await?;
    reader.charge(Cost::VersionsRead(game.version - position.version));
    let (views, keep_alive) = (query.views, Box::pin(sleep(KEEP_ALIVE)));
    let mut feed = Box::new(Feed {
        talon,
        language: reader.language(),
        grant,
        watch,
        position,
        views,
        keep_alive,
        is_over: false,
    });
    let backlog = feed.catch_up(&game).await?;
    if feed.is_over && backlog.is_empty() {
        return Ok(no_content());
    }
    reader.step_aside();
    feed.is_over |= request.method() == Method::HEAD;
    let opening = [b"retry: 1000\n\n", &backlog[..]].concat();
    let chunks = stream::unfold((feed, Some(opening)), async |(mut feed, opening)| {
        let chunk = if let Some(opening) = opening { opening } else { feed.next().await? };
        Some((Ok::<_, Infallible>(Bytes::from(chunk)), (feed, None)))
    });
    let mut response = HttpResponse::Ok();
    response.content_type("text/event-stream").insert_header((CACHE_CONTROL, "no-store, no-transform"));
    Ok(response.insert_header(("x-accel-buffering", "no")).streaming(chunks))
}

#[derive(Serialize, ToSchema)]
pub struct Ticket {
    ticket: String,
    /// Seconds in which to open the stream, which may then stay open.
    expires_in: i64,
}

/// Get a short-lived ticket that opens this game's stream and nothing else.
///
/// For a browser's `EventSource`, which cannot send a header.
#[utoipa::path(get, path = "/v1/games/{id}/ticket", tag = "events", params(GameId),
    responses((status = 200, description = "Pass it to the stream as `?ticket=`.", body = Ticket)))]
pub async fn get_ticket(talon: Talon, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    talon.games.seat(caller.player, id).await?;
    Ok(ok(&Ticket { ticket: talon.accounts.issue_ticket(caller, id), expires_in: TICKET_SECONDS }))
}
