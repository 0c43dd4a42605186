//! Replies and problems as HTTP responses.

use actix_web::{
    HttpRequest, HttpResponse, HttpResponseBuilder, Responder, ResponseError,
    body::BoxBody,
    http::{
        StatusCode,
        header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, HeaderValue, LOCATION, RETRY_AFTER, WWW_AUTHENTICATE},
    },
};
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::{problem::Problem, service::Reply, table::Version};

pub const PROBLEM_JSON: &str = "application/problem+json";

/// What went wrong, as RFC 9457 describes.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody<'a> {
    #[schema(examples("about:blank"))]
    r#type: &'a str,
    #[schema(examples("Unprocessable Entity"))]
    title: &'a str,
    #[schema(examples(422))]
    status: u16,
    /// Stable: programs may rely on it.
    #[schema(examples("must_follow_suit"))]
    code: &'a str,
    /// Tells a person what to do.
    #[schema(examples("You must follow suit: play one of king-bells, ober-bells."))]
    detail: &'a str,
}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(seconds) = self.retry_after_seconds {
            response.insert_header((RETRY_AFTER, seconds));
        }
        match (self.status, self.code) {
            (401, "token_expired") => response.insert_header((WWW_AUTHENTICATE, "Bearer error=\"invalid_token\"")),
            (401, _) => response.insert_header((WWW_AUTHENTICATE, "Bearer")),
            // The rest of the body is not worth waiting for.
            (408 | 413, _) => response.force_close(),
            _ => &mut response,
        };
        let title = self.status_code().canonical_reason().unwrap_or_default();
        let body =
            ProblemBody { r#type: "about:blank", title, status: self.status, code: self.code, detail: &self.detail };
        response.content_type(PROBLEM_JSON).json(body)
    }
}

/// Answers are for one player at one moment, so no cache may keep them.
fn private(status: StatusCode) -> HttpResponseBuilder {
    let mut response = HttpResponse::build(status);
    response.insert_header((CACHE_CONTROL, HeaderValue::from_static("no-store")));
    response
}

pub fn json(status: StatusCode, body: &impl Serialize) -> HttpResponse {
    private(status).json(body)
}

pub fn ok(body: &impl Serialize) -> HttpResponse {
    json(StatusCode::OK, body)
}

/// JSON that is rendered already, as an item of a list.
pub fn embed(json: &[u8]) -> Option<Box<RawValue>> {
    serde_json::from_slice(json).ok()
}

pub fn not_modified(version: Version) -> HttpResponse {
    private(StatusCode::NOT_MODIFIED).insert_header((ETAG, format!("\"{version}\""))).finish()
}

impl Responder for Reply {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        let mut response = private(if self.created { StatusCode::CREATED } else { StatusCode::OK });
        if self.created {
            response.insert_header((LOCATION, format!("/v1/games/{}", self.game)));
        }
        response.insert_header((CONTENT_TYPE, HeaderValue::from_static("application/json")));
        response.insert_header((ETAG, format!("\"{}\"", self.version))).body(self.body)
    }
}
