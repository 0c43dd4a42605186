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
mod routes;
mod status;
mod stream;
mod throttle;

use actix_cors::Cors;
use actix_web::{
    App, Error, HttpResponse,
    body::MessageBody,
    dev::{ServiceFactory, ServiceRequest, ServiceResponse},
    middleware::{Condition, from_fn},
    web,
};
pub use throttle::Throttle;

use crate::{problem::Problem, service::Service};

/// What every handler can reach.
pub struct Context {
    pub service: &'static Service,
    pub throttle: Throttle,
    pub cors_origins: Vec<String>,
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
        .configure(routes::register)
        .default_service(web::to(no_route))
        .wrap(Condition::new(!context.cors_origins.is_empty(), cors(&context.cors_origins)))
        .wrap(from_fn(observe::observe))
}
