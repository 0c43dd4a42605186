//! The routes for tournaments.

pub mod entrants;
pub mod organisers;

use actix_web::HttpResponse;
use actix_web::http::header::ETAG;

use super::Tournaments;
use super::tournament::Tournament;
use crate::base::{Actor, Lane};
use crate::error::{Fault, Result};
use crate::http::{Cost, Reader, packed_json, to_json};
use crate::store::players;

/// With more entrants and pairings than this, it is written away from the threads that serve moves.
const SMALL: usize = 300;

async fn show(
    tournaments: &Tournaments,
    tournament: Tournament,
    caller: impl Into<Actor>,
    reader: &Reader,
) -> Result<HttpResponse> {
    let (contest, tag) = (&tournament.contest, format!("\"{}\"", tournament.row.version));
    let size = contest.entries.len() + contest.rounds.iter().map(|round| round.pairings.len()).sum::<usize>();
    reader.charge(Cost::Listed(size / 4));
    let ids: Vec<_> = tournament.entrants().collect();
    let accounts = tournaments.store().bulk().read(move |conn| players::players(conn, &ids)).await?;
    let write = move |_| tournament.view(&accounts).map(|view| to_json(&view));
    let json =
        if size > SMALL { tournaments.games.base.thinkers.run(Lane::Records, caller, write).await? } else { write(1) };
    let mut response = packed_json(json?, reader);
    response.headers_mut().insert(ETAG, tag.try_into().map_err(|_| Fault::Internal)?);
    Ok(response)
}
