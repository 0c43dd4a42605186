//! Opening a stream from a browser, whose `EventSource` cannot send a token.

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;
use talon_engine::id::GameId;
use utoipa::ToSchema;

use crate::auth::{Authenticator, Caller, Grant, TICKET_SECONDS};
use crate::common::error::Result;
use crate::http::{GameIdInPath, admit, authenticate, ok};
use crate::services::news::News;
use crate::services::news::access::Role;

#[derive(Serialize, ToSchema)]
pub struct Ticket {
    /// For the stream's `ticket` parameter.
    ticket: String,
    /// Seconds in which to open the stream, which may then stay open, and reconnect.
    expires_in: i64,
}

impl Ticket {
    fn issue(authenticator: &Authenticator, caller: Caller, subject: Option<GameId>) -> Ticket {
        Ticket { ticket: authenticator.tokens.issue_ticket(caller, subject), expires_in: TICKET_SECONDS }
    }
}

/// Get a short-lived ticket that opens this game's stream, or its watchers', and nothing else.
///
/// For a browser's `EventSource`, which cannot send a header.
#[utoipa::path(get, path = "/v1/games/{id}/ticket", tag = "events", params(GameIdInPath),
    responses((status = 200, description = "Pass it to the stream as `?ticket=`.", body = Ticket)))]
pub async fn get_ticket(news: Data<News>, caller: Caller, GameIdInPath(id): GameIdInPath) -> Result<HttpResponse> {
    if let Err(no_seat) = news.look_at(caller.player, Role::Player, id).await {
        news.look_at(caller.player, Role::Spectator, id).await.map_err(|_| no_seat)?;
    }
    Ok(ok(&Ticket::issue(&news.authenticator, caller, Some(id))))
}

/// Get a short-lived ticket that opens the caller's stream and nothing else.
///
/// For a browser's `EventSource`, which cannot send a header.
#[utoipa::path(get, path = "/v1/players/me/ticket", tag = "events",
    responses((status = 200, description = "Pass it to the stream as `?ticket=`.", body = Ticket)))]
pub async fn get_own_ticket(news: Data<News>, caller: Caller) -> HttpResponse {
    ok(&Ticket::issue(&news.authenticator, caller, None))
}

/// Who opens a stream, and where they had got to.
pub(super) struct Opening {
    pub grant: Grant,
    /// The id of the last message that they have.
    pub last_id: Option<String>,
    /// What follows each id. An `EventSource` connects again with its old ticket and its last id, so with a ticket,
    /// this is the proof that keeps the ticket good.
    pub id_suffix: String,
}

impl Opening {
    /// By a ticket for that game or, with none, for the player's own stream; or else by the bearer token. `in_query` is for a client that cannot set `Last-Event-ID`.
    pub async fn of(
        authenticator: &Authenticator,
        request: &HttpRequest,
        ticket: Option<&str>,
        subject: Option<GameId>,
        in_query: Option<String>,
    ) -> Result<Opening> {
        let header =
            request.headers().get("last-event-id").filter(|id| !id.is_empty()).map(|id| id.to_str().unwrap_or("?"));
        let text = header.or(in_query.as_deref()).unwrap_or_default().trim();
        let (last_id, proof) = text.split_once('~').map_or((text, None), |(id, proof)| (id, Some(proof)));
        let grant = match ticket {
            Some(ticket) => admit(request, authenticator.authenticate_ticket(ticket, subject, proof).await?).await?,
            None => authenticate(request).await?,
        };
        let id_suffix = ticket.map(|ticket| format!("~{}", authenticator.tokens.proof_of(ticket))).unwrap_or_default();
        Ok(Opening { grant, last_id: Some(last_id.to_owned()).filter(|id| !id.is_empty()), id_suffix })
    }

    /// Gives the proof at once, in case the stream drops before its first message. `last_id` must have been checked.
    pub fn greeting(&self) -> Vec<u8> {
        let id = self.last_id.as_deref().unwrap_or_default();
        if self.id_suffix.is_empty() { Vec::new() } else { format!("id: {id}{}\n\n", self.id_suffix).into() }
    }
}
