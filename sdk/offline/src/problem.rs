//! Errors, in the shape that the server gives them.

use std::sync::LazyLock;

use serde_json::{Value, json};
use talon_engine::message::Message;
use talon_engine::words::Language;
use talon_engine::{Error, translations};

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    Language::all().iter().map(|engine| Language::new(engine.tag, &[translations!("words")])).collect()
});

/// English, unless Talon speaks the language of `tag`.
pub fn language(tag: Option<&str>) -> &'static Language {
    LANGUAGES.iter().find(|language| tag.is_some_and(|tag| language.answers_to(tag))).unwrap_or(&LANGUAGES[0])
}

/// An error's HTTP status and message.
pub struct Problem(pub u16, pub Message);

impl Problem {
    pub fn malformed(why: impl ToString) -> Problem {
        Problem(400, Message::new("malformed_request").text("why", &why.to_string()))
    }

    pub fn needs_server() -> Problem {
        Problem(422, Message::new("needs_server"))
    }

    pub fn internal() -> Problem {
        Problem(500, Message::new("internal_error"))
    }

    pub fn worded(&self, language: &Language) -> Value {
        let Problem(status, message) = self;
        json!({"problem": {"status": status, "code": message.code(), "detail": language.word(message),
            "params": message.plain_params(), "pointer": message.pointer}})
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        match error {
            Error::Refused(refusal) => Problem(refusal.mistake().status(), refusal.message()),
            Error::Damaged(_) => Problem(500, Message::new("game_unreadable")),
        }
    }
}

/// An answer that cannot be serialised, such as one with an impossible time, is an internal error.
impl From<serde_json::Error> for Problem {
    fn from(_: serde_json::Error) -> Problem {
        Problem::internal()
    }
}
