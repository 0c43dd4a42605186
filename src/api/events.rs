//! A game's past: its events, score sheet and record.

use actix_web::HttpResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    Talon,
    extract::{GameId, Query, Reader, within},
    games::long_poll,
    problem::Result,
    respond::{ok, packed, rendered, to_json},
    shares::Cost,
};
use crate::{
    auth::Caller,
    games::Viewer,
    limits,
    table::{Event, Game, Record, ScoreSheet, Version},
};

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
    has_more: bool,
}

impl EventsQuery {
    /// After which version, and how many.
    pub fn range(&self) -> Result<(Version, Version)> {
        Ok((self.after.unwrap_or(0).into(), within("limit", self.limit, 100, 1..=limits::EVENT_PAGE_SIZE)?.into()))
    }
}

pub async fn event_page(
    talon: &Talon,
    reader: &Reader,
    game: &Game,
    viewer: Viewer,
    (after, limit): (Version, Version),
) -> Result<HttpResponse> {
    let log = talon.games.log(game, after, limit).await?;
    reader.charge(Cost::VersionsRead(log.len() as i64));
    let events = game.events(&log, viewer, reader.bots())?;
    let next_after = log.last().map_or(after, |(version, _)| *version);
    Ok(packed(&EventPage { events, next_after, has_more: next_after < game.version }, reader))
}

/// List what happened after a version, as the caller may see it.
#[utoipa::path(get, path = "/v1/games/{id}/events", tag = "events", params(GameId, EventsQuery),
    responses((status = 200, description = "A page of events, oldest first.", body = EventPage)))]
pub async fn list_events(
    talon: Talon,
    caller: Caller,
    reader: Reader,
    GameId(id): GameId,
    Query(query): Query<EventsQuery>,
) -> Result<HttpResponse> {
    let (after, limit) = query.range()?;
    let (game, seat) = long_poll(&talon, &reader, caller.player, id, Some(after), query.wait).await?;
    event_page(&talon, &reader, &game, Viewer::Seat(seat), (after, limit)).await
}

/// Get the score sheet so far.
#[utoipa::path(get, path = "/v1/games/{id}/scores", tag = "events", params(GameId),
    responses((status = 200, description = "One line for each deal or round.", body = ScoreSheet)))]
pub async fn get_scores(talon: Talon, reader: Reader, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    let (game, _) = talon.games.seat(caller.player, id).await?;
    reader.charge(Cost::VersionsRead(game.version));
    let sheet = talon.games.with_whole_log(caller.player, game, ScoreSheet::of);
    Ok(ok(&sheet.await?))
}

/// Get everything needed to replay and verify a game that is over.
#[utoipa::path(get, path = "/v1/games/{id}/record", tag = "events", params(GameId),
    responses((status = 200, description = "The record.", body = Record), (status = 409, description = "`game_not_over`")))]
pub async fn get_record(talon: Talon, reader: Reader, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    let (game, _) = talon.games.seat(caller.player, id).await?;
    game.unless_over()?;
    reader.charge(Cost::VersionsRead(game.version));
    let bots = reader.bots();
    let record =
        talon.games.with_whole_log(caller.player, game, |game, log| Ok(to_json(&Record::of(game, log, bots)?)));
    Ok(rendered(record.await?))
}
