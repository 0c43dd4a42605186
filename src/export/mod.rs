//! All that is stored about a player, in one answer. It is sent a game at a time, at the pace of their streams.

mod records;

use std::collections::VecDeque;

use actix_web::HttpResponse;
use actix_web::http::header::CACHE_CONTROL;
use actix_web::web::{Bytes, Data};
use futures_util::{StreamExt, stream};
use records::ExportedRecord;
use serde::Serialize;
use talon_engine::id::PlayerId;
use talon_engine::rules::Viewer;
use talon_engine::table::{BotNames, Event, Game, GameView};
use utoipa::ToSchema;

use crate::accounts::{Accounts, Player};
use crate::auth::Caller;
use crate::base::Paging;
use crate::error::Result;
use crate::games::{GameQuery, Games};
use crate::http::{Cost, Meter, Reader, to_json};
use crate::ratings::{Ratings, Stats};

const GAMES_AT_ONCE: u32 = 20;
/// What closes an [`Export`], after its last game.
const ENDING: &[u8] = b"]}";

#[derive(Serialize, ToSchema)]
pub struct Export<'a> {
    player: Player,
    stats: Stats,
    /// Everything else that is not a game.
    records: Vec<ExportedRecord>,
    /// Newest first.
    games: Vec<ExportedGame<'a>>,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedGame<'a> {
    view: GameView<'a>,
    /// All of them, as the player may see them.
    events: Vec<Event<'a>>,
}

/// Goes through a player's games.
struct Exporter {
    games: Data<Games>,
    player: PlayerId,
    bots: &'static BotNames,
    meter: Option<Meter>,
    page: VecDeque<Game>,
    /// `None` once the last page has been read.
    next_page: Option<Paging>,
}

impl Exporter {
    async fn next_game(&mut self) -> Result<Option<Bytes>> {
        let (player, bots) = (self.player, self.bots);
        while self.page.is_empty()
            && let Some(paging) = self.next_page
        {
            let (page, cursor) =
                self.games.of_player(player, GameQuery { status: None, my_turn: None, paging }).await?;
            (self.page, self.next_page) = (page.into(), cursor.map(|_| Paging { before: cursor, ..paging }));
        }
        let Some(game) = self.page.pop_front() else { return Ok(None) };
        let names = self.games.base.names(game.named_players(), bots).await?;
        let write = move |game: &Game, log: &[_]| {
            let seat = game.seat_of(player)?;
            Ok(to_json(&ExportedGame {
                view: game.view(seat, &names)?,
                events: game.events(log, Viewer::Seat(seat), &names)?,
            }))
        };
        let json = self.games.with_whole_log(player, game.into(), write).await?;
        if let Some(meter) = &self.meter {
            tokio::time::sleep_until(meter.charge(json.len(), false).into()).await;
        }
        Ok(Some(json))
    }
}

/// Get all that is stored about the caller.
///
/// It has every game of theirs, with its events, so it may be long. It has no token, and no card that they could not see.
#[utoipa::path(get, path = "/v1/players/me/export", tag = "players",
    responses((status = 200, description = "The caller's data.", body = Export)))]
pub async fn export_me(
    (accounts, ratings, games): (Data<Accounts>, Data<Ratings>, Data<Games>),
    reader: Reader,
    Caller { player, .. }: Caller,
) -> Result<HttpResponse> {
    reader.charge(Cost::Export);
    let records = games.base.store.bulk().read(move |conn| records::of_player(conn, player)).await?;
    let (own, stats) = (accounts.player(player).await?, ratings.stats(player).await?);
    let mut opening = to_json(&Export { player: own, stats, records, games: Vec::new() });
    opening.truncate(opening.len() - ENDING.len());
    reader.step_aside();

    let next_page = Some(Paging { before: None, limit: GAMES_AT_ONCE });
    let exporter =
        Exporter { games, player, bots: reader.bots(), meter: reader.meter(player), page: VecDeque::new(), next_page };
    // A failure cuts the answer short, so that a part is never taken for the whole.
    let each =
        stream::try_unfold(exporter, async |mut exporter| Ok(exporter.next_game().await?.map(|json| (json, exporter))));
    let listed = each.enumerate().map(|(place, json): (_, Result<Bytes>)| {
        json.map(|json| if place == 0 { json } else { [b",", &json[..]].concat().into() })
    });
    let body = stream::iter([Ok(opening)]).chain(listed).chain(stream::iter([Ok(Bytes::from_static(ENDING))]));
    Ok(HttpResponse::Ok()
        .content_type("application/json; charset=utf-8")
        .insert_header((CACHE_CONTROL, "no-store"))
        .streaming(body))
}
