//! What is done from a seat.

use std::sync::Arc;

use super::{Call, Games, Reply, change::Subject};
use crate::{
    error::{Error, Result},
    games::MoveInput,
    id::Id,
    table::{Draft, Game, Occupant, ResignReason},
};

impl Games {
    pub async fn play(self: &Arc<Self>, call: &Call, id: Id, input: &MoveInput<'_>) -> Result<Reply> {
        self.change(call, Subject::Game(id), |draft| draft.play(draft.game.seat_of(call.player)?, input)).await
    }

    pub async fn resign(self: &Arc<Self>, call: &Call, id: Id) -> Result<Reply> {
        let reason = ResignReason::Choice;
        self.change(call, Subject::Game(id), |draft| draft.resign(draft.game.seat_of(call.player)?, reason)).await
    }

    pub(in crate::service) async fn abort(self: &Arc<Self>, id: Id) -> Result<Arc<Game>> {
        let abort = |draft: &mut Draft| {
            draft.abort_by_operator();
            Ok(())
        };
        Ok(self.change(&Call::SERVER, Subject::Game(id), abort).await?.game)
    }

    /// Gives a player's seat their new name or, with none, resigns it and erases them. It may be repeated.
    pub(in crate::service) async fn update_seat(
        self: &Arc<Self>,
        id: Id,
        player: Id,
        name: Option<&str>,
    ) -> Result<()> {
        let unless_failed = |result: Result<Reply>| result.err().filter(Error::is_failure).map_or(Ok(()), Err);
        if name.is_none() {
            // A change of its own, so that the result still counts for the opponent's rating.
            let resign = |draft: &mut Draft| draft.resign(draft.game.seat_of(player)?, ResignReason::AccountDeleted);
            unless_failed(self.change(&Call::SERVER, Subject::Game(id), resign).await)?;
        }
        let occupant = name.map_or(Occupant::Erased, |name| Occupant::Person { id: player, name: name.to_owned() });
        unless_failed(self.change(&Call::SERVER, Subject::Game(id), |draft| draft.replace(player, &occupant)).await)
    }
}
