//! Where changes wait for the players' streams on this instance.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::{
    clock::{Millis, SECOND},
    error::Result,
    id::Id,
    service::{Games, presence::Connection},
    store::{Conn, affairs, emotes},
    table::Game,
};

/// Longer than from the drafting of a change until every instance has heard of it, with their clocks' difference.
const MARGIN: Millis = 20 * SECOND;
const PLAYERS_AT_ONCE: usize = 250;

/// One stream's.
pub(super) struct Inbox {
    pub player: Id,
    /// Their own moves are not worth waking for, unless they are still to move.
    defers_own: bool,
    contents: Mutex<Contents>,
    pub bell: Notify,
    /// Whose presence it tells of.
    company: Mutex<Vec<Id>>,
    /// Of all that concerned the player, when notices were last found to be missing.
    digest: Mutex<u64>,
}

#[derive(Default)]
pub(super) struct Contents {
    /// Only the latest version of each, so a slow reader costs no memory.
    pub games: HashMap<Id, Arc<Game>>,
    /// Something has happened that is to be read from the database.
    pub is_stale: bool,
    pub is_company_stale: bool,
    pub is_dismissed: bool,
}

impl Inbox {
    pub fn take(&self) -> Contents {
        std::mem::take(&mut *self.contents.lock())
    }

    fn ring(&self, change: impl FnOnce(&mut Contents)) {
        change(&mut self.contents.lock());
        self.bell.notify_one();
    }

    fn put(&self, game: &Arc<Game>) {
        let mut contents = self.contents.lock();
        let held = contents.games.entry(game.id).or_insert_with(|| game.clone());
        if held.version < game.version {
            *held = game.clone();
        }
        let has_passed_on = game.progress.turn.is_some_and(|seat| game.person_at(seat) != Some(self.player));
        if !(self.defers_own && game.mover == Some(self.player) && has_passed_on) {
            self.bell.notify_one();
        }
    }
}

/// Inboxes, filed under players.
#[derive(Default)]
struct Index(Mutex<HashMap<Id, Vec<Arc<Inbox>>>>);

impl Index {
    fn each(&self, players: &[Id], act: impl Fn(&Inbox)) {
        let index = self.0.lock();
        players.iter().filter_map(|player| index.get(player)).flatten().for_each(|inbox| act(inbox));
    }

    fn remove(&self, player: Id, inbox: &Arc<Inbox>) {
        if let Entry::Occupied(mut filed) = self.0.lock().entry(player) {
            filed.get_mut().retain(|other| !Arc::ptr_eq(other, inbox));
            if filed.get().is_empty() {
                filed.remove();
            }
        }
    }
}

#[derive(Default)]
pub struct Inboxes {
    by_owner: Index,
    by_company: Index,
    /// Since when notices may have been missed, and not yet made up for.
    behind_since: Mutex<Option<Millis>>,
}

impl Inboxes {
    pub(super) fn open(games: &Games, player: Id, defers_own: bool) -> Result<(Arc<Inbox>, Connection)> {
        let mut by_owner = games.inboxes.by_owner.0.lock();
        let connection = games.presence.connect(player)?;
        let (contents, company, digest) = Default::default();
        let inbox = Arc::new(Inbox { player, defers_own, contents, bell: Notify::new(), company, digest });
        by_owner.entry(player).or_default().push(inbox.clone());
        Ok((inbox, connection))
    }

    pub(super) fn close(&self, inbox: &Arc<Inbox>) {
        self.keep_company(inbox, Vec::new());
        self.by_owner.remove(inbox.player, inbox);
    }

    /// `company` is sorted.
    pub(super) fn keep_company(&self, inbox: &Arc<Inbox>, company: Vec<Id>) {
        let former = std::mem::replace(&mut *inbox.company.lock(), company.clone());
        former.iter().filter(|it| company.binary_search(it).is_err()).for_each(|it| self.by_company.remove(*it, inbox));
        for player in company.into_iter().filter(|player| former.binary_search(player).is_err()) {
            self.by_company.0.lock().entry(player).or_default().push(inbox.clone());
        }
    }

    /// All that happened until then has been put in the inboxes.
    pub(super) fn horizon(&self, now: Millis) -> Millis {
        self.behind_since.lock().unwrap_or(now) - MARGIN
    }

    pub fn set_behind(&self, is_behind: bool, now: Millis) {
        let mut since = self.behind_since.lock();
        *since = is_behind.then(|| since.unwrap_or(now));
    }

    pub fn include(&self, player: Id) -> bool {
        self.by_owner.0.lock().contains_key(&player)
    }

    pub fn deliver(&self, game: &Arc<Game>, concerned: &[Id]) {
        self.by_owner.each(concerned, |inbox| inbox.put(game));
    }

    pub fn stir(&self, player: Id) {
        self.by_owner.each(&[player], |inbox| inbox.ring(|contents| contents.is_stale = true));
    }

    pub fn stir_company_of(&self, player: Id) {
        self.by_company.each(&[player], |inbox| inbox.ring(|contents| contents.is_company_stale = true));
    }

    pub fn dismiss(&self, player: Id) {
        self.by_owner.each(&[player], |inbox| inbox.ring(|contents| contents.is_dismissed = true));
    }

    pub fn dismiss_all(&self) {
        self.all().iter().for_each(|inbox| inbox.ring(|contents| contents.is_dismissed = true));
    }

    fn all(&self) -> Vec<Arc<Inbox>> {
        self.by_owner.0.lock().values().flatten().cloned().collect()
    }

    /// After missed notices: stirs the inboxes of those for whom anything is not as it was the last time.
    pub async fn check_all(&self, games: &Games) -> Result<()> {
        let since = self.horizon(games.base.clock.now());
        for inboxes in self.all().chunks(PLAYERS_AT_ONCE) {
            let players: Vec<_> = inboxes.iter().map(|inbox| inbox.player.0).collect();
            let read = move |conn: &mut Conn| {
                let mut digests = HashMap::<i64, u64>::new();
                let emotes = emotes::since(conn, &players, since)?.into_iter().map(|row| (row.player_id, row.id, 0));
                for affair in affairs::since(conn, &players, since, i64::MAX)?.into_iter().chain(emotes) {
                    let digest = digests.entry(affair.0).or_default();
                    *digest = digest.wrapping_add(digest_of(affair));
                }
                Ok(digests)
            };
            let digests = games.base.store.read(read).await?;
            let company: Vec<_> = inboxes.iter().flat_map(|inbox| inbox.company.lock().clone()).collect();
            let connected = games.presence.among(company).await?;
            for inbox in inboxes {
                let there: Vec<_> = inbox.company.lock().iter().map(|player| connected.contains(player)).collect();
                let digest = digest_of((digests.get(&inbox.player.0), there));
                if std::mem::replace(&mut *inbox.digest.lock(), digest) != digest {
                    inbox.ring(|contents| contents.is_stale = true);
                }
            }
        }
        Ok(())
    }
}

pub(super) fn digest_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
