//! The few things that players can say to each other. They are no part of the game.

use talon_engine::id::Id;
use talon_engine::stored::Stored;
use talon_engine::time::SECOND;

use super::notices::Notice;
use crate::error::{Error, Result};
use crate::games::{Call, Games};
use crate::limits;
use crate::store::schema::{NoticeRow, ReplyRow};
use crate::store::{Conn, Messages, StoreError, blocks, notices, players, replies};

pub const EMOTES: &[&str] = &["hello", "good_luck", "well_played", "oops", "thanks", "good_game"];

/// Nobody hears it who has a block with its sender, who is not told.
pub async fn send(games: &Games, Call { player, key, .. }: &Call, id: Id, emote: &str) -> Result<()> {
    let (sender, store, now) = (*player, &games.base.store, games.base.clock.now());
    let is_repeat =
        async || Ok::<_, Error>(if let Some(key) = key { key.used(store, sender).await?.is_some() } else { false });
    if is_repeat().await? {
        return Ok(());
    }
    let (game, _) = games.seat(sender, id).await?;
    let people: Vec<_> = game.player_ids().map(|id| id.0).collect();
    let notice = Notice::Emote { game: game.id, sender, emote: emote.to_owned() };
    let reply = key.as_ref().map(|key| key.rows(sender, now + games.base.key_lifetime, ReplyRow::default()));
    let send = move |conn: &mut Conn, messages: &mut Messages| {
        players::lock_all(conn, &people)?;
        // A sender hears their own, so their inbox has the count.
        let lately = notices::since(conn, sender.0, now - limits::EMOTE_SECONDS * SECOND)?;
        let is_own = |row: &&NoticeRow| matches!(Notice::decode(&row.body), Ok(Notice::Emote { sender: by, .. }) if by == sender);
        if lately.iter().filter(is_own).count() >= limits::EMOTES {
            return Ok(Err(Error::TooManyEmotes));
        }
        reply.iter().try_for_each(|reply| replies::add(conn, reply))?;
        let deaf = blocks::among(conn, sender.0, &people)?;
        let hearers = people.iter().filter(|player| !deaf.contains(player));
        messages.notices.extend(hearers.map(|player| notice.row(Id(*player), now)));
        Ok(Ok(()))
    };
    match store.write_and_tell(send).await {
        Err(StoreError::Conflict) if is_repeat().await? => Ok(()),
        sent => sent?,
    }
}
