//! Quick match. Callers who ask for the same game, rules, size and clock make up a pool, in which each waits at a table.

mod merging;
mod other_waits;
mod pairing;
mod pool;
mod queries;
pub mod routes;
mod seating;
mod walkouts;

use std::collections::HashMap;
use std::sync::Arc;

pub use other_waits::OtherWaits;
use pairing::{TAKEN_FOR_GONE, Traffic};
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use seating::{Arrival, Request, Seating};
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::{AbortReason, QuickMatch, read_entropy};
use talon_engine::time::{Millis, SECOND};
pub use walkouts::Walkouts;

use crate::base::IdempotencyKey;
use crate::error::{Error, Result};
use crate::games::{Call, Games, Reply};
use crate::news::Presence;

const POOLS_REMEMBERED: usize = 1024;

pub struct Matchmaker {
    games: Arc<Games>,
    presence: Arc<Presence>,
    /// The callers who are still to be seated, by pool. A pool has an entry for as long as a task is seating them.
    arrivals: Mutex<HashMap<Vec<u8>, Vec<Arrival>>>,
    traffic: Cache<Vec<u8>, Traffic>,
}

impl Matchmaker {
    pub fn new(games: Arc<Games>, presence: Arc<Presence>) -> Matchmaker {
        Matchmaker { games, presence, arrivals: Mutex::default(), traffic: Cache::new(POOLS_REMEMBERED) }
    }

    pub async fn quick_match(self: &Arc<Self>, call: &Call, request: &QuickMatch) -> Result<Reply> {
        let setup = request.settle()?;
        let patience = request.bot_after_seconds.map(|seconds| Millis::from(seconds) * SECOND);
        let entropy = read_entropy(request.entropy.as_deref())?.to_owned();
        let request = Request { call: call.clone(), entropy, patience, waited: 0, has_asked: true };
        let reply = match self.seat(setup, request).await? {
            Seating::Seated(reply) => reply,
            Seating::Repeat(receipt) => self.games.reply_again(call.player.into(), receipt).await?,
            Seating::Busy => unreachable!("whoever asks is seated"),
        };
        if reply.game.is_waiting_quick_match() {
            self.presence.touch(call.player);
        }
        Ok(reply)
    }

    /// Has a player wait again, for a game like the one that somebody else has aborted.
    pub async fn wait_again(self: &Arc<Self>, aborted: GameId, player: PlayerId) -> Result<()> {
        let base = &self.games.base;
        let seating = async {
            let (aborted, seat) = self.games.seat(player, aborted).await?;
            // The job may run twice. No request can send this key, as no header has a line break.
            let key = format!("wait again\n{}", aborted.id);
            let key = IdempotencyKey::new(player.into(), &key, ("", &[]), base.clock.now() + base.key_lifetime);
            let (call, wait) = (Call { key, ..Call::by(player) }, aborted.wait_of(player));
            let patience = wait.bots.map(|(at, _)| at - wait.since);
            // A whole turn has gone by before a no-show, so they count as gone unless they show that they are there.
            let waited = if aborted.progress.abort_reason == Some(AbortReason::NoShow) { TAKEN_FOR_GONE } else { 0 };
            let entropy = aborted.entropy().swap_remove(seat);
            self.seat(aborted.setup().clone(), Request { call, entropy, patience, waited, has_asked: false }).await
        };
        // Someone who may not have a quick match now is owed none.
        seating.await.map(drop).or_else(|error: Error| if error.is_refusal() { Ok(()) } else { Err(error) })
    }
}
