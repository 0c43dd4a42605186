//! Players' present names and avatars, which every view needs.

use std::collections::BTreeMap;
use std::sync::Arc;

use quick_cache::sync::Cache;
use talon_engine::bots::BotNames;
use talon_engine::id::PlayerId;
use talon_engine::table::{Names, Profile};

use super::Base;
use crate::common::error::Result;
use crate::store::players;

const CACHED_PROFILES: usize = 50_000;

/// Each profile is cached with its account's change counter, to tell when it is stale. A deleted account has no
/// profile.
pub struct Profiles(Cache<PlayerId, (u64, Option<Arc<Profile>>)>);

impl Default for Profiles {
    fn default() -> Profiles {
        Profiles(Cache::new(CACHED_PROFILES))
    }
}

impl Base {
    pub async fn names(&self, players: impl IntoIterator<Item = PlayerId>, bots: &'static BotNames) -> Result<Names> {
        let (mut people, mut missing) = (BTreeMap::new(), BTreeMap::new());
        for player in players {
            let changes = self.store.account_changes(player);
            match self.profiles.0.get(&player).filter(|(read_at, _)| *read_at == changes) {
                Some((_, profile)) => people.extend(profile.map(|profile| (player, profile))),
                None => drop(missing.insert(player, changes)),
            }
        }
        if !missing.is_empty() {
            let ids = Vec::from_iter(missing.keys().copied());
            // Boxed to keep the future of the usual case small.
            let rows = Box::pin(self.store.read(move |conn| players::players(conn, &ids))).await?;
            people.extend(rows.iter().map(|row| (row.id, Arc::new(row.profile()))));
            for (player, changes) in missing {
                self.profiles.0.insert(player, (changes, people.get(&player).cloned()));
            }
        }
        Ok(Names { bots, people })
    }
}
