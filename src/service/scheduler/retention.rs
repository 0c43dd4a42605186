//! Deletes old games and absent guests, a few at a time, if the operator has asked for that.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use tokio::time::sleep;

use crate::{
    clock::Millis,
    error::Result,
    id::Id,
    service::{Accounts, Base, game_of},
    store::{
        Conn, accounts, games, identities,
        retention::{self, Relic},
    },
    table::{Game, Offer},
};

const GAMES_AT_ONCE: i64 = 32;
const GUESTS_AT_ONCE: i64 = 8;
/// After each write, so that moves have the database most of the time.
const PAUSE: Duration = Duration::from_millis(20);

/// For how long each is kept. `None` is for ever.
#[derive(Clone, Copy, Default)]
pub struct Retention {
    pub games: Option<Millis>,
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
    pub(super) fn new(base: Base, accounts: Arc<Accounts>, retention: Retention) -> Janitor {
        Janitor { base, accounts, retention, last_game: AtomicI64::default() }
    }

    /// Returns whether there may be more.
    pub async fn expire_games(self: Arc<Self>) -> Result<bool> {
        let Some(cutoff) = self.retention.games.map(|span| self.base.clock.now() - span) else { return Ok(false) };
        let (store, last) = (&self.base.store, self.last_game.load(Ordering::Relaxed));
        let rows = store.read(move |conn| games::after(conn, last, GAMES_AT_ONCE)).await?;
        let games: Vec<_> = rows.iter().flat_map(game_of).collect();
        let relic = |game: &Game| Relic {
            id: game.id.0,
            version: game.version,
            people: game
                .people()
                .map(|(_, id)| id)
                .chain(game.offer().into_iter().flat_map(Offer::parties))
                .map(|id| id.0)
                .collect(),
        };
        let is_expired = |game: &&Game| game.status().is_over() && game.progress.updated_at < cutoff;
        let relics: Vec<_> = games.iter().filter(is_expired).map(relic).collect();
        if !relics.is_empty() {
            store.write(move |conn| relics.iter().try_for_each(|relic| retention::remove_game(conn, relic))).await?;
        }
        let next = rows.last().filter(|_| games.iter().all(|game| game.origin.created_at < cutoff));
        self.last_game.store(next.map_or(0, |row| row.id), Ordering::Relaxed);
        sleep(PAUSE).await;
        Ok(next.is_some())
    }

    /// A guest is a player with no identity at a provider. Returns whether there may be more.
    pub async fn expire_guests(self: Arc<Self>) -> Result<bool> {
        let (now, review_at) = (self.base.clock.now(), self.accounts.review_time());
        let Some(cutoff) = self.retention.guests.map(|span| now - span) else { return Ok(false) };
        let absent = self.base.store.read(move |conn| retention::unseen_since(conn, cutoff, GUESTS_AT_ONCE)).await?;
        for &id in &absent {
            let expire = move |conn: &mut Conn| match accounts::lock_player(conn, id)?.and_then(|row| row.seen_at) {
                Some(seen_at) if seen_at >= cutoff => Ok(()),
                Some(_) if identities::of_player(conn, id)?.is_empty() => {
                    accounts::delete_player(conn, id, now, review_at)
                }
                _ => retention::set_seen_at(conn, id, None),
            };
            self.accounts.write_account(Id(id), expire).await?;
            sleep(PAUSE).await;
        }
        Ok(!absent.is_empty())
    }
}
