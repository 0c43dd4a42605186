//! The moves that the server thinks up: bots' turns and timed-out turns.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use super::{Call, Games, change::Subject, thinkers::Lane};
use crate::{
    bots::{self, Level, Sight, Strategy},
    error::{Error, Result},
    games::{MoveInput, Refusal, Rules, Seat, with_rules},
    id::Id,
    store::outages,
    table::{Draft, Duty, Game, Version, engine_facts},
};

/// A game must go on even if its bot has a fault, so then the first legal move stands in for the bot's.
fn or_first_legal<M: Copy>(game: Id, legal: &[M], choose: impl FnOnce() -> Option<M>) -> Option<M> {
    let chosen = catch_unwind(AssertUnwindSafe(choose)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        tracing::error!(%game, cause, "a bot failed, and makes its first legal move instead");
        None
    });
    chosen.or(legal.first().copied())
}

/// In a stacked game the same moves get the same replies, so that a lesson can be scripted.
fn seed_for(game: &Game) -> u64 {
    if game.is_stacked() { game.progress.moves.into() } else { rand::random() }
}

/// Why `seat` has no move.
pub(super) fn no_move(game: &Game, seat: Seat) -> Error {
    match Refusal::unless_turn(game.progress.turn, seat) {
        Err(refusal) => refusal.into(),
        Ok(()) => Error::damaged("the seat to move has no move"),
    }
}

impl Games {
    async fn think(&self, game: &Game, seat: Seat, level: Level) -> Result<MoveInput<'static>> {
        let (id, seed, deal) = (game.id, seed_for(game), self.log_of_deal(game).await);
        let payer = game.person_at(seat).or(game.people().next().map(|(_, host)| host)).unwrap_or(id);
        let may_hurry = !game.is_stacked();
        let action = with_rules!(game.kind(), R => {
            let state = game.state::<R>()?;
            let (level, facts) = match deal.and_then(|deal| engine_facts::<R>(&deal)) {
                Ok(facts) => (Some(level), facts),
                Err(Error::Unreadable(cause)) => {
                    tracing::error!(game = %id, %cause, "a bot cannot read the deal, and makes its first legal move");
                    (None, Vec::new())
                }
                Err(error) => return Err(error),
            };
            let sight = Sight::of(state, &facts, seat);
            let choose = move |haste| {
                let haste = if may_hurry { haste } else { 1 };
                or_first_legal(id, &sight.legal, || bots::choose_in_haste(Strategy::Bot(level?), &sight, seed, haste)).map(R::spell_move)
            };
            // The others take microseconds, and a clock must not wait behind a queue of searches.
            let may_search = matches!(level, Some(Level::Expert | Level::Master));
            if may_search { self.thinkers.run(Lane::Turns, payer, choose).await? } else { choose(1) }
        });
        action.ok_or_else(|| no_move(game, seat))
    }

    /// Does what the server owes a game at that version. If another instance does the same, one of them is too late.
    pub(in crate::service) async fn attend(self: &Arc<Self>, id: Id, version: Version) -> Result<()> {
        let game = self.load(id).await?;
        let Some(duty) = game.duty(self.base.clock.now()).filter(|_| game.version == version) else { return Ok(()) };
        let action = match duty {
            Duty::BotTurn(seat, level) => Some(self.think(&game, seat, level).await?),
            Duty::TimeOut(seat) => Some(self.think(&game, seat, Level::Regular).await?),
            Duty::Expire | Duty::FillWithBots(_) => None,
        };
        let lost = match game.clock_runs_since() {
            Some(since) => self.base.store.look_up(move |conn| outages::lost_since(conn, since)).await?,
            None => 0,
        };
        let fulfil = |draft: &mut Draft| match (duty, &action) {
            _ if draft.game.version != version => Ok(()),
            (Duty::BotTurn(seat, _), Some(action)) => draft.play(seat, action),
            (Duty::TimeOut(seat), Some(action)) => draft.time_out(seat, action, lost),
            (Duty::FillWithBots(level), _) => {
                draft.give_up_waiting(level);
                Ok(())
            }
            _ => {
                draft.expire();
                Ok(())
            }
        };
        self.change(&Call::SERVER, Subject::Game(id), fulfil).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_panics_still_moves() {
        assert_eq!(or_first_legal(Id(1), &["pass", "snapszer"], || Some("snapszer")), Some("snapszer"));
        assert_eq!(or_first_legal(Id(1), &["pass", "snapszer"], || panic!("a fault in a bot")), Some("pass"));
    }
}
