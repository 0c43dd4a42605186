//! Keeps players apart when one has blocked the other. To either, the other's table is simply not there.

use std::{borrow::Borrow, sync::Arc};

use super::{Games, game_of};
use crate::{
    error::{Error, Result},
    id::{Id, InviteCode},
    store::{blocks, games},
    table::Game,
};

impl Games {
    /// Those of `tables` that have no block between `player` and anyone at them.
    pub(in crate::service) async fn open_to<G: Borrow<Game>>(&self, player: Id, mut tables: Vec<G>) -> Result<Vec<G>> {
        let people: Vec<_> = tables.iter().flat_map(|table| table.borrow().people()).map(|(_, id)| id.0).collect();
        if !people.is_empty() {
            let avoided = self.base.store.look_up(move |conn| blocks::among(conn, player.0, &people)).await?;
            tables.retain(|table| table.borrow().people().all(|(_, id)| !avoided.contains(&id.0)));
        }
        Ok(tables)
    }

    /// Whoever is given the code of a private table is wanted there.
    pub(super) async fn invited_table(&self, player: Id, code: InviteCode) -> Result<Arc<Game>> {
        let row = self.base.store.look_up(move |conn| games::by_invite_code(conn, code.0)).await?;
        let table = Arc::new(game_of(&row.ok_or(Error::NoSuchInvite)?)?);
        if table.seat_of(player).is_ok() || !(table.setup().public || table.setup().quick_match) {
            return Ok(table);
        }
        self.open_to(player, vec![table]).await?.pop().ok_or(Error::NoSuchInvite)
    }
}
