//! Answers as HTTP responses.

use actix_web::http::StatusCode;
use actix_web::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, HeaderValue};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};

use serde::Serialize;
use talon_engine::rules::Seat;
use talon_engine::table::{Game, Version};

use super::gzip::gzip;
use super::reader::Reader;
use super::throttle::Cost;
use crate::base::Actor;
use crate::common::error::{Error, Result};
use crate::games::{Games, Reply, StoredGame};

/// With no charset, Dart reads any body as Latin-1.
const JSON: HeaderValue = HeaderValue::from_static("application/json; charset=utf-8");
/// Room for a view, so that writing one takes a single allocation.
const USUAL_BYTES: usize = 2048;
const WORTH_COMPRESSING: usize = 1024;

/// Answers are for one player at one moment, so no cache may keep them.
fn private(status: StatusCode) -> HttpResponseBuilder {
    let mut response = HttpResponse::build(status);
    response.insert_header((CACHE_CONTROL, HeaderValue::from_static("no-store")));
    response
}

pub fn write_json(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(out, value).expect("answers are plain data");
}

fn with_json(response: &mut HttpResponseBuilder, body: &impl Serialize) -> HttpResponse {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    write_json(&mut bytes, body);
    response.insert_header((CONTENT_TYPE, JSON)).body(bytes)
}

pub fn to_json(value: &impl Serialize) -> Bytes {
    serde_json::to_vec(value).expect("answers are plain data").into()
}

pub fn rendered(json: Bytes) -> HttpResponse {
    private(StatusCode::OK).insert_header((CONTENT_TYPE, JSON)).body(json)
}

pub fn created(body: &impl Serialize) -> HttpResponse {
    with_json(&mut private(StatusCode::CREATED), body)
}

pub fn ok(body: &impl Serialize) -> HttpResponse {
    with_json(&mut private(StatusCode::OK), body)
}

/// Like [`ok`], for a page of a list.
pub fn ok_compressed(body: &impl Serialize, reader: &Reader) -> HttpResponse {
    Json::new(to_json(body), reader.accepts_gzip()).respond(reader)
}

/// An answer that is ready to be sent. A long one takes milliseconds to compress, so make that away from the threads
/// that serve moves.
#[derive(Clone)]
pub struct Json {
    plain: Bytes,
    gzipped: Option<Bytes>,
}

impl Json {
    pub fn new(plain: Bytes, is_gzip_wanted: bool) -> Json {
        Json { gzipped: (is_gzip_wanted && plain.len() > WORTH_COMPRESSING).then(|| gzip(&plain)), plain }
    }

    #[cfg(test)]
    pub fn parsed(&self) -> serde_json::Value {
        serde_json::from_slice(&self.plain).unwrap()
    }

    pub fn size(&self) -> usize {
        self.plain.len() + self.gzipped.as_ref().map_or(0, Bytes::len)
    }

    pub fn respond(self, reader: &Reader) -> HttpResponse {
        let gzipped = self.gzipped.filter(|_| reader.accepts_gzip());
        reader.charge(Cost::BytesSent(gzipped.as_ref().unwrap_or(&self.plain).len()));
        let Some(gzipped) = gzipped else { return rendered(self.plain) };
        let mut response = rendered(gzipped);
        response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        response
    }
}

pub fn no_content() -> HttpResponse {
    HttpResponse::NoContent().finish()
}

pub fn not_modified(version: Version) -> HttpResponse {
    private(StatusCode::NOT_MODIFIED).insert_header((ETAG, format!("\"{version}\""))).finish()
}

/// The answer to a move for which `Prefer: return=minimal` was sent.
pub fn minimal(reply: Reply, reader: &Reader) -> HttpResponse {
    reader.charge(Cost::Change(&reply));
    HttpResponse::NoContent().insert_header((ETAG, format!("\"{}\"", reply.game.version))).finish()
}

/// The answer to a change.
pub async fn changed(reply: Reply, reader: &Reader) -> Result<HttpResponse> {
    reader.charge(Cost::Change(&reply));
    view(&reply.game, reply.seat.ok_or(Error::NoSuchGame)?, reader).await
}

pub async fn view(game: &Game, seat: Seat, reader: &Reader) -> Result<HttpResponse> {
    let names = reader.names([game]).await?;
    let view = game.view(seat, &names)?;
    Ok(with_json(private(StatusCode::OK).insert_header((ETAG, format!("\"{}\"", game.version))), &view))
}

/// A finished game as that seat saw it: at one version, or else at its end, with all of its events.
pub async fn replay(
    games: &Games,
    payer: Actor,
    stored: StoredGame,
    seat: Seat,
    at: Option<u32>,
    reader: &Reader,
) -> Result<HttpResponse> {
    let names = reader.names([&*stored]).await?;
    let accepts_gzip = reader.accepts_gzip();
    let json = if let Some(version) = at {
        let (timeline, versions_read) = games.timeline(payer, stored).await?;
        reader.charge(Cost::VersionsRead(versions_read));
        Json::new(timeline.replay_at(version.into(), seat, &names)?.into(), accepts_gzip)
    } else {
        reader.charge(Cost::VersionsRead(stored.version));
        let write = move |game: &Game, log: &[_]| Ok(Json::new(game.replay(log, seat, &names)?.into(), accepts_gzip));
        games.with_whole_log(payer, stored.game, write).await?
    };
    Ok(json.respond(reader))
}
