//! What all routes share: reading requests, writing answers and problems, and rate limits.

mod cacheable;
pub mod connection;
mod deflate;
mod extract;
mod gzip;
mod language;
mod problem;
mod reader;
mod respond;
mod throttle;

pub use cacheable::Cacheable;
pub use extract::{
    AccountHolder, Anyone, AuthenticatedBody, Body, Command, GameIdInPath, IfMatch, MetricsReader, Nothing, Operator,
    OperatorCall, OperatorCommand, PageQuery, PathId, Query, SignUp, Stranger, TablesQuery, admit, authenticate,
    game_filter, page_size, paging, shared, versions, wait_time, within,
};
pub use gzip::Gzip;
pub use language::language_of;
pub use problem::{PROBLEM_JSON, ProblemBody};
pub use reader::Reader;
pub use respond::{
    Json, changed, created, minimal, no_content, not_modified, ok, ok_compressed, rendered, replay, to_json, view,
    write_json,
};
pub use throttle::{Admission, Cost, Meter, Purpose, Throttle};

/// How the server is reached.
pub struct Site {
    /// Empty, or like `/talon`.
    pub prefix: String,
    pub cors_origins: Vec<String>,
    /// Without it, the operator's API is off.
    pub admin_token: Option<String>,
    /// Opens `/metrics` and nothing else.
    pub metrics_token: Option<String>,
}
