//! The few things that players can say to each other. They are no part of the game.

use std::sync::Arc;

use super::{Call, Games};
use crate::{
    clock::{Millis, SECOND},
    error::{Error, Result},
    id::Id,
    limits,
    store::{
        Conn, Notice, StoreError, accounts, blocks, emotes, replies,
        schema::{EmoteRow, ReplyRow},
    },
};

pub const EMOTES: &[&str] = &["hello", "good_luck", "well_played", "oops", "thanks", "good_game"];
/// For a stream that has dropped to catch up.
const KEPT: Millis = 300 * SECOND;
const PURGE_BATCH: usize = 1000;

impl Games {
    /// Nobody hears it who has a block with its sender, who is not told.
    pub async fn emote(&self, Call { player, key, .. }: &Call, id: Id, emote: &'static str) -> Result<()> {
        let (sender, store, now) = (*player, &self.base.store, self.base.clock.now());
        let is_repeat =
            async || Ok::<_, Error>(if let Some(key) = key { key.used(store, sender).await?.is_some() } else { false });
        if is_repeat().await? {
            return Ok(());
        }
        let (game, _) = self.seat(sender, id).await?;
        let people: Vec<_> = game.people().map(|(_, id)| id.0).collect();
        let row = EmoteRow {
            player_id: 0,
            id: Id::fresh().0,
            game_id: game.id.0,
            sender_id: sender.0,
            emote: emote.into(),
            sent_at: now,
        };
        let reply = key.as_ref().map(|key| key.rows(sender, now + self.key_lifetime, ReplyRow::default()));
        let send = move |conn: &mut Conn| {
            accounts::lock_player(conn, sender.0)?;
            let lately = emotes::since(conn, &[sender.0], now - limits::EMOTE_SECONDS * SECOND)?;
            if lately.iter().filter(|row| row.sender_id == sender.0).count() >= limits::EMOTES {
                return Ok(Err(Error::TooManyEmotes));
            }
            reply.iter().try_for_each(|reply| replies::add(conn, reply))?;
            let deaf = blocks::among(conn, sender.0, &people)?;
            let hearers = people.iter().filter(|player| !deaf.contains(player));
            let rows: Vec<_> = hearers.map(|player| EmoteRow { player_id: *player, ..row.clone() }).collect();
            emotes::add(conn, &rows).map(|()| Ok(()))
        };
        let (teller, told) = (store.clone(), game.clone());
        let tell = move || told.people().for_each(|(_, player)| teller.tell_self(Notice::Emote(player.0)));
        match store.write_then(send, tell).await {
            Err(StoreError::Conflict) if is_repeat().await? => Ok(()),
            sent => sent?,
        }
    }

    pub(in crate::service) async fn purge_emotes(self: Arc<Self>) -> Result<bool> {
        let (store, before) = (&self.base.store, self.base.clock.now() - KEPT);
        Ok(store.read(move |conn| emotes::is_any_before(conn, before)).await?
            && store.write(move |conn| emotes::purge(conn, before, PURGE_BATCH)).await?)
    }
}
