//! The routes that follow games as they happen.

pub mod game_stream;
pub mod table_talk;
pub mod tickets;
pub mod updates;
pub mod viewing;
pub mod watching;

use actix_web::HttpRequest;
use serde::Deserialize;
use utoipa::ToSchema;

/// When a stream adds the reader's view.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Views {
    All,
    Turn,
}

fn last_event_id(request: &HttpRequest) -> Option<&str> {
    request.headers().get("last-event-id").filter(|id| !id.is_empty()).map(|id| id.to_str().unwrap_or_default())
}
