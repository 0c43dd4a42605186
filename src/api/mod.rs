//! HTTP only: routes by resource, extractors, problems and the OpenAPI document.

mod admin;
mod challenges;
mod chunked;
mod coach;
mod company;
mod crowding;
mod devices;
mod events;
mod extract;
mod games;
mod gzip;
mod language;
mod lobby;
mod observe;
pub mod openapi;
mod pages;
mod players;
mod problem;
mod respond;
mod results;
mod routes;
mod rules;
mod safety;
mod server;
mod shares;
mod sign_in;
mod socket;
mod sse;
mod status;
mod stream;
mod throttle;
mod updates;
mod watch;

use actix_cors::Cors;
use actix_web::{
    App, Error,
    body::MessageBody,
    dev::{ServiceFactory, ServiceRequest, ServiceResponse},
    middleware::{Condition, from_fn},
    web,
};
pub use crowding::Capacity;
pub use problem::Problem;
pub use server::{Http, bind};
pub use throttle::Throttle;

use crate::service::Service;

pub type Talon = web::Data<Service>;

/// How the server is reached.
pub struct Site {
    /// Empty, or like `/talon`.
    pub prefix: String,
    pub cors_origins: Vec<String>,
    /// Without it, the operator's API is off.
    pub admin_token: Option<String>,
}

/// In every language.
pub fn bot_names() -> impl Iterator<Item = &'static str> {
    language::Language::all().iter().flat_map(|language| &language.bots).map(String::as_str)
}

pub fn push_text(language: &str, id: &str, name: &str) -> String {
    let language = language::Language::find(language).unwrap_or_else(language::Language::fallback);
    language.say(id, Some(&[("name", name)].into_iter().collect()))
}

fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default()
        .allowed_methods(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"])
        .allowed_headers([
            "accept-language",
            "authorization",
            "baggage",
            "cache-control",
            "content-type",
            "idempotency-key",
            "if-match",
            "if-none-match",
            "last-event-id",
            "pragma",
            "prefer",
            "sentry-trace",
            "traceparent",
            "tracestate",
            "x-request-id",
        ])
        .expose_headers(["date", "etag", "location", "retry-after", "www-authenticate", "x-request-id"])
        .max_age(7200);
    origins
        .iter()
        .fold(cors, |cors, origin| if origin == "*" { cors.allow_any_origin() } else { cors.allowed_origin(origin) })
}

fn app(
    talon: Talon,
    throttle: web::Data<Throttle>,
    site: web::Data<Site>,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody + use<>>,
        Error = Error,
        InitError = (),
    > + use<>,
> {
    let cors = Condition::new(!site.cors_origins.is_empty(), cors(&site.cors_origins));
    App::new()
        .app_data(site)
        .app_data(talon)
        .app_data(throttle)
        .configure(routes::register)
        .wrap(cors)
        .wrap(from_fn(observe::observe))
}
