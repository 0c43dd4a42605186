//! The devices that push messages go to.

use actix_web::{HttpResponse, web::Path};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Talon,
    extract::{Reader, SignedBody},
    problem::Result,
    respond::{no_content, ok},
};
use crate::auth::Caller;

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
    talon: Talon,
    reader: Reader,
    SignedBody(caller, device): SignedBody<Device>,
) -> Result<HttpResponse> {
    talon.accounts.register_device(caller, &device.token, reader.language().tag).await?;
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
pub async fn list_devices(talon: Talon, caller: Caller) -> Result<HttpResponse> {
    let tokens = talon.accounts.devices(caller.player).await?;
    Ok(ok(&DeviceList { devices: tokens.into_iter().map(|token| Device { token }).collect() }))
}

/// Stop pushing to a device.
#[utoipa::path(delete, path = "/v1/players/me/devices/{token}", tag = "players", params(("token" = String, Path)),
    responses((status = 204, description = "Not registered.")))]
pub async fn remove_device(talon: Talon, caller: Caller, token: Path<String>) -> Result<HttpResponse> {
    talon.accounts.remove_device(caller.player, &token).await?;
    Ok(no_content())
}
