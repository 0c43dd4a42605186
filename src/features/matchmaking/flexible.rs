//! Callers who accept several setups. Each waits in one pool, and moves to another as soon as there is company there.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use talon_engine::id::PlayerId;
use talon_engine::table::{Draft, Game, Setup};

use super::pairing::{PairingPolicy, Seeker};
use super::pool::Pool;
use super::{Matchmaker, queries};
use crate::common::error::Result;
use crate::games::stop_waiting;
use crate::games::{Call, game_of};
use crate::store::{Conn, Lock, Tx};

/// Of the tables that have a flexible caller, in one round.
const TABLES_AT_ONCE: i64 = 32;

/// A caller, and the pool in which they wait.
#[derive(Clone)]
struct FlexibleCaller {
    player: PlayerId,
    pool_key: Vec<u8>,
}

/// Callers who are to move to the pool of `setup`: one to a table there, or two to a new one.
#[derive(Clone)]
struct PoolChange {
    callers: Vec<FlexibleCaller>,
    setup: Setup,
}

/// A caller who accepts several setups wants a game soon, so ratings are not minded.
fn policy(setup: &Setup) -> PairingPolicy {
    PairingPolicy { minds_rating: false, minds_absence: setup.has_short_clock() }
}

/// The caller's table, and how they stand there.
fn find(pool: &Pool, player: PlayerId) -> Option<(&Game, Seeker)> {
    pool.tables.iter().find_map(|table| {
        let place = table.draft.game.player_ids().position(|seated| seated == player)?;
        Some((&table.draft.game, table.seekers[place]))
    })
}

/// The index of a table in `pool` that is worth leaving `from` for. It must have at least as many people, so that
/// callers do not move in circles, and at least the same version, so that the caller's app sees the version go up.
fn better_table(pool: &Pool, player: PlayerId, (from, seeker): (&Game, Seeker), setup: &Setup) -> Option<usize> {
    pool.choose(player, &seeker, policy(setup), |_, table| {
        table.seekers.len() >= from.player_ids().count() && table.draft.game.version >= from.version
    })
}

/// A caller can move to a brand-new table only from one like this, since their app must not see the version go down.
fn is_new_and_alone(table: &Game) -> bool {
    table.version == 1
}

impl Matchmaker {
    /// Someone who asks again with more choices leaves their table first, so that they wait anew with all of them.
    pub(super) async fn end_narrower_wait(&self, call: Call, setups: Arc<[Setup]>) -> Result<()> {
        let games = self.games.clone();
        let wanted = Vec::from_iter(setups.iter().map(Setup::pool_key));
        let is_narrower = move |table: &Game| {
            let accepted = Vec::from_iter(table.setups_accepted_by(call.player).iter().map(Setup::pool_key));
            table.is_waiting_quick_match()
                && wanted.contains(&accepted[0])
                && !wanted.iter().all(|it| accepted.contains(it))
        };
        let leave = move |tx: &mut Tx| match call.key.receipt(tx)? {
            Some(_) => Ok(()),
            None => stop_waiting(&games, tx, call.player, &is_narrower),
        };
        self.games.base.store.write(leave).await
    }

    /// The pool in which the caller waits already, else the one with the fullest table that suits them, else their first.
    pub(super) async fn best_pool(self: &Arc<Self>, player: PlayerId, setups: Arc<[Setup]>) -> Result<Setup> {
        if let [only] = &setups[..] {
            return Ok(only.clone());
        }
        let matchmaker = self.clone();
        let look = move |conn: &mut Conn| {
            let mut best = (0, &setups[0]);
            for setup in setups.iter() {
                let pool = matchmaker.read_pool(conn, &setup.pool_key(), &[player])?;
                let table = pool.choose(player, &Seeker::ANYONE, policy(setup), |_, _| true);
                let company = table.map_or(0, |place| pool.tables[place].seekers.len());
                let worth = if find(&pool, player).is_some() { usize::MAX } else { company };
                best = if worth > best.0 { (worth, setup) } else { best };
            }
            Ok(best.1.clone())
        };
        self.games.base.store.bulk().read(look).await
    }

