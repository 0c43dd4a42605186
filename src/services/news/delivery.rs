//! The two ways that a feed reaches its reader: a long poll, and a stream of Server-Sent Events.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_ENCODING};
use actix_web::web::Bytes;
use futures_util::stream;
use serde::Serialize;
use talon_engine::id::GameId;
use talon_engine::table::{Game, Version};
use tokio::time::{Instant, Sleep, sleep, timeout_at};

use super::News;
use super::access::Role;
use super::feed::{Feed, Item};
use super::hub::Waking;
use crate::auth::Grant;
use crate::common::error::{Error, Outage, Result};
use crate::http::{Gzip, Meter, Reader, write_json};

/// OkHttp gives up after ten silent seconds.
const KEEP_ALIVE: Duration = Duration::from_secs(7);

/// Waits for mail and takes it in. False if none has come by then.
pub async fn await_mail(feed: &mut Feed, reader: &Reader, until: Instant) -> Result<bool> {
    reader.release_slot();
    if Instant::now() >= until || timeout_at(until, feed.listener.woken()).await.is_err() {
        return Ok(false);
    }
    feed.refresh().await.map(|()| true)
}

impl News {
    /// The game once it is past version `after`, which by default is the present one, or as it stands after `wait`.
    pub async fn await_game(
        self: &Arc<Self>,
        reader: &Reader,
        (grant, role): (Grant, Role),
        id: GameId,
        after: Option<Version>,
        wait: Duration,
    ) -> Result<Arc<Game>> {
        let long_poll = async {
            let until = Instant::now() + wait;
            let listener = self.listen(grant, Waking::of(role, false))?;
            let (mut feed, mut game) = Feed::of_game(self, listener, (role, id), None, reader.bots()).await?;
            let (id, after) = (game.id, after.unwrap_or(game.version));
            while game.id == id && game.version <= after {
                match feed.next().await? {
                    Some(Item::Game(news)) => game = news.game,
                    _ if await_mail(&mut feed, reader, until).await? => {}
                    _ => break,
                }
            }
            Ok(game)
        };
        if !wait.is_zero() {
            match Box::pin(long_poll).await {
                Err(Error::Unavailable(Outage::Shutdown)) => {}
                outcome => return outcome,
            }
        }
        self.look_at(grant.caller.player, role, id).await
    }
}

/// Ends a message of a stream.
pub fn write_data(out: &mut Vec<u8>, data: &impl Serialize) {
    out.extend_from_slice(b"data: ");
    write_json(out, data);
    out.extend_from_slice(b"\n\n");
}

struct Stream<W> {
    feed: Feed,
    /// Writes some of the feed's news, and says whether the stream goes on.
    write: W,
    gzip: Option<Gzip>,
    keep_alive: Pin<Box<Sleep>>,
    opening: Option<Vec<u8>>,
    goes_on: bool,
    meter: Option<Meter>,
    /// The stream's rate limit lets it send again at this time.
    clear_at: Instant,
}

impl<W: AsyncFnMut(&mut Feed, &mut Vec<u8>) -> Result<bool>> Stream<W> {
    /// `None` ends the stream. After a failure the client reconnects, and resumes where it was.
    async fn text(&mut self) -> Option<Vec<u8>> {
        let mut out = self.opening.take().unwrap_or_default();
        while out.is_empty() && self.goes_on {
            if self.feed.backlog() == 0 {
                tokio::select! {
                    biased;
                    () = self.feed.listener.woken() => {}
                    () = &mut self.keep_alive => {
                        self.keep_alive.as_mut().reset(Instant::now() + KEEP_ALIVE);
                        out.extend_from_slice(b": keep-alive\n\n");
                    }
                }
                self.feed.refresh().await.ok()?;
            }
            if self.feed.backlog() > 0 {
                self.goes_on = (self.write)(&mut self.feed, &mut out).await.ok()?;
            }
        }
        Some(out).filter(|out| !out.is_empty())
    }

    async fn chunk(&mut self) -> Option<Vec<u8>> {
        if self.clear_at > Instant::now() {
            tokio::time::sleep_until(self.clear_at).await;
        }
        let text = self.text().await;
        if let (Some(text), Some(meter)) = (&text, &self.meter) {
            self.clear_at = meter.charge(text.len(), self.gzip.is_some()).into();
        }
        match (text, &mut self.gzip) {
            (Some(text), Some(gzip)) => Some(gzip.pack(&text)),
            (Some(text), None) => Some(text),
            (None, gzip) => {
                self.goes_on = false;
                gzip.take().map(|gzip| gzip.ending())
            }
        }
    }
}

/// Sends `opening`, and then, if the stream `goes_on`, whatever `write` makes of the feed's news.
pub fn stream_of(
    reader: &Reader,
    feed: Feed,
    (opening, goes_on): (&[u8], bool),
    write: impl AsyncFnMut(&mut Feed, &mut Vec<u8>) -> Result<bool> + 'static,
) -> HttpResponse {
    reader.release_slot();
    let (gzip, goes_on) = (reader.gzip(), goes_on && reader.wants_body());
    let mut response = HttpResponse::Ok();
    response.content_type("text/event-stream; charset=utf-8").insert_header((CACHE_CONTROL, "no-store, no-transform"));
    // nginx would otherwise hold the messages back.
    response.insert_header(("x-accel-buffering", "no"));
    if gzip.is_some() {
        response.insert_header((CONTENT_ENCODING, "gzip"));
    }
    let keep_alive = Box::pin(sleep(KEEP_ALIVE));
    let opening = Some([b"retry: 1000\n\n", opening].concat());
    let (meter, clear_at) = (reader.meter(feed.listener.player()), Instant::now());
    let stream = Box::new(Stream { feed, write, gzip, keep_alive, opening, goes_on, meter, clear_at });
    let chunks = stream::unfold(stream, async |mut stream| {
        Some((Ok::<_, Infallible>(Bytes::from(stream.chunk().await?)), stream))
    });
    response.insert_header(("x-accel-buffering", "no")).streaming(chunks)
}
