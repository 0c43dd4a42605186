//! Errors as RFC 9457 problems, in the reader's language.

mod codes;
#[cfg(test)]
mod tests;

use std::fmt;

use actix_web::{
    HttpResponse, ResponseError,
    http::{
        StatusCode,
        header::{ALLOW, CACHE_CONTROL, RETRY_AFTER, WWW_AUTHENTICATE},
    },
};
pub use codes::Fault;
use fluent_bundle::{FluentArgs, FluentValue};
use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::language::Language;
use crate::{cards::AnyCard, text::printable};

pub const PROBLEM_JSON: &str = "application/problem+json";
/// Parsers echo their input, so each text is cut short.
const LONGEST_TEXT: usize = 400;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// A problem before it has words. `observe` gives it those, since it knows the request.
#[derive(Clone, Debug)]
pub struct Problem {
    pub status: u16,
    code: &'static str,
    /// Its id in the message files.
    message: &'static str,
    params: Vec<(&'static str, Param)>,
    pointer: Option<String>,
    /// For the log, never for the client.
    pub cause: Option<Box<str>>,
}

#[derive(Clone, Debug)]
enum Param {
    Number(i64),
    Text(String),
    Names(Vec<String>),
    Card(AnyCard),
    Cards(Vec<AnyCard>),
}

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

fn tame(text: &str, longest: usize) -> String {
    let shown: String = printable(text).chars().take(longest).collect();
    if text.chars().nth(longest).is_some() { shown + "…" } else { shown }
}

impl Problem {
    /// `message` is the code, or `code.case`.
    fn new(status: u16, message: &'static str) -> Problem {
        let code = message.split_once('.').map_or(message, |(code, _)| code);
        Problem { status, code, message, params: Vec::new(), pointer: None, cause: None }
    }

    fn with(mut self, name: &'static str, value: Param) -> Problem {
        self.params.push((name, value));
        self
    }

    fn number(self, name: &'static str, value: impl TryInto<i64>) -> Problem {
        self.with(name, Param::Number(value.try_into().unwrap_or(i64::MAX)))
    }

    fn text(self, name: &'static str, value: &str) -> Problem {
        self.with(name, Param::Text(tame(value, LONGEST_TEXT)))
    }

    fn at(self, pointer: &str) -> Problem {
        Problem { pointer: Some(tame(pointer, LONGEST_TEXT)), ..self }
    }

    /// Points at a field, and lets the message name it.
    fn about(self, pointer: &str) -> Problem {
        self.at(pointer).text("field", pointer.rsplit('/').next().unwrap_or_default())
    }

    /// The same complaint, about a part of the query rather than of the body.
    pub fn in_query(self) -> Problem {
        Problem { pointer: None, ..self }
    }

    pub fn in_path(self) -> Problem {
        Problem { status: 404, code: "not_found", ..self.in_query() }
    }

    fn args(&self, language: &Language) -> FluentArgs<'_> {
        let worded = |param: &Param| match param {
            Param::Number(number) => FluentValue::from(number),
            Param::Text(text) => text.clone().into(),
            Param::Names(names) => names.join(", ").into(),
            Param::Card(card) => language.card(*card).into(),
            Param::Cards(cards) => cards.iter().map(|card| language.card(*card)).collect::<Vec<_>>().join(", ").into(),
        };
        self.params.iter().map(|(name, param)| (*name, worded(param))).collect()
    }

    pub fn detail(&self, language: &Language) -> String {
        language.say(self.message, Some(&self.args(language)))
    }

    fn params(&self) -> Map<String, Value> {
        let plain = |param: &Param| match param {
            Param::Number(number) => Value::from(*number),
            Param::Text(text) => text.clone().into(),
            Param::Names(names) => names.clone().into(),
            Param::Card(card) => card.name().into(),
            Param::Cards(cards) => cards.iter().map(|card| card.name()).collect(),
        };
        self.params.iter().map(|(name, param)| ((*name).to_owned(), plain(param))).collect()
    }

    pub fn respond(&self, language: &Language) -> HttpResponse {
        let (mut response, params) = (HttpResponse::build(self.status_code()), self.params());
        match (self.status, self.code) {
            (401, "token_expired") => response.insert_header((WWW_AUTHENTICATE, "Bearer error=\"invalid_token\"")),
            (401, _) => response.insert_header((WWW_AUTHENTICATE, "Bearer")),
            (405, _) => response.insert_header((ALLOW, params["allowed"].as_str().unwrap_or_default())),
            // The rest of the body is not worth waiting for.
            (408 | 413, _) => response.force_close(),
            (429 | 503, _) => response.insert_header((RETRY_AFTER, params["retry_after"].to_string())),
            _ => &mut response,
        };
        response.insert_header((CACHE_CONTROL, "no-store")).content_type(PROBLEM_JSON).json(ProblemBody {
            r#type: "about:blank",
            title: self.status_code().canonical_reason().unwrap_or_default(),
            status: self.status,
            code: self.code,
            detail: self.detail(language),
            params,
            pointer: self.pointer.as_deref(),
        })
    }
}

/// In the default language, for the command line.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail(Language::fallback()))
    }
}

impl std::error::Error for Problem {}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        HttpResponse::new(self.status_code())
    }
}
