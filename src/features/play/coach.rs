//! Hints and reviews.

use actix_web::HttpResponse;
use actix_web::web::Data;
use quick_cache::sync::Cache;
use talon_engine::id::GameId;
use talon_engine::rules::Seat;
use talon_engine::table::{Hint, Review, Version};
use talon_engine::time::Millis;

use crate::auth::Caller;
use crate::base::Lane;
use crate::common::error::Result;
use crate::games::{Games, Stamp, StoredGame};
use crate::http::{Cost, GameIdInPath, Json, Reader, ok, to_json};

/// A game's id, version and stamp, a seat, a language, and when each of its people took their name.
type ReviewKey = (GameId, Version, Stamp, Seat, &'static str, Vec<Millis>);

#[derive(Clone)]
struct ByLength;

impl quick_cache::Weighter<ReviewKey, Json> for ByLength {
    fn weight(&self, _: &ReviewKey, json: &Json) -> u64 {
        json.size() as u64
    }
}

/// The latest reviews, up to 16 MB of them.
pub struct Reviews(Cache<ReviewKey, Json, ByLength>);

impl Default for Reviews {
    fn default() -> Reviews {
        Reviews(Cache::with_weighter(1000, 16 << 20, ByLength))
    }
}

/// Ask what the master bot would do in the caller's place, and how good each legal move is.
///
/// The game must have `hints`, and it must be the caller's turn. The master sees only what the caller can.
#[utoipa::path(get, path = "/v1/games/{id}/hint", tag = "games", params(GameIdInPath),
    responses(
        (status = 200, description = "The best move, and each move's chance of winning.", body = Hint),
        (status = 409, description = "`hints_off`, `not_your_turn`, `game_not_active`")))]
pub async fn get_hint(
    games: Data<Games>,
    reader: Reader,
    caller: Caller,
    GameIdInPath(id): GameIdInPath,
) -> Result<HttpResponse> {
    reader.charge(Cost::Hint);
    let (game, seat) = games.seat(caller.player, id).await?;
    game.require_hints_on()?;
    let deal = games.log_of_deal(&game).await?;
    Ok(ok(&games.base.compute_pool.run(Lane::Hints, caller.player, move |_| Hint::of(&game, &deal, seat)).await??))
}

/// Review the caller's decisions in a game that is over.
///
/// This needs no `hints`, and gives the same answer each time.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "games", params(GameIdInPath),
    responses(
        (status = 200, description = "Each decision, and what it cost.", body = Review),
        (status = 409, description = "`game_not_over`")))]
pub async fn get_review(
    games: Data<Games>,
    reviews: Data<Reviews>,
    reader: Reader,
    caller: Caller,
    GameIdInPath(id): GameIdInPath,
) -> Result<HttpResponse> {
    let (StoredGame { game, stamp }, seat) = games.seat(caller.player, id).await?;
    game.require_over()?;
    let names = reader.names([&*game]).await?;
    let named_at = names.people.values().map(|profile| profile.changed_at).collect();
    let key = (game.id, game.version, stamp, seat, reader.language().tag, named_at);
    if let Some(json) = reviews.0.get(&key) {
        return Ok(json.respond(&reader));
    }
    reader.charge(Cost::Review);
    reader.charge(Cost::VersionsRead(game.version));
    let pages = games.full_pages(&game).await?;
    // It is kept even if the caller has stopped waiting, so that their next try finds it.
    let review = move |_| {
        reviews.0.get_or_insert_with(&key, || {
            Review::of(&game, &game.whole_log(&pages)?, seat, &names).map(|review| Json::new(to_json(&review), true))
        })
    };
    Ok(games.base.compute_pool.run(Lane::Reviews, caller.player, review).await??.respond(&reader))
}
