//! The same four routes for the player and for the operator.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use talon_engine::id::PlayerId;
use utoipa::ToSchema;

use super::{DataEntry, Slot, all_of};
use crate::auth::Caller;
use crate::base::{Actor, Base};
use crate::common::error::{Error, Result};
use crate::http::{
    AuthenticatedBody, Cost, IfMatch, Operator, OperatorCommand, PathId, Reader, no_content, ok, ok_compressed,
};
use crate::store::players;

#[derive(Deserialize)]
pub struct KeyPath {
    key: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewValue {
    /// Any JSON but null, of up to 4,096 bytes.
    value: Value,
    /// Store it only if the value is at this version, as with `If-Match`; with 0, only if there is none. To the operator, a
    /// value that the player has written is at version 0.
    if_version: Option<u32>,
}

impl NewValue {
    fn expected(&self, IfMatch(versions): IfMatch) -> Option<Vec<i64>> {
        self.if_version.map(|version| vec![version.into()]).or(versions)
    }
}

#[derive(Serialize, ToSchema)]
pub struct DataList {
    data: Vec<DataEntry>,
}

async fn list(base: &Base, player: PlayerId, reader: &Reader) -> Result<HttpResponse> {
    let data = all_of(base, player).await?;
    reader.charge(Cost::Listed(data.len()));
    Ok(ok_compressed(&DataList { data }, reader))
}

/// List the caller's stored values.
///
/// They come by key, all in one answer.
#[utoipa::path(get, path = "/v1/players/me/data", tag = "players", 
    responses((status = 200, description = "All of them.", body = DataList)))]
pub async fn list_data(base: Data<Base>, Caller { player, .. }: Caller, reader: Reader) -> Result<HttpResponse> {
    list(&base, player, &reader).await
}

/// Get one of the caller's stored values.
///
/// It may be their own, or one that the operator has written.
#[utoipa::path(get, path = "/v1/players/me/data/{key}", tag = "players", params(("key" = String, Path)),
    responses((status = 200, description = "The value.", body = DataEntry), (status = 404, description = "`not_found`"), (status = 422, description = "`invalid_data`")))]
pub async fn get_data(base: Data<Base>, Caller { player, .. }: Caller, path: Path<KeyPath>) -> Result<HttpResponse> {
    Ok(ok(&Slot::new(player.into(), player, &path.key)?.get(&base).await?))
}

/// Store a value for the caller.
///
/// It is for settings and the like, which follow the player to each device.
#[utoipa::path(put, path = "/v1/players/me/data/{key}", tag = "players", params(("key" = String, Path)), request_body = NewValue,
    responses(
        (status = 200, description = "The value.", body = DataEntry),
        (status = 403, description = "`forbidden`"),
        (status = 409, description = "`too_many_keys`"),
        (status = 412, description = "`version_mismatch`"),
        (status = 422, description = "`invalid_data`")))]
pub async fn put_data(
    base: Data<Base>,
    path: Path<KeyPath>,
    if_match: IfMatch,
    AuthenticatedBody(Caller { player, .. }, new): AuthenticatedBody<NewValue>,
) -> Result<HttpResponse> {
    let entry = Slot::new(player.into(), player, &path.key)?.put(&base, &new.value, new.expected(if_match)).await?;
    Ok(ok(&entry))
}

/// Delete one of the caller's stored values.
///
/// It is no error if there is none.
#[utoipa::path(delete, path = "/v1/players/me/data/{key}", tag = "players", params(("key" = String, Path)),
    responses(
        (status = 204, description = "There is none now."),
        (status = 403, description = "`forbidden`"),
        (status = 412, description = "`version_mismatch`"),
        (status = 422, description = "`invalid_data`")))]
pub async fn delete_data(
    base: Data<Base>,
    Caller { player, .. }: Caller,
    path: Path<KeyPath>,
    IfMatch(expected): IfMatch,
) -> Result<HttpResponse> {
    Slot::new(player.into(), player, &path.key)?.delete(&base, expected).await?;
    Ok(no_content())
}

/// List a player's stored values.
///
/// They come by key, all in one answer.
#[utoipa::path(get, path = "/v1/admin/players/{id}/data", tag = "operator", security(("operator" = [])), params(("id" = PlayerId, Path)),
    responses((status = 200, description = "All of them.", body = DataList)))]
pub async fn list_players_data(
    base: Data<Base>,
    _: Operator,
    PathId(player): PathId<PlayerId>,
    reader: Reader,
) -> Result<HttpResponse> {
    base.store.read(move |conn| players::player(conn, player)).await?.ok_or(Error::NoSuchPlayer)?;
    list(&base, player, &reader).await
}

/// Get one of a player's stored values.
///
/// Unless it is `read_only`, the player has written it.
#[utoipa::path(get, path = "/v1/admin/players/{id}/data/{key}", tag = "operator", security(("operator" = [])), params(("id" = PlayerId, Path), ("key" = String, Path)),
    responses((status = 200, description = "The value.", body = DataEntry), (status = 404, description = "`not_found`"), (status = 422, description = "`invalid_data`")))]
pub async fn get_players_data(
    base: Data<Base>,
    _: Operator,
    PathId(player): PathId<PlayerId>,
    path: Path<KeyPath>,
) -> Result<HttpResponse> {
    Ok(ok(&Slot::new(Actor::Operator, player, &path.key)?.get(&base).await?))
}

/// Store a value for a player.
///
/// The player can then read it, and not change it. It replaces any that they have stored under that key.
#[utoipa::path(put, path = "/v1/admin/players/{id}/data/{key}", tag = "operator", security(("operator" = [])), params(("id" = PlayerId, Path), ("key" = String, Path)), request_body = NewValue,
    responses(
        (status = 200, description = "The value.", body = DataEntry),
        (status = 409, description = "`too_many_keys`"),
        (status = 412, description = "`version_mismatch`"),
        (status = 422, description = "`invalid_data`")))]
pub async fn put_players_data(
    base: Data<Base>,
    PathId(player): PathId<PlayerId>,
    path: Path<KeyPath>,
    if_match: IfMatch,
    OperatorCommand(operator_call, new): OperatorCommand<NewValue>,
) -> Result<HttpResponse> {
    let slot = Slot::changed_by(&operator_call.author, "put_data", &base, player, &path.key)?;
    Ok(ok(&slot.put(&base, &new.value, new.expected(if_match)).await?))
}

/// Delete one of a player's stored values.
///
/// It is no error if there is none.
#[utoipa::path(delete, path = "/v1/admin/players/{id}/data/{key}", tag = "operator", security(("operator" = [])), params(("id" = PlayerId, Path), ("key" = String, Path)),
    responses(
        (status = 204, description = "There is none now."),
        (status = 412, description = "`version_mismatch`"),
        (status = 422, description = "`invalid_data`")))]
pub async fn delete_players_data(
    base: Data<Base>,
    Operator(author): Operator,
    PathId(player): PathId<PlayerId>,
    path: Path<KeyPath>,
    IfMatch(expected): IfMatch,
) -> Result<HttpResponse> {
    Slot::changed_by(&author, "delete_data", &base, player, &path.key)?.delete(&base, expected).await?;
    Ok(no_content())
}
