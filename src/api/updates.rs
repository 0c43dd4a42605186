//! All that concerns a player, as one stream or by long polling.

use std::{io::Write, time::Duration};

use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout_at};
use utoipa::{IntoParams, ToSchema};

use super::{
    Talon,
    extract::{Query, Reader, authenticate, within},
    problem::{Fault, Result},
    respond::{ok, packed},
    shares::{Cost, Tab},
    sse::{self, Source, Views, write_data},
    stream::Ticket,
};
use crate::{
    auth::Caller,
    clock::Time,
    games::{Seat, Viewer},
    id::Id,
    limits,
    service::{Cursor, Feed, News},
    table::{BotNames, Challenge, Entry, Event, Fact, Game, GameView, Status, Version},
};

/// What a ticket for the player's own stream is issued for. No game has this id.
const OWN_STREAM: Id = Id(0);
/// A stream writes about this much at a time.
const CHUNK_BYTES: usize = 16 * 1024;
/// A long poll answers with about this many versions at most.
const PAGE_VERSIONS: usize = 500;

/// The chief thing that happened.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = GameChange)]
enum Change {
    Started,
    /// A turn of the caller's began.
    Turn,
    Ended,
    Changed,
}

/// One message of a player's stream.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Update<'a> {
    /// One of the caller's games has reached `version`.
    Game {
        game_id: Id,
        version: i64,
        change: Change,
        /// This and the next two are as the game now stands.
        status: Status,
        my_turn: bool,
        deadline: Option<Time>,
        /// If asked for: all since the last message about this game.
        #[serde(skip_serializing_if = "Option::is_none")]
        events: Option<Vec<Event<'a>>>,
        /// If asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        view: Option<Box<GameView<'a>>>,
    },
    /// The caller no longer waits at this table. The matchmaker may have moved them to another.
    Left { game_id: Id, moved_to: Option<Id> },
    /// A challenge or a rematch, by the caller or to them, was made or answered.
    Challenge { game_id: Id, challenge: Box<Challenge<'a>> },
    /// Someone at one of the caller's tables, or the caller, sent an emote.
    Emote { game_id: Id, player_id: Id, emote: &'a str },
    /// All the others at the caller's tables who are connected.
    Presence { connected_player_ids: &'a [Id] },
    /// The caller has caught up. Any game that is not in `open_game_ids` is over, or has no seat of theirs.
    Ready {
        open_game_ids: &'a [Id],
        /// The messages before this gave how things stand, not what happened: there was no cursor, or it was too old.
        fresh: bool,
    },
}

/// What the caller wants to be told.
#[derive(Clone, Copy)]
struct Wishes {
    player: Id,
    events: bool,
    views: Option<Views>,
    bots: &'static BotNames,
}

impl Wishes {
    fn of_game<'a>(&self, game: &'a Game, seat: Seat, log: &'a [(Version, Entry)]) -> Result<Update<'a>> {
        let (version, my_turn) = (log.last().map_or(game.version, |(last, _)| *last), game.progress.turn == Some(seat));
        let has = |is_it: &dyn Fn(&Fact) -> bool| log.iter().any(|(_, entry)| entry.facts.iter().any(is_it));
        let change = match () {
            () if has(&|fact| matches!(fact, Fact::Finished { .. } | Fact::Aborted { .. })) => Change::Ended,
            () if has(&|fact| matches!(fact, Fact::Started { .. })) => Change::Started,
            () if my_turn && has(&|fact| matches!(fact, Fact::Turn { .. })) => Change::Turn,
            () => Change::Changed,
        };
        let wants_view = self.views.is_some_and(|it| it == Views::All || my_turn || game.status().is_over());
        Ok(Update::Game {
            game_id: game.id,
            version,
            change,
            status: game.status(),
            my_turn,
            deadline: game.progress.deadline.map(Time),
            events: self.events.then(|| game.events(log, Viewer::Seat(seat), self.bots)).transpose()?,
            view: (wants_view && version == game.version)
                .then(|| game.view(seat, self.bots).map(Box::new))
                .transpose()?,
        })
    }

    /// `None` for a game that cannot be read, which must not keep the caller from the others.
    fn update<'a>(&self, news: &'a News) -> Option<Update<'a>> {
        Some(match news {
            News::Game { game, seat, log } => self.of_game(game, *seat, log).ok()?,
            News::Left { game, moved_to } => Update::Left { game_id: *game, moved_to: *moved_to },
            News::Challenge(game) => Update::Challenge {
                game_id: game.id,
                challenge: game.as_challenge(self.player, self.bots).ok()?.into(),
            },
            News::Emote { game, sender, emote } => Update::Emote { game_id: *game, player_id: *sender, emote },
            News::Presence(players) => Update::Presence { connected_player_ids: players },
            News::Ready { open, is_fresh } => Update::Ready { open_game_ids: open, fresh: *is_fresh },
        })
    }

    async fn open(&self, talon: &Talon, reader: &Reader, cursor: Option<&str>, defers_own: bool) -> Result<Feed> {
        let cursor = cursor.map(|text| Cursor::parse(text, talon.now()).ok_or(Fault::WrongCursor)).transpose()?;
        let feed = Feed::open(&talon.games, self.player, cursor, self.events, defers_own).await?;
        reader.charge(Cost::Listed(feed.backlog()));
        Ok(feed)
    }
}

