//! Keeps players apart when one has blocked the other. To either, the other's table is simply not there.

use std::{borrow::Borrow, sync::Arc};

use super::{Games, game_of};
use crate::{
    error::{Error, Outage, Result},
    id::{Id, InviteCode},
    store::{blocks, games},
    table::{Game, Setup},
};

/// For one wish. More than one waits only while blocks keep their callers apart.
const MOST_TABLES: u8 = 32;

impl Games {
    /// Those of `tables` that have no block between `player` and anyone at them.
    pub(super) async fn open_to<G: Borrow<Game>>(&self, player: Id, mut tables: Vec<G>) -> Result<Vec<G>> {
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

    /// The table at which the player waits already, else the oldest that is open to them, else a new one.
    pub(super) async fn quick_match_table(&self, player: Id, setup: &Setup) -> Result<Arc<Game>> {
        let wish = setup.wish();
        let rows = self.base.store.look_up(move |conn| games::by_wish(conn, &wish)).await?;
        let waiting = rows.iter().map(|row| game_of(row).map(Arc::new)).collect::<Result<Vec<_>>>()?;
        if let Some(own) = waiting.iter().find(|table| table.seat_of(player).is_ok()) {
            return Ok(own.clone());
        }
        let free = (0..MOST_TABLES).find(|number| waiting.iter().all(|table| table.setup().table_number != *number));
        match (self.open_to(player, waiting).await?.first(), free) {
            (Some(table), _) => Ok(table.clone()),
            (None, Some(table_number)) => Ok(self.blank(&Setup { table_number, ..setup.clone() })),
            (None, None) => Err(Outage::Overload.into()),
        }
    }
}
