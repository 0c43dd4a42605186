//! Quick match. Callers who ask for the same game, rules, size and clock make up a pool, in which each waits at a table.

mod collusion;
mod flexible;
mod merging;
mod other_waits;
mod pairing;
mod pool;
mod pool_counts;
mod queries;
mod requeueing;
pub mod routes;
mod seating;
mod walkouts;

use std::collections::HashMap;
use std::sync::Arc;

pub use collusion::FriendsAtOneTable;
pub use other_waits::OtherWaits;
use pairing::Traffic;
use parking_lot::Mutex;
pub use pool_counts::PoolLine;
use quick_cache::sync::Cache;
use seating::{Arrival, SeatRequest, SeatingResult};
use talon_engine::table::{QuickMatch, read_entropy};
use talon_engine::time::{Millis, SECOND};
pub use walkouts::Walkouts;

use crate::common::error::Result;
use crate::games::{Call, Games, Reply};
use crate::services::news::Presence;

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
        let setups: Arc<[_]> = request.settle()?.into();
        let bots_after = request.bot_after_seconds.map(|seconds| Millis::from(seconds) * SECOND);
        let entropy = read_entropy(request.entropy.as_deref())?.to_owned();
        if setups.len() > 1 {
            self.end_narrower_wait(call.clone(), setups.clone()).await?;
        }
        let request = SeatRequest { call: call.clone(), setups, entropy, bots_after, waited: 0, has_asked: true };
        let reply = match self.seat(request).await? {
            SeatingResult::Seated(reply) => reply,
            SeatingResult::Repeat(receipt) => self.games.reply_again(call.player.into(), receipt).await?,
            SeatingResult::Busy => unreachable!("whoever asks is seated"),
        };
        if reply.game.is_waiting_quick_match() {
            self.presence.touch(call.player);
        }
        Ok(reply)
    }
}
