//! What a player's feed tells of people who are not at their tables: which friends are about, and when a tournament of
//! theirs has changed. Neither is stored as a notice, since only the latest state matters.

use std::collections::BTreeMap;

use talon_engine::id::{PlayerId, TournamentId};

use super::{Feed, Item, Step};
use crate::common::error::Result;
use crate::store::{Conn, Topic, friends, tournaments};

#[derive(Clone, Default, PartialEq, Hash)]
pub struct FriendsAbout {
    pub online: Vec<PlayerId>,
    pub playing: Vec<PlayerId>,
}

#[derive(Default)]
pub struct Circle {
    pub friends: Vec<PlayerId>,
    /// `None` until the reader has been told.
    pub shown_friends: Option<FriendsAbout>,
    /// Each that is followed, with the version that the reader has been told of.
    pub tournaments: BTreeMap<TournamentId, i64>,
}

impl Feed {
    /// Finds out whom and what to follow, and plans to tell how they stand.
    pub(super) async fn read_friends_and_tournaments(&mut self) -> Result<Option<Item>> {
        let (news, player) = (self.news.clone(), self.listener.player());
        let read =
            move |conn: &mut Conn| Ok((friends::of(conn, player)?, tournaments::ids_of_member(conn, player, true)?));
        let (friends, ids) = news.games.base.store.read(read).await?;
        self.listener.keep_topics(|topic| !matches!(topic, Topic::Tournament(id) if !ids.contains(id)));
        // Each of these is told of once more, since the reader may just have been removed from it.
        let left = Vec::from_iter(self.circle.tournaments.keys().filter(|id| !ids.contains(id)).copied());
        friends.iter().for_each(|friend| self.listener.listen_to(Topic::Presence(*friend)));
        ids.iter().for_each(|id| self.listener.listen_to(Topic::Tournament(*id)));
        self.circle.friends = friends;
        self.steps.push_front(Step::Friends);
        let ids = [ids, left].concat();
        if !ids.is_empty() {
            for (id, version) in news.games.base.store.read(move |conn| tournaments::versions(conn, &ids)).await? {
                self.steps.push_front(Step::Tournament(id, version));
            }
        }
        Ok(None)
    }

    pub(super) fn tell_tournament(&mut self, id: TournamentId, version: i64) -> Option<Item> {
        let told = self.circle.tournaments.remove(&id).unwrap_or(0);
        if self.listener.listens_to(Topic::Tournament(id)) {
            self.circle.tournaments.insert(id, version.max(told));
        }
        (told < version).then_some(Item::Standings { id, version })
    }

    /// Someone who has no friends is told nothing.
    pub(super) async fn tell_friends(&mut self) -> Result<Option<Item>> {
        if self.circle.friends.is_empty() && self.circle.shown_friends.is_none() {
            return Ok(None);
        }
        let presence = self.news.presence.clone();
        let friends = self.circle.friends.clone();
        let read = move |conn: &mut Conn| {
            let online = Vec::from_iter(presence.read_among(conn, &friends)?);
            let mut playing = friends::in_play(conn, &online)?;
            playing.sort_unstable();
            Ok(FriendsAbout { online, playing })
        };
        let about = self.news.games.base.store.bulk().read(read).await?;
        let has_changed = self.circle.shown_friends.replace(about.clone()).as_ref() != Some(&about);
        Ok(has_changed.then_some(Item::Friends(about)))
    }
}
