//! Sets up CORS, and gives the routes the features that they need.

use std::sync::Arc;

use actix_cors::Cors;
use actix_web::middleware::Condition;
use actix_web::web;
use actix_web::web::Data;

use super::Service;

pub fn cors(origins: &[String]) -> Condition<Cors> {
    let cors = Cors::default()
        .allowed_methods(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"])
        .allow_any_header()
        .expose_headers(["date", "etag", "location", "retry-after", "www-authenticate", "x-request-id"])
        .max_age(7200);
    let allow =
        |cors: Cors, origin: &String| if origin == "*" { cors.allow_any_origin() } else { cors.allowed_origin(origin) };
    Condition::new(!origins.is_empty(), origins.iter().fold(cors, allow))
}

/// Lets each route take the features that it needs.
pub fn provide(service: &Arc<Service>, config: &mut web::ServiceConfig) {
    config
        .app_data(Data::from(service.clone()))
        .app_data(Data::new(service.games.base.clone()))
        .app_data(Data::from(service.games.clone()))
        .app_data(Data::from(service.news.authenticator.clone()))
        .app_data(Data::from(service.news.clone()))
        .app_data(Data::from(service.accounts.clone()))
        .app_data(Data::from(service.reviews.clone()))
        .app_data(Data::from(service.ratings.clone()))
        .app_data(Data::from(service.matchmaker.clone()))
        .app_data(Data::from(service.friends.clone()))
        .app_data(Data::from(service.tournaments.clone()))
        .app_data(Data::from(service.moderation.clone()));
}
