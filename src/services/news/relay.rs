//! Relays the store's signals to the hub. This instance's own changes to games skip it, and reach the hub directly.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use diesel::prelude::*;
use talon_engine::id::{GameId, PlayerId};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::sleep;

use super::{News, presence};
use crate::common::error::Result;
use crate::store::schema::{games, players};
use crate::store::{Conn, Signal, Topic, on, tournaments};

const RETRY_PAUSE: Duration = Duration::from_millis(250);

const TOPICS_AT_ONCE: usize = 500;

/// For each topic, a number that changes when it does.
type Marks = HashMap<Topic, i64>;

impl News {
    pub async fn relay(self: Arc<Self>, mut signals: UnboundedReceiver<Signal>) {
        let mut heard = Vec::new();
        let mut marks = Marks::new();
        let mut is_behind = false;
        loop {
            if is_behind {
                sleep(RETRY_PAUSE).await;
                heard.extend(std::iter::from_fn(|| signals.try_recv().ok()));
            } else if signals.recv_many(&mut heard, usize::MAX).await == 0 {
                return;
            }
            let mut changed = BTreeSet::new();
            for signal in heard.drain(..) {
                match signal {
                    Signal::Changed(topic) => {
                        marks.remove(&topic);
                        changed.insert(topic);
                    }
                    Signal::Missed => is_behind = true,
                    Signal::Rewound => {
                        self.games.forget_all();
                        self.hub.close_all();
                    }
                }
            }
            is_behind = self.pass_on(changed).await.is_err() || is_behind && self.catch_up(&mut marks).await.is_err();
        }
    }

    async fn pass_on(&self, topics: BTreeSet<Topic>) -> Result<()> {
        let mut watched = Vec::new();
        for topic in topics {
            if let Topic::Game(id) = topic {
                self.games.forget(id);
                watched.extend(self.hub.has_listeners(topic).then_some(id));
            } else if let Topic::Tournament(id) = topic {
                self.hub.note_changed(id);
            } else {
                self.hub.wake(topic);
            }
        }
        for ids in watched.chunks(TOPICS_AT_ONCE) {
            self.games.load_all(ids.to_vec()).await?.iter().for_each(|game| self.hub.deliver(game, None));
        }
        Ok(())
    }

    /// After missed signals: passes on each topic whose mark is not what it was the last time.
    async fn catch_up(&self, marks: &mut Marks) -> Result<()> {
        let (before, mut now) = (std::mem::take(marks), Marks::new());
        for topics in self.hub.topics().chunks(TOPICS_AT_ONCE).map(<[Topic]>::to_vec) {
            now.extend(self.games.base.store.bulk().read(move |conn| read_marks(conn, &topics)).await?);
        }
        self.pass_on(
            now.iter().filter(|(topic, mark)| before.get(topic) != Some(mark)).map(|(topic, _)| *topic).collect(),
        )
        .await?;
        *marks = now;
        Ok(())
    }
}

fn read_marks(conn: &mut Conn, topics: &[Topic]) -> Result<Marks> {
    let mut game_ids = Vec::new();
    let mut player_ids = Vec::new();
    let mut tournament_ids = Vec::new();
    for topic in topics {
        match topic {
            Topic::Game(id) => game_ids.push(*id),
            Topic::Tournament(id) => tournament_ids.push(*id),
            Topic::Inbox(id) | Topic::Account(id) | Topic::Presence(id) => player_ids.push(*id),
        }
    }
    let versions = games::table.filter(games::id.eq_any(&game_ids)).select((games::id, games::version));
    let mut marks: Marks = on!(conn, versions.load::<(GameId, i64)>(conn))?
        .into_iter()
        .map(|(id, version)| (Topic::Game(id), version))
        .collect();
    let accounts = players::table.filter(players::id.eq_any(&player_ids)).select((
        players::id,
        players::revision,
        players::last_notice,
    ));
    for (id, revision, last_notice) in on!(conn, accounts.load::<(PlayerId, i64, i64)>(conn))? {
        marks.extend([(Topic::Account(id), revision), (Topic::Inbox(id), last_notice)]);
    }
    marks.extend(
        tournaments::versions(conn, &tournament_ids)?.into_iter().map(|(id, version)| (Topic::Tournament(id), version)),
    );
    marks.extend(presence::queries::among(conn, &player_ids)?.into_iter().map(|id| (Topic::Presence(id), 1)));
    Ok(topics.iter().map(|topic| (*topic, marks.get(topic).copied().unwrap_or(0))).collect())
}
