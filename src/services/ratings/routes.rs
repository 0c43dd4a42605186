//! Players' results, profiles and leaderboards.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use serde::Deserialize;
use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::refusal::pick;
use utoipa::IntoParams;

use super::Ratings;
use super::boards::{BoardQuery, Leaderboard, read_cursor};
use super::standings::{Profile, Stats};
use crate::auth::Caller;
use crate::common::error::{RequestError, Result};
use crate::http::{Cost, PathId, Query, Reader, ok, ok_compressed, page_size};
use crate::store::{Conn, friends};

/// Get any player's public profile.
///
/// It has their name, avatar and results, but no rank.
#[utoipa::path(get, path = "/v1/players/{id}", tag = "players", params(("id" = PlayerId, Path)),
    responses((status = 200, description = "The profile.", body = Profile), (status = 404, description = "`not_found`")))]
pub async fn get_profile(ratings: Data<Ratings>, _: Caller, PathId(id): PathId<PlayerId>) -> Result<HttpResponse> {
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
    /// `me` centres the page on the caller, unless there is a `cursor`.
    #[param(pattern = "^me$")]
    around: Option<String>,
    /// `friends` ranks only the caller and their friends.
    #[param(pattern = "^friends$")]
    among: Option<String>,
    /// Such as `2027-01`: only those who finished a rated game in that month, in UTC.
    #[param(pattern = "^[0-9]{4}-(0[1-9]|1[0-2])$")]
    month: Option<String>,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

/// Whether a parameter that has only one value is given.
fn is_given(name: &str, text: Option<&str>, only: &str) -> Result<bool> {
    match text {
        Some(text) if !text.trim().eq_ignore_ascii_case(only) => {
            Err(RequestError::WrongQuery { name: name.to_owned(), why: format!("it takes only `{only}`") }.into())
        }
        _ => Ok(text.is_some()),
    }
}

fn read_month(text: &str) -> Result<String> {
    let first_day = jiff::civil::Date::strptime("%Y-%m-%d", format!("{}-1", text.trim()));
    let wrong =
        |_| RequestError::WrongQuery { name: "month".to_owned(), why: "it takes a month like 2027-01".to_owned() };
    Ok(first_day.map_err(wrong)?.strftime("%Y-%m").to_string())
}

/// List the ranked players of a game, the best first.
///
/// Provisional and suspended players are left out. The parameters can be combined.
#[utoipa::path(get, path = "/v1/leaderboards/{game}", tag = "players", params(("game" = Kind, Path), LeaderboardQuery),
    responses((status = 200, description = "Best first.", body = Leaderboard), (status = 404, description = "`not_found`")))]
pub async fn get_leaderboard(
    ratings: Data<Ratings>,
    Caller { player, .. }: Caller,
    reader: Reader,
    game: Path<String>,
    Query(query): Query<LeaderboardQuery>,
) -> Result<HttpResponse> {
    let game = pick("", &game, Kind::ALL, Kind::name).map_err(RequestError::UnknownGameInPath)?;
    let with_friends = move |conn: &mut Conn| Ok([friends::of(conn, player)?, vec![player]].concat());
    let among_friends = is_given("among", query.among.as_deref(), "friends")?;
    let query = BoardQuery {
        game,
        month: query.month.as_deref().map(read_month).transpose()?,
        around: is_given("around", query.around.as_deref(), "me")?.then_some(player),
        after: query.cursor.as_deref().map(read_cursor).transpose()?,
        limit: page_size(query.limit)? as usize,
        among: if among_friends { Some(ratings.base.store.read(with_friends).await?) } else { None },
    };
    reader.charge(Cost::RanksFound);
    reader.charge(Cost::Listed(query.limit + query.among.as_ref().map_or(0, Vec::len)));
    Ok(ok_compressed(&ratings.leaderboard(query).await?, &reader))
}
