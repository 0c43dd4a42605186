//! Opening a stream from a browser, whose `EventSource` cannot send a token.

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;
use talon_engine::id::Id;
use utoipa::ToSchema;

use crate::auth::{Caller, Gate, Grant, TICKET_SECONDS};
use crate::error::Result;
use crate::http::{GameId, admit, authenticate, ok};
use crate::news::News;

#[derive(Serialize, ToSchema)]
pub struct Ticket {
    ticket: String,
    /// Seconds in which to open the stream, which may then stay open.
    expires_in: i64,
}

impl Ticket {
    fn issue(gate: &Gate, caller: Caller, subject: Id) -> Ticket {
        Ticket { ticket: gate.tokens.issue_ticket(caller, subject), expires_in: TICKET_SECONDS }
    }
}

/// Get a short-lived ticket that opens this game's stream and nothing else.
///
/// For a browser's `EventSource`, which cannot send a header.
#[utoipa::path(get, path = "/v1/games/{id}/ticket", tag = "events", params(GameId),
    responses((status = 200, description = "Pass it to the stream as `?ticket=`.", body = Ticket)))]
pub async fn get_ticket(news: Data<News>, caller: Caller, GameId(id): GameId) -> Result<HttpResponse> {
    news.games.seat(caller.player, id).await?;
    Ok(ok(&Ticket::issue(&news.gate, caller, id)))
}

/// What a ticket for the player's own stream is issued for. No game has this id.
pub(super) const OWN_STREAM: Id = Id(0);

/// Get a short-lived ticket that opens the caller's stream and nothing else.
///
/// For a browser's `EventSource`, which cannot send a header.
#[utoipa::path(get, path = "/v1/players/me/ticket", tag = "events",
    responses((status = 200, description = "Pass it to the stream as `?ticket=`.", body = Ticket)))]
pub async fn get_own_ticket(news: Data<News>, caller: Caller) -> HttpResponse {
    ok(&Ticket::issue(&news.gate, caller, OWN_STREAM))
}

/// By a ticket for `subject`, or else by the bearer token.
pub(super) async fn sign_in(gate: &Gate, request: &HttpRequest, ticket: Option<&str>, subject: Id) -> Result<Grant> {
    match ticket {
        Some(ticket) => admit(request, gate.authenticate_ticket(ticket, subject).await?).await,
        None => authenticate(request).await,
    }
}
