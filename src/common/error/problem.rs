//! An error as a client gets it.

use talon_engine::message::{Message, Param};
use talon_engine::refusal::{Refusal, Unknown};

use crate::common::json::JsonError;
use crate::common::limits;

/// An error with its status and its code, but no text yet. `server/observe.rs` adds that, in the request's language.
#[derive(Clone, Debug)]
pub struct Problem {
    pub status: u16,
    pub code: &'static str,
    pub message: Message,
    /// For the log, never for the client.
    pub cause: Option<String>,
}

/// `id` is the code, or `code.case`.
pub(super) fn problem(status: u16, id: &'static str) -> Problem {
    Problem::new(status, Message::new(id))
}

pub(super) fn malformed(id: &'static str) -> Problem {
    problem(400, id)
}

pub(super) fn untimely(id: &'static str) -> Problem {
    problem(409, id)
}

pub(super) fn invalid(id: &'static str) -> Problem {
    problem(422, id)
}

pub(super) fn too_many(id: &'static str, wait: u64) -> Problem {
    problem(429, id).number("retry_after", wait)
}

pub(super) fn unavailable(id: &'static str) -> Problem {
    problem(503, id).number("retry_after", 1)
}

pub(super) fn unknown(id: &'static str, word: Unknown) -> Problem {
    Problem::new(422, word.message(id, "valid"))
}

/// The name is not in the body, so there is nothing to point at.
pub(super) fn unknown_game(word: Unknown) -> Problem {
    Problem::new(422, Message { pointer: None, ..Refusal::UnknownGame(word).message() })
}

impl Problem {
    fn new(status: u16, message: Message) -> Problem {
        Problem { status, code: message.code(), message, cause: None }
    }

    pub(super) fn with(self, name: &'static str, value: Param) -> Problem {
        Problem { message: self.message.with(name, value), ..self }
    }

    pub(super) fn number(self, name: &'static str, value: impl TryInto<i64>) -> Problem {
        Problem { message: self.message.number(name, value), ..self }
    }

    pub(super) fn text(self, name: &'static str, value: &str) -> Problem {
        Problem { message: self.message.text(name, value), ..self }
    }

    pub(super) fn at(self, pointer: &str) -> Problem {
        Problem { message: self.message.at(pointer), ..self }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::new(refusal.mistake().status(), refusal.message())
    }
}

impl From<JsonError> for Problem {
    fn from(error: JsonError) -> Problem {
        match error {
            JsonError::NotText => malformed("malformed_request.not_text"),
            JsonError::NotAnObject => malformed("malformed_request.not_an_object"),
            JsonError::TooDeep => malformed("malformed_request.too_deep").number("limit", limits::JSON_DEPTH),
            JsonError::NotJson { why } => malformed("malformed_request.not_json").text("why", &why),
            JsonError::WrongField { path, pointer, why } => {
                malformed("malformed_request.field").at(&pointer).text("path", &path).text("why", &why)
            }
        }
    }
}
