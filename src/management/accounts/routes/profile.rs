//! A player's own account.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Deserialize;
use talon_engine::refusal::Unknown;
use utoipa::{IntoParams, ToSchema};

use crate::auth::{AppleCode, Caller};
use crate::base::Player;
use crate::common::error::{RequestError, Result};
use crate::common::words::{find_language, languages};
use crate::http::{AccountHolder, AuthenticatedBody, Cost, Query, Reader, SignUp, created, no_content, ok};
use crate::management::accounts::Accounts;
use crate::management::accounts::profile::ProfileChange;
use crate::management::accounts::sign_in::Credentials;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Anna"})))]
pub struct Naming {
    /// Shown to opponents. It need not be unique.
    #[schema(min_length = 1, max_length = 40)]
    name: String,
    /// A short id of letters, digits, `-` and `_`, which the app draws.
    #[schema(max_length = 32)]
    avatar: Option<String>,
    /// One of the `languages` of `GET /v1/rules`, with or without a region.
    language: Option<String>,
    /// A program says so here, for good. It is shown as one and can be challenged, but is never paired or rated.
    bot: Option<bool>,
}

/// What is not given stays as it is. An empty `avatar` or `language` removes it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Panni", "avatar": "fox-3", "language": "hu"})))]
pub struct PlayerChange {
    #[schema(min_length = 1, max_length = 40)]
    name: Option<String>,
    /// A short id, which the app draws.
    #[schema(max_length = 32)]
    avatar: Option<String>,
    /// For answers and push messages, whatever `Accept-Language` says.
    language: Option<String>,
}

impl PlayerChange {
    fn read(self) -> Result<ProfileChange> {
        let tag = |text: &str| match find_language(text.trim()) {
            _ if text.is_empty() => Ok(""),
            Some(language) => Ok(language.tag),
            None => Err(Unknown::new("/language", text, languages().iter().map(|language| language.tag))),
        };
        let language = self.language.as_deref().map(tag).transpose().map_err(RequestError::UnknownLanguage)?;
        Ok(ProfileChange { name: self.name, avatar: self.avatar, language })
    }
}

/// Sign up as a guest.
///
/// This needs no token. Send the `access_token` as the bearer token from then on, and keep the `refresh_token`: when a
/// request gets `token_expired`, `POST /v1/tokens` trades it for a new access token.
#[utoipa::path(post, path = "/v1/players", tag = "players", security(), request_body = Naming,
    params(("Idempotency-Key" = Option<String>, Header, min_length = 20, max_length = 255,
        description = "A random UUID. For ten minutes, a repeat with it gets the same player, so keep it secret.")),
    responses(
        (status = 201, description = "The new player. Paste `access_token` into Authorize.", body = Credentials),
        (status = 422, description = "`invalid_name`, `invalid_avatar`, `unknown_language`, `idempotency_key_reused`"),
        (status = 429, description = "`rate_limited`")))]
pub async fn sign_up(
    accounts: Data<Accounts>,

    SignUp(Naming { name, avatar, language, bot }, key): SignUp<Naming>,
) -> Result<HttpResponse> {
    let profile = PlayerChange { name: Some(name), avatar, language }.read()?;
    Ok(created(&accounts.sign_up(profile, bot == Some(true), key).await?))
}

/// Get the caller.
///
/// This also shows whether a token is still good.
#[utoipa::path(get, path = "/v1/players/me", tag = "players", responses((status = 200, description = "The caller.", body = Player)))]
pub async fn get_me(accounts: Data<Accounts>, caller: Caller) -> Result<HttpResponse> {
    Ok(ok(&accounts.player(caller.player).await?))
}

/// Change the caller's name, avatar or language.
///
/// A new name or avatar shows in all their games, and changes the version of none.
#[utoipa::path(patch, path = "/v1/players/me", tag = "players", request_body = PlayerChange,
    responses(
        (status = 200, description = "The caller.", body = Player),
        (status = 422, description = "`invalid_name`, `invalid_avatar`, `unknown_language`")))]
pub async fn rename_me(
    accounts: Data<Accounts>,
    reader: Reader,
    AuthenticatedBody(caller, change): AuthenticatedBody<PlayerChange>,
) -> Result<HttpResponse> {
    let change = change.read()?;
    let is_shown = change.shows_at_tables();
    let (player, tournaments) = accounts.change_profile(caller.player, change).await?;
    if is_shown {
        reader.charge(Cost::Renamed { tournaments });
    }
    Ok(ok(&player))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Deletion {
    /// A fresh authorization code from Sign in with Apple. The app's access is then revoked at Apple.
    apple_code: Option<String>,
    /// The `redirect_uri` of the request that gave that code, if it had one, as on the web and on Android.
    apple_redirect_uri: Option<String>,
}

/// Delete the account: resign its games, erase its name and revoke its tokens.
///
/// It cannot be undone. A suspended player may do this too.
#[utoipa::path(delete, path = "/v1/players/me", tag = "players", params(Deletion),
    responses((status = 204, description = "Deleted."), (status = 422, description = "`invalid_apple_code`")))]
pub async fn delete_me(
    accounts: Data<Accounts>,
    AccountHolder(caller): AccountHolder,
    reader: Reader,
    Query(query): Query<Deletion>,
) -> Result<HttpResponse> {
    let mut at_apple = None;
    if let Some(code) = query.apple_code {
        reader.charge(Cost::OtherServerAsked);
        at_apple = Some(accounts.begin_revocation(AppleCode { code, redirect_uri: query.apple_redirect_uri }).await?);
    }
    accounts.delete(caller.player, at_apple).await?;
    Ok(no_content())
}
