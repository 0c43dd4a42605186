//! The one error type that reaches a client.

use crate::games::{Fault, Refusal};

const LONGEST_DETAIL: usize = 600;

/// `code` is stable; `detail` tells a person what to do.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    pub status: u16,
    pub code: &'static str,
    pub detail: String,
    pub retry_after_seconds: Option<u64>,
}

pub type Result<T, E = Problem> = std::result::Result<T, E>;

impl Problem {
    /// Parsers echo their input, so every detail is cut short and made safe for a terminal.
    pub fn new(status: u16, code: &'static str, detail: impl AsRef<str>) -> Problem {
        let detail = printable(detail.as_ref()).chars().take(LONGEST_DETAIL).collect();
        Problem { status, code, detail, retry_after_seconds: None }
    }

    pub fn malformed(detail: impl AsRef<str>) -> Problem {
        Problem::new(400, "malformed_request", detail)
    }

    pub fn unauthenticated(detail: &str) -> Problem {
        Problem::new(401, "unauthenticated", detail)
    }

    pub fn not_found(detail: &str) -> Problem {
        Problem::new(404, "not_found", detail)
    }

    /// The same whether or not the game exists.
    pub fn no_such_game() -> Problem {
        Problem::not_found("You have no seat in a game with this id.")
    }

    pub fn conflict(code: &'static str, detail: impl AsRef<str>) -> Problem {
        Problem::new(409, code, detail)
    }

    pub fn invalid(code: &'static str, detail: impl AsRef<str>) -> Problem {
        Problem::new(422, code, detail)
    }

    pub fn too_many(code: &'static str, detail: impl AsRef<str>, wait_seconds: u64) -> Problem {
        Problem { retry_after_seconds: Some(wait_seconds), ..Problem::new(429, code, detail) }
    }

    pub fn unreadable() -> Problem {
        Problem::new(500, "game_unreadable", "This game's stored data cannot be read. Tell the server's operator.")
    }

    pub fn unavailable(detail: &str) -> Problem {
        Problem { retry_after_seconds: Some(1), ..Problem::new(503, "unavailable", detail) }
    }

    pub fn overloaded() -> Problem {
        Problem::unavailable("The server is too busy: try again in a moment.")
    }

    pub fn is_unavailable(&self) -> bool {
        self.status == 503
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        let status = match refusal.fault {
            Fault::Malformed => 400,
            Fault::Untimely => 409,
            Fault::Illegal => 422,
        };
        Problem::new(status, refusal.code, refusal.detail)
    }
}

/// Characters that command a terminal, break a line or reorder the text around them.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}
