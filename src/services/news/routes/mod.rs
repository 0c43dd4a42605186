//! The routes that follow games as they happen.

pub mod game_stream;
pub mod table_talk;
pub mod tickets;
pub mod updates;
pub mod viewing;
pub mod watching;

use serde::Deserialize;
use utoipa::ToSchema;

/// When a stream adds the reader's view.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Views {
    All,
    Turn,
    Changes,
}
