//! Working a streak of wins out anew, from a player's stored games.

use talon_engine::games::Kind;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{Entry, Fact, Game, Version};
use talon_engine::time::Millis;

use super::queries;
use super::results::places_of;
use crate::common::error::{Error, Result};
use crate::games::game_of;
use crate::store::{Conn, games};

/// Only a player's latest games are looked at.
const MOST_GAMES: i64 = 500;

/// The wins after a player's last loss.
pub(super) struct Streak {
    pub wins: i64,
    /// If no loss was found, older wins may have been deleted, or be too far back.
    pub follows_a_loss: bool,
}

pub(super) fn from_history(conn: &mut Conn, player: PlayerId, kind: Kind, left_out: Option<GameId>) -> Result<Streak> {
    let mut won_at = Vec::new();
    let mut last_lost_at = None;
    // They come by their last change, which a rematch can make later than their end.
    for (changed_at, id) in games::over_for_player(conn, player, (Millis::MAX, GameId(i64::MAX)), MOST_GAMES)? {
        if Some(changed_at) < last_lost_at {
            break;
        }
        let game = games::find(conn, id)?.and_then(|row| game_of(&row).ok());
        let counts = |game: &Game| game.kind() == kind && Some(game.id) != left_out && !game.progress.is_void;
        let Some(game) = game.filter(counts) else { continue };
        let results = places_of(&game).ok().flatten().unwrap_or_default();
        let Some((_, place)) = results.into_iter().find(|(seated, _)| *seated == player) else { continue };
        let ended_at = match end_of(conn, &game) {
            Err(damage) if !damage.is_unavailable() => changed_at,
            ended_at => ended_at?,
        };
        if place == 1 {
            won_at.push(ended_at);
        } else {
            last_lost_at = last_lost_at.max(Some(ended_at));
        }
    }
    let wins = won_at.into_iter().filter(|time| Some(*time) > last_lost_at).count() as i64;
    Ok(Streak { wins, follows_a_loss: last_lost_at.is_some() })
}

/// When a game finished. Its older pages are read only if the recent one does not say.
pub(super) fn end_of(conn: &mut Conn, game: &Game) -> Result<Millis> {
    let is_end = |fact: &Fact| matches!(fact, Fact::Finished { .. });
    let end_in = |log: &[(Version, Entry)]| log.iter().find(|(_, it)| it.facts.iter().any(is_end)).map(|(_, it)| it.at);
    match end_in(&game.progress.recent.entries_after(0)?) {
        Some(time) => Ok(time),
        None => end_in(&game.whole_log(&games::full_pages(conn, game)?)?)
            .ok_or_else(|| Error::damaged("its log has no end")),
    }
}

/// For a player of a release that kept no streaks.
pub fn recount_streaks(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let standings = queries::of_player(conn, player)?;
    for kind in Kind::ALL.iter().filter(|kind| standings.iter().any(|row| row.game == kind.name() && row.wins > 0)) {
        let streak = from_history(conn, player, *kind, None)?;
        queries::update(conn, player, kind.name(), |row| row.streak = streak.wins)?;
    }
    Ok(())
}
