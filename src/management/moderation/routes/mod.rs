//! The operator's routes, whose lists are newest first, and those by which players keep themselves safe.

pub mod games;
pub mod players;
pub mod records;
pub mod safety;
pub mod server;

use serde::Deserialize;
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"note": "Three reports of stalling."})))]
#[schema(as = Grounds)]
pub struct ActionNote {
    /// Kept with the action.
    #[schema(max_length = 500)]
    note: Option<String>,
}
