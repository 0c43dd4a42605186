//! Takes a series from one match to the next. The engine keeps its score.

pub mod routes;

use std::sync::Arc;

use talon_engine::id::Id;
use talon_engine::table::{Draft, Game, ResignReason, limits as table_limits};
use talon_engine::time::{Millis, SECOND};

use crate::error::{Error, Outage, Result};
use crate::games::{Call, FollowUps, Games, Reply};
use crate::limits;
use crate::lobby::Entrant;
use crate::store::{Conn, games};

/// Between two matches.
pub const PAUSE: Millis = table_limits::READING_SECONDS * SECOND;

/// Its follow-up is [`start_next_match`].
pub fn follow_ups() -> FollowUps {
    FollowUps::new("next_match", |change| {
        Vec::from_iter(change.game.awaits_next_match().then_some(Call::SERVER.player))
    })
    .delayed_by(PAUSE)
}

/// A player who cannot be seated gives the series up: one who is deleted or suspended, or has too many open games.
pub async fn start_next_match(games: &Games, call: Call, last: Arc<Game>) -> Result<()> {
    let (players, needs_room): (Vec<_>, _) = (last.player_ids().collect(), last.setup().tournament.is_none());
    let read = move |conn: &mut Conn| {
        let mut available = Entrant::available(conn, &players)?;
        let open = games::count_open(conn, &Vec::from_iter(players.iter().map(|player| player.0)))?;
        available.retain(|player, _| !needs_room || open.get(&player.0) < Some(&limits::OPEN_GAMES));
        Ok(available)
    };
    let available = games.base.store.look_up(read).await?;
    let bots: Vec<_> = last.bots().map(|(_, level)| level).collect();
    let go_on = |draft: &mut Draft| {
        let mut people = Vec::new();
        for seat in 0..last.setup().seats - bots.len() {
            match last.person_at(seat).and_then(|player| available.get(&player)) {
                Some(entrant) => people.push(entrant.person(last.kind())),
                None => return draft.resign_series(seat, ResignReason::Choice),
            }
        }
        let mut next = games.draft(games.blank(&last.setup_of_next_match()));
        next.seat_all(&people, &bots)?;
        draft.start_next_match(next);
        Ok(())
    };
    match games.change(&call, last.id, go_on).await {
        // Another game took their last place just now. The next attempt will see that.
        Err(Error::TooManyGames) => Err(Outage::Overload.into()),
        outcome => outcome.map(drop),
    }
}

/// `id` may be that of any of its matches.
async fn resign(games: &Games, call: &Call, id: Id) -> Result<Reply> {
    let latest = || async {
        let (mut game, _) = games.seat(call.player, id).await?;
        while let Some(next) = game.series().and_then(|series| series.next_id) {
            game = games.load(next).await?;
        }
        Ok(game)
    };
    let resign = |draft: &mut Draft| draft.resign_series(draft.game.seat_of(call.player)?, ResignReason::Choice);
    games.find_and_change(call, latest, resign).await
}
