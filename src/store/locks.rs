//! Row locks that cannot deadlock. SQLite has one writer at a time, and needs none.
//!
//! A transaction waits only for a lock that comes after all those that it holds. It tries for any other without waiting.
//! If that fails it starts again, and first takes, in order, every lock that it has wanted so far.

use std::collections::BTreeSet;

use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt};
use talon_engine::id::{GameId, PlayerId, TournamentId};

use super::connection::Conn;
use crate::common::error::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Pool,
    Tournament,
    Game,
    Player,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lock(Kind, i64);

impl Lock {
    /// For seating the callers of one kind of quick match.
    pub fn pool(key: &[u8]) -> Lock {
        Lock(Kind::Pool, key.first_chunk().copied().map_or(0, i64::from_be_bytes))
    }
}

macro_rules! locks_by_id {
    ($($id:ty => $kind:ident),+) => {$(
        impl From<$id> for Lock {
            fn from(id: $id) -> Lock { Lock(Kind::$kind, id.0) }
        }
    )+};
}
locks_by_id!(TournamentId => Tournament, GameId => Game, PlayerId => Player);

/// All that a transaction holds, or has failed to get.
#[derive(Default)]
pub struct Locks(BTreeSet<Lock>);

impl Locks {
    pub fn take(&mut self, conn: &mut Conn, wanted: impl Iterator<Item = Lock>) -> Result<()> {
        if matches!(conn, Conn::Sqlite(_)) {
            return Ok(());
        }
        let new: BTreeSet<_> = wanted.filter(|lock| !self.0.contains(lock)).collect();
        let may_wait = new.first() > self.0.last();
        self.0.extend(&new);
        lock_in_order(conn, &new, may_wait)
    }

    /// At the start of each attempt.
    pub fn take_again(&self, conn: &mut Conn) -> Result<()> {
        lock_in_order(conn, &self.0, true)
    }
}

fn lock_in_order(conn: &mut Conn, locks: &BTreeSet<Lock>, may_wait: bool) -> Result<()> {
    let Conn::Postgres(conn) = conn else { return Ok(()) };
    for same_kind in Vec::from_iter(locks).chunk_by(|one, other| one.0 == other.0) {
        let rows = |table| {
            let wait_policy = if may_wait { "" } else { "NOWAIT" };
            format!("SELECT FROM {table} WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE {wait_policy}")
        };
        let sql = match same_kind[0].0 {
            // A pool has no row.
            Kind::Pool if may_wait => "SELECT pg_advisory_xact_lock(pool) FROM unnest($1) AS pool".to_owned(),
            Kind::Pool => return Err(Error::Conflict),
            Kind::Tournament => rows("tournaments"),
            Kind::Game => rows("games"),
            Kind::Player => rows("players"),
        };
        let ids: Vec<_> = same_kind.iter().map(|lock| lock.1).collect();
        match diesel::sql_query(sql).bind::<Array<BigInt>, _>(ids).execute(conn) {
            Err(_) if !may_wait => return Err(Error::Conflict),
            locked => locked?,
        };
    }
    Ok(())
}
