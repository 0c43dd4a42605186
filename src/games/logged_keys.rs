//! A move for just one version cannot be made twice, and a repeat shows where the log has it. So its idempotency key goes
//! into its log entry, and needs no row, which would double what the move writes.

use talon_engine::id::Id;
use talon_engine::table::{Fact, Game, Version};

use super::Games;
use super::calls::{Call, Reply};
use crate::error::{Error, Result};

/// How far back a key is looked for, in case its repeat names a later version: the two pages that a game has at hand.
const RECENT: Version = 24;

impl Call {
    /// The key's digest differs for each player, as two at a table may choose the same key.
    fn digests(&self) -> Option<([u8; 8], [u8; 4])> {
        let (key, request) = self.key.as_ref()?.digests();
        Some(((i64::from_le_bytes(key) ^ self.player.0).to_le_bytes(), request))
    }

    fn only_version(&self) -> Option<Version> {
        if let Some(&[version]) = self.versions.as_deref() { Some(version) } else { None }
    }

    /// For a move's log entry, unless its key is to have a row.
    pub(super) fn key_for_the_log(&self) -> Option<Fact> {
        self.only_version().and(self.digests()).map(|(key, request)| Fact::Keyed { key, request })
    }

    pub(super) fn check_key(&self, game: &Game) -> Result<()> {
        if self.digests().is_some_and(|(key, _)| game.has_lately_logged(key)) { Err(Error::KeyReused) } else { Ok(()) }
    }
}

impl Games {
    /// The answer to an earlier move with the same key, if the log has that key.
    pub(super) async fn logged_reply(&self, call: &Call, id: Id) -> Result<Option<Reply>> {
        let Some((own_key, own_request)) = call.digests() else { return Ok(None) };
        let (later, own_seat) = self.seat(call.player, id).await?;
        let mut log = self.log(&later, (later.version - RECENT).max(0), RECENT).await?;
        if let Some(before) = call.only_version() {
            log.extend(self.log(&later, before.clamp(0, later.version), 1).await?);
        }
        // The answer shows the mover's cards, so it must not rest on a short digest alone.
        let is_own_move = |fact: &Fact| matches!(fact, Fact::Moved { seat, .. } if *seat == own_seat);
        for (version, entry) in log.iter().filter(|(_, entry)| entry.facts.iter().any(is_own_move)) {
            match entry.facts.iter().find(|fact| matches!(fact, Fact::Keyed { key, .. } if *key == own_key)) {
                Some(Fact::Keyed { request, .. }) if *request == own_request => {
                    return self.reply_to_move(call, later, *version).await.map(Some);
                }
                Some(_) => return Err(Error::KeyReused),
                None => {}
            }
        }
        Ok(None)
    }
}
