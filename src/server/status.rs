//! Health and metrics.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Serialize;
use talon_engine::time::{Millis, SECOND};
use utoipa::ToSchema;

use super::Service;
use crate::base::Base;
use crate::common::error::{Error, Result};
use crate::http::{MetricsReader, ok};
use crate::store::settings;

#[derive(Serialize, ToSchema)]
pub struct Health {
    #[schema(examples("ok"))]
    status: &'static str,
}

/// Check that the process is alive.
///
/// It asks nothing of the database, so it suits a liveness probe.
#[utoipa::path(get, path = "/healthz", tag = "server", security(), responses((status = 200, description = "Alive.", body = Health)))]
pub async fn get_health() -> HttpResponse {
    ok(&Health { status: "ok" })
}

/// When a write was last tried, and why it failed if it did.
#[derive(Default)]
pub struct Readiness(tokio::sync::Mutex<(Millis, Option<Error>)>);

impl Readiness {
    /// Ready means that a move could be stored. Anyone may ask, so a write is tried at most once a second.
    async fn check(&self, Base { store, clock, .. }: &Base) -> Result<()> {
        let (mut last, now) = (self.0.lock().await, clock.now());
        if now.abs_diff(last.0) >= SECOND as u64 {
            // This fails if the disk is full, or the database is read-only.
            let outcome = store.urgent().write(move |tx| settings::set(tx, "checked_at", &now.to_be_bytes())).await;
            *last = (clock.now(), outcome.err());
        }
        last.1.clone().map_or(Ok(()), Err)
    }
}

/// Check that the database answers, and takes writes.
///
/// It suits a load balancer's check, and waits behind no player's work.
#[utoipa::path(get, path = "/readyz", tag = "server", security(), responses((status = 200, description = "Ready.", body = Health)))]
pub async fn get_readiness(service: Data<Service>) -> Result<HttpResponse> {
    service.readiness.check(&service.games.base).await?;
    Ok(get_health().await)
}

/// For Prometheus rather than for apps, so it is not in the OpenAPI document.
pub async fn get_metrics(base: Data<Base>, _: MetricsReader) -> HttpResponse {
    for (queue, depth) in base.store.queue_depths().into_iter().chain(base.compute_pool.queue_depths()) {
        base.metrics.queue_depth.get_or_create(&[("queue", queue)]).set(depth as i64);
    }
    base.metrics.hearing.set(base.store.is_hearing().into());
    HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(base.metrics.render())
}
