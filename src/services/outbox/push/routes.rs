//! The devices that push messages go to.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::{Deserialize, Serialize};
use talon_engine::refusal::pick;
use utoipa::ToSchema;

use super::devices;
use crate::auth::Caller;
use crate::base::Base;
use crate::common::error::{RequestError, Result};
use crate::http::{AuthenticatedBody, Reader, no_content, ok};
use crate::store::schema::DeviceRow;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Device {
    /// Its registration token from Firebase Cloud Messaging.
    #[schema(min_length = 1, max_length = 1024)]
    token: String,
    /// Which of `turn`, `challenge`, `result`, `friend` and `tournament` it is sent; by default all.
    #[schema(examples(json!(["turn", "challenge"])))]
    kinds: Option<Vec<String>>,
    /// On Android, the id of a notification channel that the app has made with no sound. `challenge_over` is shown on it,
    /// and without one comes only as data.
    #[schema(min_length = 1, max_length = 100)]
    quiet_channel: Option<String>,
}

/// Register this device for push messages.
///
/// They are in the player's language, or else in that of this request. Logging out removes the device.
#[utoipa::path(put, path = "/v1/players/me/devices", tag = "players", request_body = Device,
    responses((status = 204, description = "Registered."), (status = 422, description = "`invalid_device_token`, `unknown_kind`")))]
pub async fn register_device(
    base: Data<Base>,
    reader: Reader,
    AuthenticatedBody(caller, device): AuthenticatedBody<Device>,
) -> Result<HttpResponse> {
    let read = |(place, kind): (usize, &String)| {
        pick(&format!("/kinds/{place}"), kind, devices::KINDS, |kind| kind).map_err(RequestError::UnknownPushKind)
    };
    let kinds = device.kinds.as_ref().map(|kinds| kinds.iter().enumerate().map(read).collect()).transpose()?;
    devices::register(&base, caller, &device.token, kinds, device.quiet_channel.as_deref(), reader.language().tag)
        .await?;
    Ok(no_content())
}

#[derive(Serialize, ToSchema)]
pub struct DeviceList {
    /// Newest first.
    devices: Vec<Device>,
}

/// List the caller's devices.
///
/// These are the ones that push messages go to.
#[utoipa::path(get, path = "/v1/players/me/devices", tag = "players",
    responses((status = 200, description = "Ten at most.", body = DeviceList)))]
pub async fn list_devices(base: Data<Base>, caller: Caller) -> Result<HttpResponse> {
    let show = |row: DeviceRow| {
        let kinds = devices::KINDS.iter().filter(|kind| devices::takes(&row, kind)).map(ToString::to_string).collect();
        Device { token: row.token, kinds: Some(kinds), quiet_channel: row.quiet_channel }
    };
    Ok(ok(&DeviceList { devices: devices::list(&base, caller.player).await?.into_iter().map(show).collect() }))
}

/// Stop pushing to a device.
///
/// Logging out does this too, for the device that the sign-in registered.
#[utoipa::path(delete, path = "/v1/players/me/devices/{token}", tag = "players", params(("token" = String, Path)),
    responses((status = 204, description = "Not registered.")))]
pub async fn remove_device(base: Data<Base>, caller: Caller, token: Path<String>) -> Result<HttpResponse> {
    devices::remove(&base, caller.player, &token).await?;
    Ok(no_content())
}
