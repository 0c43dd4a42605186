//! Players' results, profiles and leaderboards.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::Deserialize;
use talon_engine::games::Kind;
use talon_engine::id::Id;
use talon_engine::refusal::pick;
use utoipa::IntoParams;

use super::Ratings;
use super::standings::{Leaderboard, Profile, Stats};
use crate::auth::Caller;
use crate::error::{Fault, Result};
use crate::http::{Cost, PathId, Query, Reader, ok, page_size};

/// Get any player's public profile.
///
/// It has their name, avatar and results, but no rank.
#[utoipa::path(get, path = "/v1/players/{id}", tag = "players", params(("id" = Id, Path)),
    responses((status = 200, description = "The profile.", body = Profile), (status = 404, description = "`not_found`")))]
pub async fn get_profile(ratings: Data<Ratings>, _: Caller, PathId(id): PathId) -> Result<HttpResponse> {
    Ok(ok(&ratings.profile(id).await?))
}

/// Get the caller's wins, losses, ratings and ranks.
///
/// There is one standing for each game. Stacked and aborted games count for nothing.
#[utoipa::path(get, path = "/v1/players/me/stats", tag = "players",
    responses((status = 200, description = "The caller's results.", body = Stats)))]
pub async fn get_stats(ratings: Data<Ratings>, reader: Reader, caller: Caller) -> Result<HttpResponse> {
    reader.charge(Cost::RanksFound);
    Ok(ok(&ratings.stats(caller.player).await?))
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
///
/// Suspended players are left out.
#[utoipa::path(get, path = "/v1/leaderboards/{game}", tag = "players", params(("game" = Kind, Path), LeaderboardQuery),
    responses((status = 200, description = "Best first.", body = Leaderboard), (status = 404, description = "`not_found`")))]
pub async fn get_leaderboard(
    ratings: Data<Ratings>,
    _: Caller,
    reader: Reader,
    game: Path<String>,
    Query(query): Query<LeaderboardQuery>,
) -> Result<HttpResponse> {
    let game = pick("", &game, Kind::ALL, Kind::name).map_err(Fault::UnknownGameInPath)?;
    let limit = page_size(query.limit)?;
    reader.charge(Cost::Listed(limit as usize));
    Ok(ok(&ratings.leaderboard(game, limit).await?))
}
