//! The route that tells what can be played.

use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse};
use quick_cache::sync::Cache;
use serde::Deserialize;
use talon_engine::catalogue::Catalogue;
use utoipa::IntoParams;

use crate::common::error::Result;
use crate::http::{Cacheable, Query, language_of, to_json, within};

// An unknown parameter passes here, since a cache-buster is usual on a public document.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RulesQuery {
    /// The size of table to give the defaults for; 2 by default.
    #[param(minimum = 2, maximum = 8)]
    seats: Option<u32>,
}

/// List the games, presets and options, with their defaults, ranges and labels.
///
/// It has all that a settings screen needs, and the names of the cards, in the caller's language.
#[utoipa::path(get, path = "/v1/rules", tag = "server", security(), params(RulesQuery),
    responses((status = 200, description = "What can be played.", body = Catalogue)))]
pub async fn get_rules(request: HttpRequest, Query(query): Query<RulesQuery>) -> Result<HttpResponse> {
    // Anyone may ask, at any rate, so each form is worded only once.
    static FORMS: LazyLock<Cache<(&str, u32), Cacheable>> = LazyLock::new(|| Cache::new(1024));
    let language = language_of(&request);
    let seats = within("seats", query.seats, 2, 2..=8)?;
    let render = || Ok(Cacheable::json(to_json(&Catalogue::new(seats as usize, language))));
    FORMS.get_or_insert_with(&(language.tag, seats), render).map(|rules| rules.respond(&request))
}
