//! Getting to a table: creating and joining.

use std::sync::Arc;

use super::{Call, GameQuery, Games, Reply, change::Subject};
use crate::{
    bots::Level,
    error::{Denial, Error, Result},
    id::{Id, InviteCode},
    limits,
    service::Paging,
    store::accounts,
    table::{Draft, Game, NewGame, Status, read_entropy},
};

/// A player who wants a seat.
pub(super) struct Entrant<'a> {
    id: Id,
    pub name: String,
    pub entropy: &'a str,
}

impl Entrant<'_> {
    /// Takes a seat, unless they have one.
    pub fn sit(&self, draft: &mut Draft, bots: &[Level]) -> Result<()> {
        match draft.game.seat_of(self.id) {
            Ok(_) => Ok(()),
            Err(_) => draft.join(self.id, &self.name, self.entropy, bots),
        }
    }
}

impl Games {
    pub(super) async fn entrant<'a>(&self, id: Id, entropy: Option<&'a str>) -> Result<Entrant<'a>> {
        let entropy = read_entropy(entropy)?;
        let name = self.base.store.look_up(move |conn| accounts::name(conn, id.0)).await?;
        Ok(Entrant { id, name: name.ok_or(Denial::AccountDeleted)?, entropy })
    }

    pub async fn create(self: &Arc<Self>, call: &Call, request: &NewGame) -> Result<Reply> {
        let (setup, bots) = request.settle()?;
        let creator = self.entrant(call.player, request.entropy.as_deref()).await?;
        self.change(call, Subject::New(&setup), |draft| creator.sit(draft, &bots)).await
    }

    /// The table that [`Games::join`] would seat the player at.
    pub async fn invitation(&self, player: Id, code: &str) -> Result<Arc<Game>> {
        let table = self.invited_table(player, InviteCode::parse(code).ok_or(Error::NoSuchInvite)?).await?;
        table.seat_of(player).map(drop).or_else(|_| table.unless_waiting()).map(|()| table)
    }

    pub async fn join(self: &Arc<Self>, call: &Call, code: &str, entropy: Option<&str>) -> Result<Reply> {
        let code = InviteCode::parse(code).ok_or(Error::NoSuchInvite)?;
        let entrant = self.entrant(call.player, entropy).await?;
        let join = |draft: &mut Draft| {
            entrant.sit(draft, &[])?;
            draft.game.progress.was_joined_by_code |= !draft.facts.is_empty();
            Ok(())
        };
        self.change(call, Subject::Invited(code), join).await
    }

    pub(in crate::service) async fn leave_waiting_tables(self: &Arc<Self>, player: Id) -> Result<()> {
        let paging = Paging { before: None, limit: limits::OPEN_GAMES as u32 };
        let waiting = GameQuery { status: Some(Status::Waiting), my_turn: None, paging };
        for table in self.of_player(player, waiting).await?.0 {
            self.stop_waiting(player, table.id).await?;
        }
        Ok(())
    }

    pub(super) async fn stop_waiting(self: &Arc<Self>, player: Id, table: Id) -> Result<()> {
        let leave = |draft: &mut Draft| {
            draft.stop_waiting(player);
            Ok(())
        };
        self.change(&Call::SERVER, Subject::Game(table), leave).await.map(drop)
    }

    pub async fn fill_with_bots(
        self: &Arc<Self>,
        call: &Call,
        id: Id,
        level: Level,
        entropy: Option<&str>,
    ) -> Result<Reply> {
        let fill =
            |draft: &mut Draft| draft.fill_with_bots(draft.game.seat_of(call.player)?, level, read_entropy(entropy)?);
        self.change(call, Subject::Game(id), fill).await
    }
}
