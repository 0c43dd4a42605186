//! Taking a game back out of its players' statistics and ratings.

use talon_engine::table::Game;

use super::formula::Rating;
use super::results::{count_rated_results, count_result, places_of};
use super::{boards, queries, streaks};
use crate::common::error::Result;
use crate::store::{Conn, players};

pub fn take_back(conn: &mut Conn, game: &Game) -> Result<()> {
    let Some(results) = places_of(game)? else { return Ok(()) };
    let ended_at = streaks::end_of(conn, game)?;
    let people = Vec::from_iter(game.player_ids());
    count_rated_results(conn, game, ended_at, -1)?;
    for ((seat, _), (player, place)) in game.people().zip(results) {
        if players::player(conn, player)?.is_none() {
            continue;
        }
        let streak = streaks::from_history(conn, player, game.kind(), Some(game.id))?;
        let mut ratings = None;
        queries::update(conn, player, game.kind().name(), |row| {
            count_result(row, game, place, -1);
            let at_least = if streak.follows_a_loss { 0 } else { row.streak - i64::from(place == 1) };
            row.streak = streak.wins.max(at_least);
            if let Some(change) = game.progress.rating_changes.get(seat) {
                let before = Rating::of(row);
                let after = before.without_game(f64::from(*change), &people);
                after.write_over(row);
                ratings = Some((before, after));
            }
        })?;
        if let Some((before, after)) = ratings {
            boards::correct(conn, game.kind(), (&before, &after), ended_at)?;
        }
    }
    Ok(())
}
