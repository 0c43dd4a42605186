//! The moves that the server thinks up: bots' turns, timed-out turns and hints.

use super::{Service, changes::Proposal, thinkers::Lane};
use crate::{
    bots::{self, Level, Sight, Strategy},
    clock,
    games::{MoveInput, Refusal, Rules, Seat, with_rules},
    id::Id,
    problem::{Problem, Result},
    store::games,
    table::{Duty, Game, Version, facts},
};

impl Service {
    async fn think(
        &self,
        game: &Game,
        seat: Seat,
        level: Level,
        seed: u64,
        lane: &'static Lane,
    ) -> Result<MoveInput<'static>> {
        let deal = self.log(game, game.progress.deal_began - 1, Version::MAX).await?;
        let action = with_rules!(game.setup().kind, R => {
            let sight = Sight::of(game.state::<R>()?, &facts::<R>(&deal)?, seat);
            let choose = move || bots::choose(Strategy::Bot(level), &sight, seed).map(R::spell_move);
            // The others take microseconds, and a clock must not wait behind a queue of experts.
            if level == Level::Expert { self.thinkers.think(lane, choose).await? } else { choose() }
        });
        action.ok_or_else(|| {
            Refusal::unless_turn(game.progress.turn, seat).map_or_else(Problem::from, |()| Problem::unreadable())
        })
    }

    pub async fn hint(&'static self, player: Id, id: Id) -> Result<MoveInput<'static>> {
        let (game, seat) = self.game(player, id).await?;
        if !game.setup().hints {
            return Err(Problem::conflict("hints_off", "This game has no hints: create one with \"hints\":true."));
        }
        game.unless_active()?;
        // Seeded by the position, so that asking again gives the same advice.
        self.think(&game, seat, Level::Expert, (id.0 ^ game.version) as u64, &self.thinkers.hints).await
    }

    /// Does what the server owes a game, if anything. If another instance is doing the same, one commit fails.
    pub(super) async fn attend(&'static self, id: Id, version: Version) -> Result<()> {
        let game = self.load(id).await?;
        let think = |seat, level| self.think(&game, seat, level, rand::random(), &self.thinkers.turns);
        let duty = match game.duty(clock::now()) {
            _ if game.version != version => return Ok(()),
            None => return self.postpone(id, version, game.due_at()).await,
            Some(duty) => duty,
        };
        let action = match duty {
            Duty::BotTurn(seat, level) => Some((seat, think(seat, level).await?)),
            Duty::TimeOut(seat) => Some((seat, think(seat, Level::Regular).await?)),
            Duty::Expire => None,
        };
        // Drafted after the thinking, so that the next player's clock starts now.
        let mut draft = self.draft(&game);
        match (duty, action) {
            (Duty::TimeOut(_), Some((seat, action))) => draft.time_out(seat, &action)?,
            (_, Some((seat, action))) => draft.play(seat, &action)?,
            (_, None) => draft.expire(),
        }
        self.commit(Proposal::new(Some(&game), draft), None).await.map(drop)
    }

    pub(super) async fn postpone(&self, id: Id, version: Version, until: Option<i64>) -> Result<()> {
        self.store.write(move |conn| games::postpone(conn, (id.0, version), i64::MAX, until)).await?;
        Ok(())
    }
}
