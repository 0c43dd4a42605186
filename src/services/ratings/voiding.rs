//! Taking a game back out of its players' statistics and ratings.

use talon_engine::table::{Fact, Game};
use talon_engine::time::Millis;

use super::formula::Rating;
use super::results::{count_rated_results, count_result, places_of};
use super::{boards, queries, streaks};
use crate::common::error::{Error, Result};
use crate::store::{Conn, games, players};

pub fn take_back(conn: &mut Conn, game: &Game) -> Result<()> {
    let Some(results) = places_of(game)? else { return Ok(()) };
    let ended_at = end_of(conn, game)?;
    let people = Vec::from_iter(game.player_ids());
    count_rated_results(conn, game, ended_at, -1)?;
    for ((seat, _), (player, place)) in game.people().zip(results) {
        if players::player(conn, player)?.is_none() {
            continue;
        }
        let (streak, mut ratings) = (streaks::from_history(conn, player, game.kind(), Some(game.id))?, None);
        queries::update(conn, player, game.kind().name(), |row| {
            count_result(row, game, place, -1);
            row.streak = streak;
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

fn end_of(conn: &mut Conn, game: &Game) -> Result<Millis> {
    let log = game.whole_log(&games::full_pages(conn, game)?)?;
    let end = log.iter().find(|(_, entry)| entry.facts.iter().any(|fact| matches!(fact, Fact::Finished { .. })));
    end.map(|(_, entry)| entry.at).ok_or_else(|| Error::damaged("its log has no end"))
}
