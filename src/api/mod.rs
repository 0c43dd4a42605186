//! HTTP only: routes by resource, extractors, problems and the OpenAPI document.

mod chunked;
mod events;
mod extract;
mod games;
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
mod sign_in;
mod status;
mod stream;
mod throttle;

use actix_cors::Cors;
use actix_web::{
    App, Error,
    body::MessageBody,
    dev::{ServiceFactory, ServiceRequest, ServiceResponse},
    middleware::{Condition, from_fn},
    web,
};
pub use problem::Problem;
pub use throttle::Throttle;

use crate::service::Service;

pub type Talon = web::Data<Service>;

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
    talon: Talon,
    throttle: web::Data<Throttle>,
    origins: &[String],
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody + use<>>,
        Error = Error,
        InitError = (),
    > + use<>,
> {
    App::new()
        .app_data(talon)
        .app_data(throttle)
        .configure(routes::register)
        .wrap(Condition::new(!origins.is_empty(), cors(origins)))
        .wrap(from_fn(observe::observe))
}
