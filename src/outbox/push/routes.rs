//! The devices that push messages go to.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::devices;
use crate::auth::Caller;
use crate::base::Base;
use crate::error::Result;
use crate::http::{Reader, SignedBody, no_content, ok};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Device {
    /// Its registration token from Firebase Cloud Messaging.
    #[schema(min_length = 1, max_length = 1024)]
    token: String,
}

/// Register this device for push messages.
///
/// They are in the player's language, or else in that of this request. Logging out removes the device.
#[utoipa::path(put, path = "/v1/players/me/devices", tag = "players", request_body = Device,
    responses((status = 204, description = "Registered."), (status = 422, description = "`invalid_device_token`")))]
pub async fn register_device(
    base: Data<Base>,
    reader: Reader,
    SignedBody(caller, device): SignedBody<Device>,
) -> Result<HttpResponse> {
    devices::register(&base, caller, &device.token, reader.language().tag).await?;
    Ok(no_content())
}

#[derive(Serialize, ToSchema)]
pub struct DeviceList {
    /// Newest first.
    devices: Vec<Device>,
}

/// List the caller's devices.
#[utoipa::path(get, path = "/v1/players/me/devices", tag = "players",
    responses((status = 200, description = "Ten at most.", body = DeviceList)))]
pub async fn list_devices(base: Data<Base>, caller: Caller) -> Result<HttpResponse> {
    let tokens = devices::tokens(&base, caller.player).await?;
    Ok(ok(&DeviceList { devices: tokens.into_iter().map(|token| Device { token }).collect() }))
}

/// Stop pushing to a device.
#[utoipa::path(delete, path = "/v1/players/me/devices/{token}", tag = "players", params(("token" = String, Path)),
    responses((status = 204, description = "Not registered.")))]
pub async fn remove_device(base: Data<Base>, caller: Caller, token: Path<String>) -> Result<HttpResponse> {
    devices::remove(&base, caller.player, &token).await?;
    Ok(no_content())
}
