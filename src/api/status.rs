//! Health and metrics.

use actix_web::HttpResponse;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Talon, problem::Result, respond::ok};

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

/// Check that the database answers, and takes writes.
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
