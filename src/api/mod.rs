//! HTTP only: routes by resource, extractors, problems and the OpenAPI document.

mod chunked;
mod events;
mod extract;
mod games;
mod lobby;
mod observe;
pub mod openapi;
mod pages;
mod players;
mod respond;
mod status;
mod stream;
mod throttle;

use actix_cors::Cors;
use actix_web::{
    App, Error, HttpResponse, Resource, Route,
    body::MessageBody,
    dev::{ServiceFactory, ServiceRequest, ServiceResponse},
    middleware::{Condition, from_fn},
    web::{self, delete, get, patch, post, put},
};
pub use throttle::Throttle;
use utoipa_swagger_ui::{Config, SwaggerUi};

use crate::{problem::Problem, service::Service};

/// What every handler can reach.
pub struct Context {
    pub service: &'static Service,
    pub throttle: Throttle,
    pub cors_origins: Vec<String>,
}

/// Each request is marked with its route's pattern, which logs and metrics use in place of its path.
fn resource<const N: usize>(pattern: &'static str, routes: [Route; N]) -> Resource {
    routes.into_iter().fold(web::resource(pattern), Resource::route).app_data(observe::RoutePattern(pattern))
}

/// Routes are tried in order, so the busiest come first.
fn routes(config: &mut web::ServiceConfig) {
    config
        .service(resource("/v1/games/{id}/moves", [post().to(games::make_move)]))
        .service(resource("/v1/games/join", [post().to(lobby::join_game)]))
        .service(resource("/v1/games/quick-match", [post().to(lobby::quick_match)]))
        .service(resource("/v1/games/{id}", [get().to(games::get_game)]))
        .service(resource("/v1/games", [get().to(games::list_games), post().to(lobby::create_game)]))
        .service(resource("/v1/games/{id}/events", [get().to(events::list_events)]))
        .service(resource("/v1/games/{id}/stream", [get().to(stream::stream_events)]))
        .service(resource("/v1/games/{id}/ticket", [get().to(stream::get_ticket)]))
        .service(resource("/v1/games/{id}/hint", [get().to(games::get_hint)]))
        .service(resource("/v1/games/{id}/resign", [post().to(games::resign)]))
        .service(resource("/v1/games/{id}/bots", [post().to(lobby::fill_with_bots)]))
        .service(resource("/v1/games/{id}/rematch", [post().to(lobby::rematch)]))
        .service(resource("/v1/games/{id}/scores", [get().to(events::get_scores)]))
        .service(resource("/v1/games/{id}/record", [get().to(events::get_record)]))
        .service(resource("/v1/tables", [get().to(lobby::list_tables)]))
        .service(resource("/v1/players", [post().to(players::sign_up)]))
        .service(resource("/v1/tokens", [post().to(players::refresh_tokens), delete().to(players::log_out)]))
        .service(resource(
            "/v1/players/me",
            [get().to(players::get_me), patch().to(players::rename_me), delete().to(players::delete_me)],
        ))
        .service(resource("/v1/players/me/identity", [put().to(players::link_identity)]))
        .service(resource("/v1/players/me/stats", [get().to(players::get_stats)]))
        .service(resource("/v1/leaderboards/{game}", [get().to(players::get_leaderboard)]))
        .service(resource("/v1/rules", [get().to(status::get_rules)]))
        .service(resource("/healthz", [get().to(status::get_health), web::head().to(status::get_health)]))
        .service(resource("/readyz", [get().to(status::get_readiness), web::head().to(status::get_readiness)]))
        .service(resource("/metrics", [get().to(status::get_metrics)]))
        .service(resource("/openapi.json", [get().to(pages::openapi_document)]))
        .service(resource("/", [get().to(pages::front_page)]))
        .service(resource("/play", [get().to(pages::table_page)]))
        .service(resource("/play/{file}", [get().to(pages::table_file)]))
        .service(web::redirect("/play/", "/play"))
        .service(web::redirect("/docs", "/docs/"))
        .service(
            SwaggerUi::new("/docs/{_:.*}")
                .config(Config::from("/openapi.json").validator_url("none").try_it_out_enabled(true)),
        );
}

fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default()
        .allowed_methods(["GET", "POST", "PUT", "PATCH", "DELETE"])
        .allowed_headers([
            "authorization",
            "content-type",
            "idempotency-key",
            "if-match",
            "if-none-match",
            "last-event-id",
            "x-request-id",
        ])
        .expose_headers(["etag", "location", "retry-after", "www-authenticate", "x-request-id"])
        .max_age(7200);
    origins
        .iter()
        .fold(cors, |cors, origin| if origin == "*" { cors.allow_any_origin() } else { cors.allowed_origin(origin) })
}

pub fn app(
    context: &'static Context,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = Error,
        InitError = (),
    >,
> {
    let no_route =
        async || Err::<HttpResponse, _>(Problem::not_found("There is no such route: see /docs/ for those there are."));
    App::new()
        .app_data(context)
        .configure(routes)
        .default_service(web::to(no_route))
        .wrap(Condition::new(!context.cors_origins.is_empty(), cors(&context.cors_origins)))
        .wrap(from_fn(observe::observe))
}
