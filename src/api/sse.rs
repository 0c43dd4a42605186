//! What all streams of Server-Sent Events share: their headers, keep-alives, compression and revocation.

use std::{convert::Infallible, pin::Pin, time::Duration};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{
        Method,
        header::{CACHE_CONTROL, CONTENT_ENCODING},
    },
    web::Bytes,
};
use futures_util::stream;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, Sleep, sleep};
use utoipa::ToSchema;

use super::{
    Talon,
    extract::{admit, authenticate},
    gzip::Gzip,
    problem::Result,
    respond::write_json,
};
use crate::{id::Id, service::Grant};

/// Well inside the idle timeouts of common proxies.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Views {
    All,
    Turn,
}

pub trait Source: 'static {
    /// Returns when there may be something to write, or with false if the stream is to end. It may be cancelled.
    async fn stirred(&mut self) -> bool;
    /// Writes whatever there is.
    async fn write(&mut self, out: &mut Vec<u8>) -> Result<()>;
}

/// Ends a message.
pub fn write_data(out: &mut Vec<u8>, data: &impl Serialize) {
    out.extend_from_slice(b"data: ");
    write_json(out, data);
    out.extend_from_slice(b"\n\n");
}

pub fn last_event_id(request: &HttpRequest) -> Option<&str> {
    request.headers().get("last-event-id").filter(|id| !id.is_empty()).map(|id| id.to_str().unwrap_or_default())
}

/// By a ticket for `subject`, or else by the bearer token.
pub async fn sign_in(talon: &Talon, request: &HttpRequest, ticket: Option<&str>, subject: Id) -> Result<Grant> {
    match ticket {
        Some(ticket) => admit(request, talon.accounts.authenticate_ticket(ticket, subject).await?).await,
        None => authenticate(request).await,
    }
}

struct Stream<S> {
    talon: Talon,
    grant: Grant,
    source: S,
    gzip: Option<Gzip>,
    keep_alive: Pin<Box<Sleep>>,
    opening: Option<Vec<u8>>,
    is_over: bool,
}

impl<S: Source> Stream<S> {
    /// `None` ends the stream. After a failure the client reconnects, and resumes where it was.
    async fn text(&mut self) -> Option<Vec<u8>> {
        let mut out = self.opening.take().unwrap_or_default();
        while out.is_empty() && !self.is_over {
            let is_idle = tokio::select! {
                biased;
                goes_on = self.source.stirred() => goes_on.then_some(false)?,
                () = &mut self.keep_alive => true,
            };
            match self.talon.accounts.reconfirm(&mut self.grant).await {
                Ok(()) => self.source.write(&mut out).await.ok()?,
                Err(error) if is_idle && error.is_unavailable() => {}
                Err(_) => return None,
            }
            if is_idle {
                self.keep_alive.as_mut().reset(Instant::now() + KEEP_ALIVE);
                out.extend_from_slice(b": keep-alive\n\n");
            }
        }
        Some(out).filter(|out| !out.is_empty())
    }

    async fn chunk(&mut self) -> Option<Vec<u8>> {
        match (self.text().await, &mut self.gzip) {
            (Some(text), Some(gzip)) => Some(gzip.pack(&text)),
            (Some(text), None) => Some(text),
            (None, gzip) => {
                self.is_over = true;
                gzip.take().map(|gzip| gzip.ending())
            }
        }
    }
}

/// Sends `backlog`, then whatever `source` has.
pub fn respond(request: &HttpRequest, talon: Talon, grant: Grant, source: impl Source, backlog: &[u8]) -> HttpResponse {
    let (gzip, is_over) = (Gzip::if_accepted(request), request.method() == Method::HEAD);
    let mut response = HttpResponse::Ok();
    response.content_type("text/event-stream").insert_header((CACHE_CONTROL, "no-store, no-transform"));
    if gzip.is_some() {
        response.insert_header((CONTENT_ENCODING, "gzip"));
    }
    let (keep_alive, opening) = (Box::pin(sleep(KEEP_ALIVE)), Some([b"retry: 1000\n\n", backlog].concat()));
    let stream = Box::new(Stream { talon, grant, source, gzip, keep_alive, opening, is_over });
    let chunks = stream::unfold(stream, async |mut stream| {
        Some((Ok::<_, Infallible>(Bytes::from(stream.chunk().await?)), stream))
    });
    response.insert_header(("x-accel-buffering", "no")).streaming(chunks)
}
