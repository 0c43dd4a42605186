//! Which handler serves which path.

use std::sync::LazyLock;

use actix_web::{
    Resource, Route,
    dev::ResourceDef,
    web::{self, delete, get, head, patch, post, put},
};
use utoipa_swagger_ui::{Config, SwaggerUi};

use super::{events, games, lobby, pages, players, status, stream};

/// Patterns are tried in order, so the busiest come first.
fn table() -> Vec<(&'static str, Vec<Route>)> {
    vec![
        ("/v1/games/{id}/moves", vec![post().to(games::make_move)]),
        ("/v1/games/join", vec![post().to(lobby::join_game)]),
        ("/v1/games/quick-match", vec![post().to(lobby::quick_match)]),
        ("/v1/games/{id}", vec![get().to(games::get_game)]),
        ("/v1/games", vec![get().to(games::list_games), post().to(lobby::create_game)]),
        ("/v1/games/{id}/events", vec![get().to(events::list_events)]),
        ("/v1/games/{id}/stream", vec![get().to(stream::stream_events)]),
        ("/v1/games/{id}/ticket", vec![get().to(stream::get_ticket)]),
        ("/v1/games/{id}/hint", vec![get().to(games::get_hint)]),
        ("/v1/games/{id}/resign", vec![post().to(games::resign)]),
        ("/v1/games/{id}/bots", vec![post().to(lobby::fill_with_bots)]),
        ("/v1/games/{id}/rematch", vec![post().to(lobby::rematch)]),
        ("/v1/games/{id}/scores", vec![get().to(events::get_scores)]),
        ("/v1/games/{id}/record", vec![get().to(events::get_record)]),
        ("/v1/tables", vec![get().to(lobby::list_tables)]),
        ("/v1/players", vec![post().to(players::sign_up)]),
        ("/v1/tokens", vec![post().to(players::refresh_tokens), delete().to(players::log_out)]),
        (
            "/v1/players/me",
            vec![get().to(players::get_me), patch().to(players::rename_me), delete().to(players::delete_me)],
        ),
        ("/v1/players/me/identity", vec![put().to(players::link_identity)]),
        ("/v1/players/me/stats", vec![get().to(players::get_stats)]),
        ("/v1/leaderboards/{game}", vec![get().to(players::get_leaderboard)]),
        ("/v1/rules", vec![get().to(status::get_rules)]),
        ("/healthz", vec![get().to(status::get_health), head().to(status::get_health)]),
        ("/readyz", vec![get().to(status::get_readiness), head().to(status::get_readiness)]),
        ("/metrics", vec![get().to(status::get_metrics)]),
        ("/openapi.json", vec![get().to(pages::openapi_document)]),
        ("/", vec![get().to(pages::front_page)]),
        ("/play", vec![get().to(pages::table_page)]),
        ("/play/{file}", vec![get().to(pages::table_file)]),
    ]
}

pub fn register(config: &mut web::ServiceConfig) {
    for (pattern, routes) in table() {
        config.service(routes.into_iter().fold(web::resource(pattern), Resource::route));
    }
    let swagger = Config::from("/openapi.json").validator_url("none").try_it_out_enabled(true);
    config
        .service(web::redirect("/play/", "/play"))
        .service(web::redirect("/docs", "/docs/"))
        .service(SwaggerUi::new("/docs/{_:.*}").config(swagger));
}

/// What logs and metrics use in place of a path. The router would tell only along with an answer, which a request
/// that is abandoned never gets.
pub fn pattern_of(path: &str) -> &'static str {
    static PATTERNS: LazyLock<Vec<(&str, ResourceDef)>> =
        LazyLock::new(|| table().into_iter().map(|(pattern, _)| (pattern, ResourceDef::new(pattern))).collect());
    PATTERNS.iter().find(|(_, resource)| resource.is_match(path)).map_or("other", |(pattern, _)| pattern)
}
