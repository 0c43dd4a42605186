//! Hints and reviews.

use std::sync::Arc;

use super::{Games, referee::no_move, thinkers::Lane};
use crate::{
    bots::Sight,
    error::{Error, Result},
    games::{Seat, with_rules},
    id::Id,
    table::{BotNames, Game, Hint, Review, engine_facts},
};

impl Games {
    pub async fn hint(&self, player: Id, id: Id) -> Result<Hint> {
        let (game, seat) = self.seat(player, id).await?;
        if !game.setup().hints {
            return Err(Error::HintsOff);
        }
        game.unless_active()?;
        let deal = self.log_of_deal(&game).await?;
        let hint = with_rules!(game.kind(), R => {
            let sight = Sight::of(game.state::<R>()?, &engine_facts::<R>(&deal)?, seat);
            self.thinkers.run(Lane::Hints, player, move |_| Hint::of(&sight)).await?
        });
        hint.ok_or_else(|| no_move(&game, seat))
    }

    /// Of a game that is over.
    pub async fn review(&self, player: Id, game: Arc<Game>, seat: Seat, bots: &'static BotNames) -> Result<Review> {
        let pages = self.full_pages(&game).await?;
        let work = move |_| Review::of(&game, &game.whole_log(&pages)?, seat, bots);
        self.thinkers.run(Lane::Reviews, player, work).await?
    }
}
