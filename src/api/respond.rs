//! Answers as HTTP responses.

use actix_web::{
    HttpResponse, HttpResponseBuilder,
    http::{
        StatusCode,
        header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, HeaderValue, LOCATION},
    },
};
use serde::Serialize;

use super::{language::Language, problem::Result};
use crate::{error::Error, service::Reply, table::Version};

/// Room for a view, so that writing one takes a single allocation.
const USUAL_BYTES: usize = 2048;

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
    response.insert_header((CONTENT_TYPE, HeaderValue::from_static("application/json"))).body(bytes)
}

pub fn created(body: &impl Serialize) -> HttpResponse {
    with_json(&mut private(StatusCode::CREATED), body)
}

pub fn ok(body: &impl Serialize) -> HttpResponse {
    with_json(&mut private(StatusCode::OK), body)
}

pub fn no_content() -> HttpResponse {
    HttpResponse::NoContent().finish()
}

pub fn not_modified(version: Version) -> HttpResponse {
    private(StatusCode::NOT_MODIFIED).insert_header((ETAG, format!("\"{version}\""))).finish()
}

pub fn view(Reply { game, seat, created }: Reply, language: &Language) -> Result<HttpResponse> {
    let view = game.view(seat.ok_or(Error::NoSuchGame)?, &language.bots)?;
    let mut response = private(if created { StatusCode::CREATED } else { StatusCode::OK });
    if created {
        response.insert_header((LOCATION, format!("/v1/games/{}", game.id)));
    }
    Ok(with_json(response.insert_header((ETAG, format!("\"{}\"", game.version))), &view))
}
