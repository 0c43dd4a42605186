//! The OpenAPI document: what utoipa derives, reshaped so that client generators can use it.

mod operations;
mod schemas;

use utoipa::OpenApi;

use super::{events, games, lobby, players, respond::ProblemBody, status, stream};
use crate::{
    games::Kind,
    id::Id,
    table::{Status, TableEvent},
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Talon",
        description = "A referee for Snapszer and Chinchón. To try it: sign up with `POST /v1/players`, paste the \
            `access_token` into **Authorize**, create a game against a bot, and post one of its `legal_moves`."
    ),
    tags(
        (name = "players", description = "Accounts, tokens and results"),
        (name = "lobby", description = "Creating and finding games"),
        (name = "games", description = "Playing"),
        (name = "events", description = "Following a game, and its history"),
        (name = "server", description = "Rules and health"),
    ),
    paths(
        players::sign_up, players::refresh_tokens, players::log_out, players::get_me, players::rename_me,
        players::delete_me, players::link_identity, players::get_stats, players::get_leaderboard,
        lobby::create_game, lobby::join_game, lobby::quick_match, lobby::list_tables, lobby::fill_with_bots, lobby::rematch,
        games::list_games, games::get_game, games::make_move, games::get_hint, games::resign,
        events::list_events, stream::stream_events, stream::get_ticket, events::get_scores, events::get_record,
        status::get_rules, status::get_health, status::get_readiness,
    ),
    components(schemas(ProblemBody, TableEvent, Kind, Id, Status))
)]
struct Derived;

pub fn document() -> String {
    let mut derived = Derived::openapi();
    derived.info.license = None;
    let mut document = serde_json::to_value(derived).expect("the document is plain data");
    schemas::reshape(&mut document["components"]["schemas"]);
    operations::complete(&mut document);
    format!("{document:#}\n")
}
