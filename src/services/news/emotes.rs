//! The few things that players can say to each other. They are no part of the game.

use std::sync::Arc;

use talon_engine::id::GameId;
use talon_engine::stored::Stored;
use talon_engine::time::SECOND;

use super::notices::Notice;
use crate::base::Receipt;
use crate::common::error::{Error, Result};
use crate::common::limits;
use crate::games::{Call, Games};
use crate::store::schema::NoticeRow;
use crate::store::{Tx, blocks, notices};

/// Nobody hears it who has a block with its sender, who is not told.
pub async fn send(games: &Arc<Games>, call: Call, id: GameId, emote: &'static str) -> Result<()> {
    let store = &games.base.store;
    let games = games.clone();
    let sender = call.player;
    let send = move |tx: &mut Tx| {
        let table = games.lock_for(tx, sender, id)?;
        table.game.seat_of(sender)?;
        let (people, now) = (Vec::from_iter(table.game.player_ids()), table.now);
        tx.lock(people.iter().copied())?;
        // A sender hears their own, so their inbox has the count.
        let lately = notices::since(tx, sender, now - limits::EMOTE_SECONDS * SECOND)?;
        let is_own = |row: &&NoticeRow| matches!(Notice::decode(&row.body), Ok(Notice::Emote { sender: by, .. }) if by == sender);
        if lately.iter().filter(is_own).count() >= limits::EMOTES {
            return Err(Error::TooManyEmotes);
        }
        let deaf = blocks::among(tx, sender, &people)?;
        let notice = Notice::Emote { game: table.game.id, sender, emote: emote.to_owned() };
        people.iter().filter(|player| !deaf.contains(player)).for_each(|player| tx.notify(notice.row(*player, now)));
        Ok(Receipt::default())
    };
    store.write(move |tx| call.key.once(tx, &send)).await.map(drop)
}
