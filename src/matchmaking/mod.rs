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
use seating::{Arrival, Request};
use talon_engine::id::Id;
use talon_engine::table::{AbortReason, Change, Game, QuickMatch, read_entropy};
use talon_engine::time::{Millis, SECOND};
pub use walkouts::Walkouts;

use crate::error::Result;
use crate::games::{Call, Games, Reply};
use crate::news::Presence;
use crate::ratings::Ratings;

const POOLS_REMEMBERED: usize = 1024;

pub struct Matchmaker {
    games: Arc<Games>,
    ratings: Arc<Ratings>,
    presence: Arc<Presence>,
    /// The callers who are still to be seated, by pool. A pool has an entry for as long as a task is seating them.
    arrivals: Mutex<HashMap<Vec<u8>, Vec<Arrival>>>,
    traffic: Cache<Vec<u8>, Traffic>,
}

/// Whose quick match this change aborts through somebody else's fault.
pub fn left_in_the_lurch(change: &Change) -> Vec<Id> {
    let deserter = change.game.deserter(change.facts());
    change.game.player_ids().filter(|player| deserter.is_some_and(|deserter| deserter != *player)).collect()
}

impl Matchmaker {
    pub fn new(games: Arc<Games>, ratings: Arc<Ratings>, presence: Arc<Presence>) -> Matchmaker {
        Matchmaker { games, ratings, presence, arrivals: Mutex::default(), traffic: Cache::new(POOLS_REMEMBERED) }
    }

    pub async fn quick_match(self: &Arc<Self>, call: &Call, request: &QuickMatch) -> Result<Reply> {
        let (setup, patience) =
            (request.settle()?, request.bot_after_seconds.map(|seconds| Millis::from(seconds) * SECOND));
        let entropy = read_entropy(request.entropy.as_deref())?.to_owned();
        let seating = self.seat(setup, Request { call: call.clone(), entropy, patience, waited: 0 });
        let reply = self.games.or_first_answer(call, seating.await).await?;
        if reply.game.is_waiting_quick_match() {
            self.presence.touch(call.player);
        }
        Ok(reply)
    }

    /// Has a player wait again, for a game like the one that somebody else has aborted.
    pub async fn wait_again(self: &Arc<Self>, call: Call, aborted: Arc<Game>) -> Result<()> {
        let wait = aborted.waits().find(|wait| wait.player == call.player);
        let patience = wait.and_then(|wait| Some(wait.bots?.0 - wait.since));
        // A whole turn has gone by before a no-show, so they count as gone unless they show that they are there.
        let waited = if aborted.progress.abort_reason == Some(AbortReason::NoShow) { TAKEN_FOR_GONE } else { 0 };
        self.seat(aborted.setup().clone(), Request { call, entropy: String::new(), patience, waited }).await.map(drop)
    }
}
