//! What needs no token: the rules on offer, health and metrics.

use actix_web::HttpResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Talon, problem::Result, respond::ok};
use crate::{
    bots::Level,
    games::{AnyOptions, Kind, Rules, with_rules},
};

#[derive(Serialize, ToSchema)]
pub struct Catalogue {
    games: Vec<GameRules>,
    bots: Vec<Level>,
}

/// A game, its presets and its options.
#[derive(Serialize, ToSchema)]
pub struct GameRules {
    game: Kind,
    title: &'static str,
    min_seats: usize,
    max_seats: usize,
    default_preset: &'static str,
    /// Every option, with its default.
    options: AnyOptions,
    presets: Vec<Preset>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EachPreset)]
pub struct Preset {
    name: &'static str,
    /// Every option, as the preset has it for two seats.
    options: AnyOptions,
}

fn rules_of<R: Rules<Options: Into<AnyOptions>>>(game: Kind) -> GameRules {
    let options = |preset| R::preset(preset, *R::SEATS.start()).into();
    GameRules {
        game,
        title: R::TITLE,
        min_seats: *R::SEATS.start(),
        max_seats: *R::SEATS.end(),
        default_preset: R::PRESETS[0],
        options: options(R::PRESETS[0]),
        presets: R::PRESETS.iter().map(|name| Preset { name, options: options(name) }).collect(),
    }
}

/// List the games, presets and options, with their defaults.
#[utoipa::path(get, path = "/v1/rules", tag = "server", security(),
    responses((status = 200, description = "What can be played.", body = Catalogue)))]
pub async fn get_rules() -> HttpResponse {
    let games = Kind::ALL.iter().map(|kind| with_rules!(*kind, R => rules_of::<R>(*kind))).collect();
    ok(&Catalogue { games, bots: Level::ALL.into() })
}

#[derive(Serialize, ToSchema)]
pub struct Health {
    #[schema(examples("ok"))]
    status: &'static str,
}

/// Check that the process is alive.
#[utoipa::path(get, path = "/healthz", tag = "server", security(), responses((status = 200, description = "Alive.", body = Health)))]
pub async fn get_health() -> HttpResponse {
    ok(&Health { status: "ok" })
}

/// Check that the database answers.
#[utoipa::path(get, path = "/readyz", tag = "server", security(), responses((status = 200, description = "Ready.", body = Health)))]
pub async fn get_readiness(talon: Talon) -> Result<HttpResponse> {
    talon.check_ready().await?;
    Ok(get_health().await)
}

/// For Prometheus rather than for apps, so it is not in the OpenAPI document.
pub async fn get_metrics(talon: Talon) -> HttpResponse {
    HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(talon.render_metrics())
}
