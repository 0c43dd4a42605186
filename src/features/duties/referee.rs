//! The changes that the server makes by itself: bots' turns, timed-out turns and expiry.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use talon_engine::bots::Level;
use talon_engine::rules::{MoveInput, Seat};
use talon_engine::table::{Draft, Duty, Game};
use tokio::time::{Instant, sleep_until};

use super::outages;
use crate::base::{Actor, Lane};
use crate::common::error::{Error, Result};
use crate::common::random;
use crate::games::{Games, StoredGame};

/// A game must go on even if its bot has a fault or cannot read the deal. Then the first legal move stands in.
fn or_first_legal(
    game: &Game,
    seat: Seat,
    choose: impl FnOnce() -> Result<MoveInput<'static>>,
) -> Result<MoveInput<'static>> {
    let cause = match catch_unwind(AssertUnwindSafe(choose)) {
        Ok(Err(Error::Unreadable(damage))) => damage.to_string(),
        Ok(chosen) => return chosen,
        Err(panic) => panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied())
            .unwrap_or_default()
            .to_owned(),
    };
    tracing::error!(game = %game.id, %cause, "a bot failed, and makes its first legal move instead");
    game.legal_moves(seat)?.into_iter().next().ok_or_else(|| Error::damaged("the seat to move has no move"))
}

async fn think(games: &Games, game: StoredGame, seat: Seat, level: Level) -> Result<MoveInput<'static>> {
    let deal = games.log_of_deal(&game).await;
    let payer = game.person_at(seat).or(game.player_ids().next()).map_or(Actor::Server, Actor::Player);
    let (began, step) = (Instant::now(), game.bot_move_time_step());
    let choose =
        move |haste| or_first_legal(&game, seat, || Ok(game.bot_move(&deal?, seat, level, random::any(), haste)?));
    // The others take microseconds, and a clock must not wait behind a queue of searches.
    if !matches!(level, Level::Expert | Level::Master) {
        return choose(1);
    }
    let action = games.base.compute_pool.run(Lane::Turns, payer, choose).await?;
    if let Some(step) = step {
        let steps = began.elapsed().as_millis() as i64 / step + 1;
        sleep_until(began + Duration::from_millis((steps * step) as u64)).await;
    }
    action
}

/// If another instance does the same, one of the two is too late, and changes nothing.
pub async fn carry_out_duty(games: &Arc<Games>, game: StoredGame, duty: Duty) -> Result<()> {
    match duty {
        Duty::BotTurn(seat, level) => {
            let action = think(games, game.clone(), seat, level).await?;
            games.act_on(game, move |draft| draft.take_turn(seat, &action)).await
        }
        Duty::TimeOut(seat) => {
            let action = think(games, game.clone(), seat, Level::Regular).await?;
            let lost = match game.clock_runs_since() {
                Some(since) => games.base.store.read(move |conn| outages::lost_since(conn, since)).await?,
                None => 0,
            };
            games.act_on(game, move |draft| draft.time_out(seat, &action, lost)).await
        }
        Duty::FillWithBots(_) | Duty::Expire => {
            let end_waiting = move |draft: &mut Draft| {
                if let Duty::FillWithBots(level) = duty {
                    draft.give_up_waiting(level, "")
                } else {
                    draft.expire()
                }
                Ok(())
            };
            games.act_on(game, end_waiting).await
        }
    }
}

#[cfg(test)]
mod tests {
    use talon_engine::LocalMatch;

    use super::*;

    #[test]
    fn a_bot_that_panics_still_moves() {
        let request = serde_json::from_str(r#"{"game": "snapszer", "first_dealer": 0}"#).unwrap();
        let table = LocalMatch::start(&request, &["Anna", "Béla"], [1; 32], 0).unwrap();
        assert_eq!(
            or_first_legal(table.game(), 0, || Ok(MoveInput::bare("snapszer"))),
            Ok(MoveInput::bare("snapszer"))
        );
        assert_eq!(or_first_legal(table.game(), 0, || panic!("a fault in a bot")), Ok(MoveInput::bare("pass")));
    }
}
