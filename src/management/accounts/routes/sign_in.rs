//! Tokens, identities and recovery codes.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use talon_engine::id::IdentityId;
use utoipa::ToSchema;

use crate::auth::Caller;
use crate::base::Player;
use crate::common::error::{RequestError, Result};
use crate::http::{
    AccountHolder, AuthenticatedBody, Body, Command, Cost, Nothing, PathId, Purpose, Throttle, no_content, ok,
};
use crate::management::accounts::Accounts;
use crate::management::accounts::identities::LinkedIdentity;
use crate::management::accounts::sign_in::Credentials;

/// Give exactly one of `refresh_token`, `id_token` and `recovery_code`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"refresh_token": "paste yours here"})))]
pub struct TokenRequest {
    /// From the last sign-up, sign-in or refresh.
    refresh_token: Option<String>,
    /// A token from one of the app's identity providers.
    id_token: Option<String>,
    /// If the provider was given its SHA-256, in hexadecimal. Apple's tokens that have a nonce need it.
    nonce: Option<String>,
    /// In any letter case, with or without dashes and spaces.
    recovery_code: Option<String>,
}

/// Get new tokens.
///
/// Give a `refresh_token`, a provider's `id_token` or a `recovery_code`. A refresh token stays the same for as long as
/// its sign-in lasts. The other two make a new sign-in.
#[utoipa::path(post, path = "/v1/tokens", tag = "players", security(), request_body = TokenRequest,
    responses(
        (status = 200, description = "The new tokens.", body = Credentials),
        (status = 401, description = "`unauthenticated`, `token_expired`"),
        (status = 429, description = "`rate_limited`")))]
pub async fn refresh_tokens(
    accounts: Data<Accounts>,
    throttle: Data<Throttle>,
    Body(body): Body<TokenRequest>,
) -> Result<HttpResponse> {
    let proof = match (body.refresh_token, body.id_token, body.recovery_code) {
        (Some(token), None, None) => accounts.prove_by_refresh_token(&token).await?,
        (None, Some(token), None) => accounts.prove_by_id_token(&token, body.nonce.as_deref()).await?,
        (None, None, Some(code)) => accounts.prove_by_recovery_code(&code).await?,
        _ => {
            return Err(
                RequestError::NotOneCredential { valid: &["refresh_token", "id_token", "recovery_code"] }.into()
            );
        }
    };
    let admission = throttle.admit(proof.player.into(), Purpose::Other).await?;
    if let Some(admission) = admission.as_ref().filter(|_| proof.opens_session()) {
        admission.charge(Cost::SignIn);
    }
    Ok(ok(&accounts.sign_in(proof).await?))
}

/// Log out: revoke the access and refresh tokens of this sign-in.
///
/// Sign-ins on other devices stay. A suspended player may do this too.
#[utoipa::path(delete, path = "/v1/tokens", tag = "players", responses((status = 204, description = "Logged out.")))]
pub async fn log_out(accounts: Data<Accounts>, AccountHolder(caller): AccountHolder) -> Result<HttpResponse> {
    accounts.log_out(caller).await?;
    Ok(no_content())
}

#[derive(Serialize, ToSchema)]
pub struct Recovery {
    /// Signs in as this player, through `POST /v1/tokens`. Keep it secret.
    #[schema(examples("7K3M-9QXD-0B2F-HH4T-W8RC"))]
    pub recovery_code: String,
}

/// Get a code that signs the caller in on any device.
///
/// It works until the next one is made, and cannot be shown again.
#[utoipa::path(post, path = "/v1/players/me/recovery-code", tag = "players",
    responses((status = 200, description = "For `POST /v1/tokens`.", body = Recovery)))]
pub async fn create_recovery_code(
    accounts: Data<Accounts>,
    Command(call, _): Command<Nothing>,
) -> Result<HttpResponse> {
    Ok(ok(&Recovery { recovery_code: accounts.new_recovery_code(call).await?.text() }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct IdentityLink {
    /// A token from one of the app's identity providers.
    id_token: String,
    /// If the provider was given its SHA-256, in hexadecimal. Apple's tokens that have a nonce need it.
    nonce: Option<String>,
}

/// Link the caller to an identity at one of the app's providers, keeping their games.
///
/// Do this before any other use of that identity, which would make a new player for it.
#[utoipa::path(put, path = "/v1/players/me/identity", tag = "players", request_body = IdentityLink,
    responses(
        (status = 200, description = "The provider's tokens now stand for this player.", body = Player),
        (status = 409, description = "`identity_in_use`"),
        (status = 422, description = "`invalid_id_token`")))]
pub async fn link_identity(
    accounts: Data<Accounts>,
    AuthenticatedBody(caller, link): AuthenticatedBody<IdentityLink>,
) -> Result<HttpResponse> {
    Ok(ok(&accounts.link(caller.player, &link.id_token, link.nonce.as_deref()).await?))
}

#[derive(Serialize, ToSchema)]
pub struct IdentityList {
    identities: Vec<LinkedIdentity>,
}

/// List the identities that sign in as the caller.
///
/// An identity is an account at a provider, such as Apple or Google.
#[utoipa::path(get, path = "/v1/players/me/identities", tag = "players",
    responses((status = 200, description = "All of them.", body = IdentityList)))]
pub async fn list_identities(accounts: Data<Accounts>, caller: Caller) -> Result<HttpResponse> {
    Ok(ok(&IdentityList { identities: accounts.identities(caller.player).await? }))
}

/// Unlink one of the caller's identities.
///
/// The last way to sign in cannot be unlinked.
#[utoipa::path(delete, path = "/v1/players/me/identities/{id}", tag = "players", params(("id" = IdentityId, Path)),
    responses(
        (status = 204, description = "Its tokens no longer stand for this player."),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`last_sign_in`: take a recovery code, or link another identity, first.")))]
pub async fn unlink_identity(
    accounts: Data<Accounts>,
    caller: Caller,
    PathId(id): PathId<IdentityId>,
) -> Result<HttpResponse> {
    accounts.unlink(caller.player, id).await?;
    Ok(no_content())
}
