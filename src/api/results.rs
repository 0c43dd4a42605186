//! Players' results, profiles and leaderboards.

use actix_web::{HttpResponse, web::Path};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{
    Talon,
    extract::{PathId, Query, Reader, page_size},
    problem::{Problem, Result},
    respond::ok,
    shares::Cost,
};
use crate::{
    auth::Caller,
    games::Kind,
    id::Id,
    service::{Leaderboard, Profile, Stats},
};

/// Get any player's public profile.
#[utoipa::path(get, path = "/v1/players/{id}", tag = "players", params(("id" = Id, Path)),
    responses((status = 200, description = "The profile.", body = Profile), (status = 404, description = "`not_found`")))]
pub async fn get_profile(talon: Talon, _: Caller, PathId(id): PathId) -> Result<HttpResponse> {
    Ok(ok(&talon.accounts.profile(id).await?))
}

/// Get the caller's wins, losses, ratings and ranks.
#[utoipa::path(get, path = "/v1/players/me/stats", tag = "players",
    responses((status = 200, description = "The caller's results.", body = Stats)))]
pub async fn get_stats(talon: Talon, reader: Reader, caller: Caller) -> Result<HttpResponse> {
    let stats = talon.accounts.stats(caller.player).await?;
    reader.charge(Cost::Counted(stats.counted()));
    Ok(ok(&stats))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LeaderboardQuery {
    /// 20 by default.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u32>,
}

/// List the highest-rated players of a game, other than provisional ones.
#[utoipa::path(get, path = "/v1/leaderboards/{game}", tag = "players", params(("game" = Kind, Path), LeaderboardQuery),
    responses((status = 200, description = "Best first.", body = Leaderboard), (status = 404, description = "`not_found`")))]
pub async fn get_leaderboard(
    talon: Talon,
    _: Caller,
    reader: Reader,
    game: Path<String>,
    Query(query): Query<LeaderboardQuery>,
) -> Result<HttpResponse> {
    let game = Kind::parse(&game).map_err(|refusal| Problem::from(refusal).in_path())?;
    let limit = page_size(query.limit)?;
    reader.charge(Cost::Listed(limit as usize));
    Ok(ok(&talon.accounts.leaderboard(game, limit).await?))
}
