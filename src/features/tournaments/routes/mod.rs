//! The routes for tournaments.

pub mod entrants;
pub mod organisers;

use actix_web::HttpResponse;
use actix_web::http::header::ETAG;

use talon_engine::id::TournamentId;

use super::{Tournaments, WhichPage};
use crate::common::error::{RequestError, Result};
use crate::http::{Cost, Reader};
use crate::store::schema::TournamentRow;
use crate::store::tournaments;

async fn show(
    tournaments: &Tournaments,
    row: &TournamentRow,
    page: WhichPage,
    reader: &Reader,
) -> Result<HttpResponse> {
    let (json, version) = tournaments.page(row, page).await?;
    let mut response = json.respond(reader);
    response.headers_mut().insert(ETAG, format!("\"{version}\"").try_into().map_err(|_| RequestError::Internal)?);
    Ok(response)
}

/// Before the change is tried, so that one which is refused or changes nothing is paid for too.
async fn charge_for_change(of: &Tournaments, id: TournamentId, reader: &Reader) -> Result<()> {
    reader.charge(Cost::TournamentChanged { entrants: count_entrants(of, id).await? });
    Ok(())
}

async fn charge_for_start_or_cancellation(of: &Tournaments, id: TournamentId, reader: &Reader) -> Result<()> {
    reader.charge(Cost::TournamentGamesChanged { entrants: count_entrants(of, id).await? });
    Ok(())
}

async fn count_entrants(of: &Tournaments, id: TournamentId) -> Result<i64> {
    Ok(of.store().read(move |conn| tournaments::find(conn, id)).await?.map_or(0, |row| row.entrants))
}