struct Updates(Feed, Wishes, Option<Tab>);

impl Source for Updates {
    async fn stirred(&mut self) -> bool {
        self.0.stirred().await;
        true
    }

    async fn write(&mut self, out: &mut Vec<u8>) -> Result<()> {
        let Updates(feed, wishes, tab) = self;
        while let step @ [.., last] = &feed.next().await?[..] {
            out.reserve(3072);
            for news in step {
                let Some(update) = wishes.update(news) else { continue };
                if let Some(cursor) = feed.cursor().filter(|_| std::ptr::eq(news, last)) {
                    writeln!(out, "id: {cursor}").ok();
                }
                write_data(out, &update);
            }
            if let Some(tab) = tab {
                tab.pay(Cost::VersionsRead(step.iter().map(News::weight).sum::<usize>() as i64)).await;
            }
            if out.len() > CHUNK_BYTES && feed.backlog() > 0 {
                break;
            }
        }
        Ok(())
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct UpdateStreamQuery {
    /// The `id` of the last message that had one.
    cursor: Option<String>,
    /// Include each game's events.
    events: Option<bool>,
    /// Include the caller's new view: with `all` changes, or only when it is their `turn` or the game is over.
    #[param(inline)]
    views: Option<Views>,
    /// Let the news of the caller's own move wait for the next message, if the move passes the turn on.
    defer_own: Option<bool>,
    /// In place of the `Authorization` header.
    ticket: Option<String>,
}

/// Follow all of the caller's games and challenges, as Server-Sent Events.
///
/// Each message's `data` is one `Update`. With no cursor, the first ones say how things stand; with one, they are all
/// that was missed. `ready` follows either.
#[utoipa::path(get, path = "/v1/players/me/stream", tag = "events",
    params(UpdateStreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "In place of `cursor`.")),
    responses((status = 200, description = "The messages.", content_type = "text/event-stream", body = String)))]
pub async fn stream_updates(
    talon: Talon,
    Query(query): Query<UpdateStreamQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let grant = sse::sign_in(&talon, &request, query.ticket.as_deref(), OWN_STREAM).await?;
    let (player, events) = (grant.caller.player, query.events.unwrap_or(false));
    let wishes = Wishes { player, events, views: query.views, bots: reader.bots() };
    let cursor = sse::last_event_id(&request).or(query.cursor.as_deref());
    let feed = wishes.open(&talon, &reader, cursor, query.defer_own.unwrap_or(false)).await?;
    reader.step_aside();
    Ok(sse::respond(&request, talon, grant, Updates(feed, wishes, reader.tab()), &[]))
}

/// Get a short-lived ticket that opens the caller's stream and nothing else.
///
/// For a browser's `EventSource`, which cannot send a header.
#[utoipa::path(get, path = "/v1/players/me/ticket", tag = "events",
    responses((status = 200, description = "Pass it to the stream as `?ticket=`.", body = Ticket)))]
pub async fn get_own_ticket(talon: Talon, caller: Caller) -> HttpResponse {
    ok(&Ticket::issue(&talon, caller, OWN_STREAM))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct UpdatesQuery {
    /// That of the last answer, or the `id` of a stream's message.
    cursor: Option<String>,
    /// Seconds to wait if nothing has happened yet.
    #[param(maximum = 60)]
    wait: Option<u32>,
    /// Include each game's events.
    events: Option<bool>,
    /// Include the caller's new view: with `all` changes, or only when it is their `turn` or the game is over.
    #[param(inline)]
    views: Option<Views>,
}

#[derive(Serialize, ToSchema)]
pub struct UpdatePage<'a> {
    /// There is a `ready` among them unless more are to be had at once.
    updates: Vec<Update<'a>>,
    /// For the next request.
    cursor: String,
}

/// Get the same messages as the stream's, by long polling.
#[utoipa::path(get, path = "/v1/players/me/updates", tag = "events", params(UpdatesQuery),
    responses((status = 200, description = "What has happened since the cursor.", body = UpdatePage)))]
pub async fn list_updates(
    talon: Talon,
    Query(query): Query<UpdatesQuery>,
    reader: Reader,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let (player, events) = (authenticate(&request).await?.caller.player, query.events.unwrap_or(false));
    let until = Instant::now() + Duration::from_secs(within("wait", query.wait, 0, 0..=limits::WAIT_SECONDS)?.into());
    let wishes = Wishes { player, events, views: query.views, bots: reader.bots() };
    let mut feed = wishes.open(&talon, &reader, query.cursor.as_deref(), false).await?;
    let mut news = feed.page(PAGE_VERSIONS).await?;
    reader.step_aside();
    while matches!(news[..], [News::Ready { is_fresh: false, .. }]) && timeout_at(until, feed.stirred()).await.is_ok() {
        news.extend(feed.page(PAGE_VERSIONS).await?);
    }
    reader.charge(Cost::VersionsRead(news.iter().map(News::weight).sum::<usize>() as i64));
    let updates = news.iter().filter_map(|news| wishes.update(news)).collect();
    Ok(packed(&UpdatePage { updates, cursor: feed.cursor().map(Cursor::to_string).unwrap_or_default() }, &reader))
}
