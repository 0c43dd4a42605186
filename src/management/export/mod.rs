//! All that is stored about a player, in one answer.

mod records;
mod writer;

use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_ENCODING};
use actix_web::web::Data;
use futures_util::stream;
use records::ExportedRecord;
use serde::Serialize;
use talon_engine::id::PlayerId;
use talon_engine::table::{Event, GameView};
use utoipa::ToSchema;
use writer::Writer;

use crate::auth::AuditEntry;
use crate::base::Actor;
use crate::base::Player;
use crate::common::error::{Error, Result};
use crate::features::player_data::{self, DataEntry};
use crate::http::{AccountHolder, Admission, Cost, Operator, PathId, Purpose, Reader, Throttle};
use crate::management::accounts::Accounts;
use crate::services::ratings::{Ratings, Stats};
use crate::store::{Tx, players};

/// Sending is the only part of an export that the threads which serve moves do.
const BYTES_A_SECOND: f64 = 8e6;

#[derive(Serialize, ToSchema)]
pub struct Export<'a> {
    player: Player,
    stats: Stats,
    /// What they and the operator have stored under keys.
    data: Vec<DataEntry>,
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

type Sources = (Data<Accounts>, Data<Ratings>);

/// `admission` is held until the answer has been sent. Without one, there is no limit on its pace.
async fn export(
    (accounts, ratings): Sources,
    reader: &Reader,
    asker: Actor,
    player: PlayerId,
    admission: Option<Admission>,
) -> Result<HttpResponse> {
    let records = accounts.base.store.bulk().read(move |conn| records::of_player(conn, player)).await?;
    let head = Export {
        player: accounts.player(player).await?,
        stats: ratings.stats(player).await?,
        data: player_data::all_of(&accounts.base, player).await?,
        records,
        games: Vec::new(),
    };
    let writer = Writer::new(accounts.games.clone(), asker, &head, reader.bots(), reader.accepts_gzip());
    // A failure cuts the answer short, so that a part is never taken for the whole.
    let body = stream::try_unfold((writer, admission), async |(mut writer, admission)| {
        let Some(part) = writer.next_part().await? else { return Ok::<_, Error>(None) };
        if admission.is_some() && !part.is_empty() {
            tokio::time::sleep(Duration::from_secs_f64(part.len() as f64 / BYTES_A_SECOND)).await;
        }
        Ok(Some((part, (writer, admission))))
    });
    let mut response = HttpResponse::Ok();
    if reader.accepts_gzip() {
        response.insert_header((CONTENT_ENCODING, "gzip"));
    }
    Ok(response
        .content_type("application/json; charset=utf-8")
        .insert_header((CACHE_CONTROL, "no-store"))
        .streaming(body))
}

/// Get all that is stored about the caller.
///
/// It has every game of theirs, with its events, so it may be long: accept gzip. It has no token, and no card that they
/// could not see. A suspended player may ask for it too.
#[utoipa::path(get, path = "/v1/players/me/export", tag = "players",
    responses((status = 200, description = "The caller's data.", body = Export)))]
pub async fn export_me(
    sources: Sources,
    throttle: Data<Throttle>,
    reader: Reader,
    AccountHolder(caller): AccountHolder,
) -> Result<HttpResponse> {
    reader.charge(Cost::Export);
    reader.release_slot();
    let admission = throttle.admit(caller.player.into(), Purpose::Exports).await?;
    export(sources, &reader, caller.player.into(), caller.player, admission).await
}

/// Get all that is stored about a player, on their behalf.
///
/// It is what they would get themselves, without the games that are not yet over.
#[utoipa::path(get, path = "/v1/admin/players/{id}/export", tag = "operator", security(("operator" = [])),
    params(("id" = PlayerId, Path)), responses((status = 200, description = "The player's data.", body = Export), (status = 403, description = "`forbidden`")))]
pub async fn export_player(
    sources: Sources,
    Operator(author): Operator,
    reader: Reader,
    PathId(id): PathId<PlayerId>,
) -> Result<HttpResponse> {
    author.require_right_to_act()?;
    let base = &sources.0.base;
    let entry = AuditEntry::new(&author, "export", String::new(), base.clock.now());
    let record =
        move |tx: &mut Tx| players::player(tx, id)?.ok_or(Error::NoSuchPlayer).and_then(|_| entry.write(tx, id));
    base.store.write(record).await?;
    export(sources, &reader, Actor::Operator, id, None).await
}
