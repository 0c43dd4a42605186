//! Accounts, tokens and results.

use actix_web::{
    HttpRequest, HttpResponse,
    web::{Data, Path},
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::{
    Talon, Throttle,
    extract::{Body, Query, SignedBody, page_size},
    problem::{Fault, Problem, Result},
    respond::{created, no_content, ok},
};
use crate::{
    auth::Caller,
    games::Kind,
    service::{Credentials, Leaderboard, Player, Stats},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Anna"})))]
pub struct Naming {
    /// Shown to opponents. It need not be unique.
    #[schema(min_length = 1, max_length = 40)]
    name: String,
}

/// Sign up as a guest.
#[utoipa::path(post, path = "/v1/players", tag = "players", security(), request_body = Naming,
    responses(
        (status = 201, description = "The new player. Paste `access_token` into Authorize.", body = Credentials),
        (status = 422, description = "`invalid_name`"),
        (status = 429, description = "`rate_limited`")))]
pub async fn sign_up(
    talon: Talon,
    throttle: Data<Throttle>,
    request: HttpRequest,
    Body(naming): Body<Naming>,
) -> Result<HttpResponse> {
    throttle.sign_up(&request)?;
    Ok(created(&talon.accounts.sign_up(&naming.name).await?))
}

/// Give exactly one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"refresh_token": "paste yours here"})))]
pub struct TokenRequest {
    refresh_token: Option<String>,
    /// A token from the app's identity provider.
    id_token: Option<String>,
}

/// Get new tokens.
#[utoipa::path(post, path = "/v1/tokens", tag = "players", security(), request_body = TokenRequest,
    responses(
        (status = 200, description = "The new tokens.", body = Credentials),
        (status = 401, description = "`unauthenticated`, `token_expired`"),
        (status = 429, description = "`rate_limited`")))]
pub async fn refresh_tokens(
    talon: Talon,
    throttle: Data<Throttle>,
    Body(body): Body<TokenRequest>,
) -> Result<HttpResponse> {
    let admit = |player| throttle.request(player);
    match (body.refresh_token, body.id_token) {
        (Some(token), None) => Ok(ok(&talon.accounts.refresh(&token, admit).await?)),
        (None, Some(token)) => Ok(ok(&talon.accounts.exchange(&token, admit).await?)),
        _ => Err(Fault::NotOneCredential { valid: &["refresh_token", "id_token"] }.into()),
    }
}

/// Log out: revoke the access and refresh tokens of this sign-in.
#[utoipa::path(delete, path = "/v1/tokens", tag = "players", responses((status = 204, description = "Logged out.")))]
pub async fn log_out(talon: Talon, caller: Caller) -> Result<HttpResponse> {
    talon.accounts.log_out(caller).await?;
    Ok(no_content())
}

/// Get the caller.
#[utoipa::path(get, path = "/v1/players/me", tag = "players", responses((status = 200, description = "The caller.", body = Player)))]
pub async fn get_me(talon: Talon, caller: Caller) -> Result<HttpResponse> {
    Ok(ok(&talon.accounts.player(caller.player).await?))
}

/// Change the caller's name, in their open games too.
#[utoipa::path(patch, path = "/v1/players/me", tag = "players", request_body = Naming,
    responses((status = 200, description = "The caller.", body = Player), (status = 422, description = "`invalid_name`")))]
pub async fn rename_me(talon: Talon, SignedBody(caller, naming): SignedBody<Naming>) -> Result<HttpResponse> {
    Ok(ok(&talon.accounts.rename(caller.player, &naming.name).await?))
}

/// Delete the account: resign its games, erase its name and revoke its tokens.
#[utoipa::path(delete, path = "/v1/players/me", tag = "players", responses((status = 204, description = "Deleted.")))]
pub async fn delete_me(talon: Talon, caller: Caller) -> Result<HttpResponse> {
    talon.accounts.delete(caller.player).await?;
    Ok(no_content())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct IdentityLink {
    /// A token from the app's identity provider.
    id_token: String,
}

/// Link the caller to an identity at the app's provider, keeping their games.
#[utoipa::path(put, path = "/v1/players/me/identity", tag = "players", request_body = IdentityLink,
    responses(
        (status = 200, description = "The provider's tokens now stand for this player.", body = Player),
        (status = 409, description = "`identity_in_use`"),
        (status = 422, description = "`invalid_id_token`")))]
pub async fn link_identity(talon: Talon, SignedBody(caller, link): SignedBody<IdentityLink>) -> Result<HttpResponse> {
    Ok(ok(&talon.accounts.link(caller.player, &link.id_token).await?))
}

/// Get the caller's wins, losses and ratings.
#[utoipa::path(get, path = "/v1/players/me/stats", tag = "players",
    responses((status = 200, description = "The caller's results.", body = Stats)))]
pub async fn get_stats(talon: Talon, caller: Caller) -> Result<HttpResponse> {
    Ok(ok(&talon.accounts.stats(caller.player).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LeaderboardQuery {
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

/// List the highest-rated players of a game.
#[utoipa::path(get, path = "/v1/leaderboards/{game}", tag = "players", params(("game" = Kind, Path), LeaderboardQuery),
    responses((status = 200, description = "Best first.", body = Leaderboard), (status = 404, description = "`not_found`")))]
pub async fn get_leaderboard(
    talon: Talon,
    _: Caller,
    game: Path<String>,
    Query(query): Query<LeaderboardQuery>,
) -> Result<HttpResponse> {
    let game = Kind::parse(&game).map_err(|refusal| Problem::from(refusal).in_path())?;
    Ok(ok(&talon.accounts.leaderboard(game, page_size(query.limit)?).await?))
}
