//! Acts on what other instances have done: wakes or dismisses this one's streams, and drops revoked tokens from its cache.

use std::{collections::HashMap, sync::Arc};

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

/// Games, each with the players whose own streams are to hear of it.
type Changed = HashMap<Id, Vec<Id>>;

pub async fn follow(mut notices: UnboundedReceiver<Notice>, base: Base, games: Arc<Games>, accounts: Arc<Accounts>) {
    let (mut heard, mut is_behind) = (Vec::new(), false);
    loop {
        if is_behind {
            sleep(SWEEP_PERIOD).await;
            heard.extend(std::iter::from_fn(|| notices.try_recv().ok()));
        } else if notices.recv_many(&mut heard, usize::MAX).await == 0 {
            return;
        }
        let (mut changed, mut may_be_suspended) = (Changed::new(), false);
        for notice in heard.drain(..) {
            match notice {
                Notice::Game(id, players) => {
                    let mut listeners = players.into_iter().map(Id).filter(|it| games.inboxes.include(*it)).peekable();
                    if listeners.peek().is_some() || games.followed_at(Id(id)).is_some() {
                        changed.entry(Id(id)).or_default().extend(listeners);
                    }
                }
                Notice::Emote(player) => games.inboxes.stir(Id(player)),
                Notice::Player(id) => {
                    accounts.grants.doubt(Id(id));
                    may_be_suspended |= games.presence.is_here(Id(id));
                }
                Notice::Presence(player) => games.inboxes.stir_company_of(Id(player)),
                Notice::Anything => {
                    accounts.grants.doubt_all();
                    is_behind = true;
                }
            }
        }
        games.inboxes.set_behind(is_behind, base.clock.now());
        let is_unsure = (may_be_suspended || is_behind) && dismiss_suspended(&base, &games).await.is_err();
        is_behind = wake_watchers(&base, &games, changed, is_behind).await.is_err() || is_unsure;
        games.inboxes.set_behind(is_behind, base.clock.now());
    }
}

async fn dismiss_suspended(base: &Base, games: &Games) -> Result<()> {
    let since = base.clock.now() - RECENT;
    let suspended = base.store.read(move |conn| moderation::suspended_since(conn, since)).await?;
    suspended.into_iter().for_each(|player| games.dismiss(Id(player)));
    Ok(())
}

/// After missed notices, any game that is followed may have changed.
async fn wake_watchers(base: &Base, games: &Games, mut changed: Changed, is_behind: bool) -> Result<()> {
    let followed = if is_behind { games.followed() } else { Vec::new() };
    for ids in followed.chunks(VERSIONS_AT_ONCE).map(<[i64]>::to_vec) {
        for (id, version) in base.store.read(move |conn| games::versions(conn, &ids)).await? {
            if games.followed_at(Id(id)).is_some_and(|seen| seen < version) {
                changed.entry(Id(id)).or_default();
            }
        }
    }
    let load = async |(id, players)| games.load(id).await.map(|game| (game, players));
    let mut loads = stream::iter(changed.into_iter().map(load).collect::<Vec<_>>()).buffer_unordered(LOADS_AT_ONCE);
    while let Some(loaded) = loads.next().await {
        match loaded {
            Ok((game, players)) => {
                games.publish(&game);
                games.inboxes.deliver(&game, &players);
            }
            Err(error) if error.is_unavailable() => return Err(error),
            Err(_) => {}
        }
    }
    if is_behind { games.inboxes.check_all(games).await } else { Ok(()) }
}
