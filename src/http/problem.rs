//! Errors as RFC 9457 problems, in the reader's language.

use actix_web::http::StatusCode;
use actix_web::http::header::{ALLOW, CACHE_CONTROL, RETRY_AFTER, WWW_AUTHENTICATE};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use serde_json::{Map, Value};
use talon_engine::words::Language;
use utoipa::ToSchema;

use crate::common::error::{Error, Problem};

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
    /// Tells a person what to do, in their language.
    #[schema(examples("You must follow suit: play one of king of bells, ober of bells."))]
    detail: String,
    /// The values behind `detail`, by their canonical names.
    #[schema(value_type = HashMap<String, Value>)]
    params: Map<String, Value>,
    /// A JSON Pointer to the field of the request's body that is at fault, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(examples("/card"))]
    pointer: Option<&'a str>,
}

impl Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    pub fn respond(&self, language: &Language) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        let params = self.message.plain_params();
        match (self.status, self.code) {
            (401, "token_expired") => response.insert_header((WWW_AUTHENTICATE, "Bearer error=\"invalid_token\"")),
            (401, _) => response.insert_header((WWW_AUTHENTICATE, "Bearer")),
            (405, _) => response.insert_header((ALLOW, params["allowed"].as_str().unwrap_or_default())),
            // The rest of the body is not worth waiting for.
            (408 | 413, _) => response.force_close(),
            (429 | 503, _) => response.insert_header((RETRY_AFTER, params["retry_after"].to_string())),
            _ => &mut response,
        };
        response.insert_header((CACHE_CONTROL, "no-store")).content_type(format!("{PROBLEM_JSON}; charset=utf-8")).json(
            ProblemBody {
                r#type: "about:blank",
                title: self.status_code().canonical_reason().unwrap_or_default(),
                status: self.status,
                code: self.code,
                detail: language.word(&self.message),
                params,
                pointer: self.message.pointer.as_deref(),
            },
        )
    }
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        Problem::from(self.clone()).status_code()
    }

    fn error_response(&self) -> HttpResponse {
        HttpResponse::new(self.status_code())
    }
}
