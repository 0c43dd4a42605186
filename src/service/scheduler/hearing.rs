//! Acts on what other instances have done: wakes or dismisses this one's watchers, and drops revoked tokens from its cache.

use std::{collections::HashSet, sync::Arc};

use futures_util::{StreamExt, stream};
use tokio::{sync::mpsc::UnboundedReceiver, time::sleep};

use super::SWEEP_PERIOD;
use crate::{
    clock::{Millis, SECOND},
    error::Result,
    id::Id,
    service::{Accounts, Base, Games},
    store::{Notice, games, moderation},
};

/// Longer than a stream or a long poll goes without checking its token.
const RECENT: Millis = 120 * SECOND;
const LOADS_AT_ONCE: usize = 128;
const VERSIONS_AT_ONCE: usize = 500;

pub async fn follow(mut notices: UnboundedReceiver<Notice>, base: Base, games: Arc<Games>, accounts: Arc<Accounts>) {
    let (mut heard, mut is_behind) = (Vec::new(), false);
    loop {
        if is_behind {
            sleep(SWEEP_PERIOD).await;
            heard.extend(std::iter::from_fn(|| notices.try_recv().ok()));
        } else if notices.recv_many(&mut heard, usize::MAX).await == 0 {
            return;
        }
        let (mut changed, mut may_be_suspended) = (HashSet::new(), false);
        for notice in heard.drain(..) {
            match notice {
                Notice::Game(id) => changed.extend(games.watchers.version_of(Id(id)).map(|_| Id(id))),
                Notice::Player(id) => {
                    accounts.grants.doubt(Id(id));
                    may_be_suspended |= games.presence.is_here(Id(id));
                }
                Notice::Presence(_) => {}
                Notice::Anything => {
                    accounts.grants.doubt_all();
                    is_behind = true;
                }
            }
        }
        let is_unsure = (may_be_suspended || is_behind) && dismiss_suspended(&base, &games).await.is_err();
        is_behind = wake_watchers(&base, &games, changed, is_behind).await.is_err() || is_unsure;
    }
}

async fn dismiss_suspended(base: &Base, games: &Games) -> Result<()> {
    let since = base.clock.now() - RECENT;
    let suspended = base.store.read(move |conn| moderation::suspended_since(conn, since)).await?;
    suspended.into_iter().for_each(|player| games.dismiss(Id(player)));
    Ok(())
}

/// After missed notices, any watched game may have changed.
async fn wake_watchers(base: &Base, games: &Games, mut changed: HashSet<Id>, is_behind: bool) -> Result<()> {
    let watchers = &games.watchers;
    let watched = if is_behind { watchers.watched() } else { Vec::new() };
    for ids in watched.chunks(VERSIONS_AT_ONCE).map(<[i64]>::to_vec) {
        let stored = base.store.read(move |conn| games::versions(conn, &ids)).await?;
        let is_newer = |(id, version): &(i64, i64)| watchers.version_of(Id(*id)).is_some_and(|seen| seen < *version);
        changed.extend(stored.into_iter().filter(is_newer).map(|(id, _)| Id(id)));
    }
    let mut loads = stream::iter(changed).map(|id| games.load(id)).buffer_unordered(LOADS_AT_ONCE);
    while let Some(loaded) = loads.next().await {
        match loaded {
            Ok(game) => watchers.publish(&game),
            Err(error) if error.is_unavailable() => return Err(error),
            Err(_) => {}
        }
    }
    Ok(())
}