    /// Makes one move between pools, if any is due. Returns whether it has.
    pub async fn move_flexible_callers(self: Arc<Self>) -> Result<bool> {
        let (store, matchmaker) = (&self.games.base.store, self.clone());
        let Some(plan) = store.bulk().read(move |conn| matchmaker.next_pool_change(conn)).await? else {
            return Ok(false);
        };
        let matchmaker = self.clone();
        store.write(move |tx| matchmaker.change_pool(tx, &plan)).await
    }

    fn next_pool_change(&self, conn: &mut Conn) -> Result<Option<PoolChange>> {
        let tables: Vec<_> = queries::flexible(conn, TABLES_AT_ONCE)?.iter().flat_map(game_of).collect();
        let players: Vec<_> = tables.iter().flat_map(Game::player_ids).collect();
        let mut pools = HashMap::new();
        let wanted = tables.iter().flat_map(|table| table.player_ids().flat_map(|id| table.setups_accepted_by(id)));
        for setup in wanted {
            if let Entry::Vacant(unread) = pools.entry(setup.pool_key()) {
                unread.insert(self.read_pool(conn, &setup.pool_key(), &players)?);
            }
        }
        // By pool, those who would go there and are alone.
        let mut lonely = HashMap::<_, Vec<FlexibleCaller>>::new();
        for (table, player) in tables.iter().flat_map(|table| table.player_ids().map(move |player| (table, player))) {
            let caller = FlexibleCaller { player, pool_key: table.setup().pool_key() };
            let Some(own @ (_, seeker)) = find(&pools[&caller.pool_key], player) else { continue };
            for setup in table.alternatives_of(player) {
                let pool = &pools[&setup.pool_key()];
                let others = lonely.entry(setup.pool_key()).or_default();
                if find(pool, player).is_some() || seeker.is_gone(policy(&setup)) {
                    continue;
                }
                if better_table(pool, player, own, &setup).is_some() {
                    return Ok(Some(PoolChange { callers: vec![caller], setup }));
                }
                if !is_new_and_alone(table) {
                    continue;
                }
                if let Some(other) = others.iter().find(|other| pool.may_share(player, other.player)) {
                    return Ok(Some(PoolChange { callers: vec![other.clone(), caller], setup }));
                }
                others.push(caller.clone());
            }
        }
        Ok(None)
    }

    /// Things may have changed since it was planned, so it looks again.
    fn change_pool(&self, tx: &mut Tx, PoolChange { callers, setup }: &PoolChange) -> Result<bool> {
        let target = setup.pool_key();
        let players = Vec::from_iter(callers.iter().map(|caller| caller.player));
        tx.lock(callers.iter().map(|caller| &caller.pool_key).chain([&target]).map(|key| Lock::pool(key)))?;
        let mut has_moved = false;
        for (place, FlexibleCaller { player, pool_key }) in callers.iter().enumerate() {
            let from = self.lock_pool(tx, pool_key, &players)?;
            let mut pool = self.lock_pool(tx, &target, &players)?;
            let Some(own @ (table, _)) = find(&from, *player).filter(|_| find(&pool, *player).is_none()) else { break };
            let has_company_coming = place + 1 < callers.len() && is_new_and_alone(table);
            let mut to: Draft = match better_table(&pool, *player, own, setup) {
                Some(place) => pool.tables.swap_remove(place).draft,
                None if has_company_coming => self.games.open_table(setup),
                None => break,
            };
            let mut left = self.games.lock(tx, table.id)?;
            to.take_over(table.wait_of(*player), &mut left)?;
            has_moved |= !self.games.save(tx, vec![to, left])?.is_empty();
        }
        Ok(has_moved)
    }
}
