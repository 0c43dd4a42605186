//! Deletes old games and tournaments, and absent guests, a few at a time, if the operator has asked for that.

mod queries;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use talon_engine::table::Game;
use talon_engine::time::Millis;
use tokio::time::sleep;

use crate::auth::identities;
use crate::base::Base;
use crate::common::error::Result;
use crate::games::game_of;
use crate::management::accounts::Accounts;
use crate::store::{Tx, games, keys, players};

const GAMES_AT_ONCE: i64 = 32;
const KEYS_AT_ONCE: usize = 1000;
const GUESTS_AT_ONCE: i64 = 8;
/// After each write, so that moves have the database most of the time.
const PAUSE: Duration = Duration::from_millis(20);

/// For how long each is kept. `None` is for ever.
#[derive(Clone, Copy, Default)]
pub struct Retention {
    pub games: Option<Millis>,
    pub tournaments: Option<Millis>,
    pub guests: Option<Millis>,
}

pub struct Janitor {
    base: Base,
    accounts: Arc<Accounts>,
    retention: Retention,
    /// Games are gone through in the order in which they were created.
    last_game: AtomicI64,
}

impl Janitor {
    pub fn new(base: Base, accounts: Arc<Accounts>, retention: Retention) -> Janitor {
        Janitor { base, accounts, retention, last_game: AtomicI64::default() }
    }

    /// Returns whether there may be more.
    pub async fn expire_games(self: Arc<Self>) -> Result<bool> {
        let Some(cutoff) = self.retention.games.map(|span| self.base.clock.now() - span) else { return Ok(false) };
        let (store, last) = (&self.base.store, self.last_game.load(Ordering::Relaxed));
        let rows = store.read(move |conn| games::after(conn, last.into(), GAMES_AT_ONCE)).await?;
        let games: Vec<_> = rows.iter().flat_map(game_of).collect();
        let is_expired = |game: &&Game| game.status().is_over() && game.progress.updated_at < cutoff;
        let expired: Vec<_> = games.iter().filter(is_expired).cloned().collect();
        if !expired.is_empty() {
            store.write(move |conn| expired.iter().try_for_each(|game| queries::remove_game(conn, game))).await?;
        }
        let next = rows.last().filter(|_| games.iter().all(|game| game.origin.created_at < cutoff));
        self.last_game.store(next.map_or(0, |row| row.id.0), Ordering::Relaxed);
        sleep(PAUSE).await;
        Ok(next.is_some())
    }

    /// One at a time, as each may have a thousand entrants. Returns whether there may be more.
    pub async fn expire_tournaments(self: Arc<Self>) -> Result<bool> {
        let Some(cutoff) = self.retention.tournaments.map(|span| self.base.clock.now() - span) else {
            return Ok(false);
        };
        let has_removed = self.base.store.write(move |tx| queries::remove_a_tournament(tx, cutoff)).await?;
        sleep(PAUSE).await;
        Ok(has_removed)
    }

    /// Idempotency keys always expire, with the answers kept for them. Returns whether there may be more.
    pub async fn expire_keys(self: Arc<Self>) -> Result<bool> {
        let now = self.base.clock.now();
        self.base.store.write(move |tx| keys::purge(tx, now, KEYS_AT_ONCE)).await
    }

    /// A guest is a player with no identity at a provider. Returns whether there may be more.
    pub async fn expire_guests(self: Arc<Self>) -> Result<bool> {
        let now = self.base.clock.now();
        let Some(cutoff) = self.retention.guests.map(|span| now - span) else { return Ok(false) };
        let absent = self.base.store.read(move |conn| queries::unseen_since(conn, cutoff, GUESTS_AT_ONCE)).await?;
        for &id in &absent {
            let accounts = self.accounts.clone();
            let expire = move |tx: &mut Tx| {
                tx.lock([id])?;
                match players::player(tx, id)?.and_then(|row| row.seen_at) {
                    Some(seen_at) if seen_at >= cutoff => Ok(()),
                    Some(_) if identities::of_player(tx, id)?.is_empty() => accounts.delete_in(tx, id),
                    _ => players::set_seen_at(tx, id, None),
                }
            };
            self.base.store.write(expire).await?;
            sleep(PAUSE).await;
        }
        Ok(!absent.is_empty())
    }
}
