//! The OpenAPI document: what utoipa derives from the handlers and their types, put through a few general rules.

use super::routes::Operations;

mod each_game;
mod examples;
mod mobile;
mod operations;
mod schemas;

pub use examples::with_examples;
pub use mobile::for_mobile;
use serde_json::Value;
use talon_engine::games::Kind;
use talon_engine::id::{AnyId, Cursor, GameId, IdentityId, PlayerId, ReportId, StaffId, TournamentId};
use talon_engine::table::Status;
use utoipa::OpenApi;

use crate::features::friends::FriendMessage;
use crate::features::tournaments::TournamentMessage;
use crate::http::ProblemBody;
use crate::management::accounts::PlayerMessage;
use crate::management::moderation::ReportMessage;
use crate::services::outbox::{ChallengeMessage, WebhookMessage};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Talon",
        description = "A referee for Snapszer and Chinchón. Sign up with `POST /v1/players`, send its \
            `access_token` as the bearer token, create a game against a bot, and post one of its `legal_moves`."
    ),
    tags(
        (name = "players", description = "Accounts, tokens and results"),
        (name = "lobby", description = "Creating and finding games"),
        (name = "games", description = "Playing"),
        (name = "events", description = "Following one's games, and their history"),
        (name = "watching", description = "Following other players' games"),
        (name = "tournaments", description = "Holding, entering and following tournaments"),
        (name = "server", description = "Rules and health"),
        (name = "operator", description = "Moderation, and games for a team's own server. Off unless the server has an `--admin-token`"),
    ),
    components(schemas(ProblemBody, WebhookMessage, ChallengeMessage, TournamentMessage, FriendMessage, ReportMessage, PlayerMessage, Kind, Status,
        Cursor, GameId, IdentityId, PlayerId, ReportId, StaffId, AnyId, TournamentId))
)]
struct Front;

pub fn document() -> Value {
    let mut derived = Front::openapi().merge_from(Operations::openapi());
    derived.info.license = None;
    let mut document = serde_json::to_value(derived).expect("the document is plain data");
    let all = document["components"]["schemas"].as_object_mut().expect("the document has schemas");
    schemas::flatten(all);
    schemas::name_members(all);
    each_game::specialise(all);
    schemas::inline_scalars(&mut document);
    operations::complete(&mut document);
    document
}

pub fn text(document: &Value) -> String {
    format!("{document:#}\n")
}
