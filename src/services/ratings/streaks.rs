//! Working a streak of wins out anew, from a player's stored games.

use talon_engine::games::Kind;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::time::Millis;

use super::queries;
use super::results::places_of;
use crate::common::error::Result;
use crate::games::game_of;
use crate::store::{Conn, games};

/// Only a player's latest games are looked at.
const MOST_GAMES: i64 = 500;

/// The wins since their last loss, in the order in which the games ended.
pub(super) fn from_history(conn: &mut Conn, player: PlayerId, kind: Kind, left_out: Option<GameId>) -> Result<i64> {
    let mut streak = 0;
    for (_, id) in games::over_for_player(conn, player, (Millis::MAX, GameId(i64::MAX)), MOST_GAMES)? {
        let game = games::find(conn, id)?.and_then(|row| game_of(&row).ok());
        let counted = game.filter(|game| game.kind() == kind && Some(game.id) != left_out && !game.progress.is_void);
        let results = counted.and_then(|game| places_of(&game).ok().flatten()).unwrap_or_default();
        match results.iter().find(|(seated, _)| *seated == player) {
            Some((_, 1)) => streak += 1,
            Some(_) => break,
            None => {}
        }
    }
    Ok(streak)
}

/// For a player of a release that kept no streaks.
pub fn recount_streaks(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let standings = queries::of_player(conn, player)?;
    for kind in Kind::ALL.iter().filter(|kind| standings.iter().any(|row| row.game == kind.name() && row.wins > 0)) {
        let streak = from_history(conn, player, *kind, None)?;
        queries::update(conn, player, kind.name(), |row| row.streak = streak)?;
    }
    Ok(())
}
